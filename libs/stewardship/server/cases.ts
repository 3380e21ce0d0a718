import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { daysBefore, unique, type Instant } from '#kernel';
import type { ChartOrder, Test } from '#patients/contract';
import { DISAGREEMENT_DAYS, wasGiven } from '#patients/domain';
import { ChartReads, disagreementsIn, readBanners, readCultures, readDoses } from '#patients/server';
import { possibleInpatients, readMeasurements, readOrders, readOpenResults, readStays } from '#patients/server';
import { type Reads } from '#platform/projector';
import { approvalRecords } from '#projections/stewardship';
import { testNameIn, type Condition, type ProgrammeClass } from '#stewardship/contract';
import {
  TESTS_OF_CONDITIONS,
  TESTS_OF_RECOVERY,
  TRENDS,
  resultsToRead,
  testsInTables,
  tunedRules,
} from '#stewardship/domain';
import type { PatientCase, ListContext } from '#stewardship/domain';
import { readCaseRecords } from './case-records.js';
import { stewardshipSettingsOf } from './settings-of.js';

const RESULT_DAYS = 14;
/** Observations come many times a day. */
const OBSERVATION_DAYS = 3;
const OBSERVATIONS: Test[] = ['temperature', 'heartRate', 'respiratoryRate', 'systolicPressure', 'oxygenSaturation'];

/** Only the reason for not giving a dose is sealed. */
export async function readOpenDoses(charts: ChartReads, since: Instant) {
  const doses = await readDoses(charts, since);
  const notGiven = unique(doses.values()).flatMap((own) => own.filter((dose) => !wasGiven(dose)));
  const opened = await charts.reads.open(notGiven.map((dose) => dose.notGiven));
  for (const [index, dose] of notGiven.entries()) dose.notGiven = opened[index];
  return doses;
}

/** Only an unread report is sealed. */
async function readOpenCultures(charts: ChartReads) {
  const cultures = await readCultures(charts);
  const all = unique(cultures.values())
    .flat()
    .filter(({ unread }) => unread !== undefined);
  const opened = await charts.reads.open(all.map(({ unread }) => unread));
  for (const [index, culture] of all.entries()) culture.unread = opened[index];
  return cultures;
}

/** Only an indication is sealed, so the rest of an order need not be searched or copied. */
export async function readOpenOrders(charts: ChartReads): Promise<Map<string, ChartOrder[]>> {
  const orders = await readOrders(charts);
  const all = unique(orders.values()).flat();
  const opened = await charts.reads.open(all.map(({ indication }) => indication));
  for (const [index, order] of all.entries()) order.indication = opened[index] ?? null;
  return orders;
}

/** Whoever may be an inpatient and, for antimicrobials, whoever has a live approval code. */
export async function candidatesFor({ drugClasses, reads, now }: Wanted): Promise<string[]> {
  const coded = reads
    .from(approvalRecords)
    .select('patientId as id')
    .where((row) => row('waitsForTeam', '=', true).or('expiresAt', '>', now));
  const [inpatients, withCodes] = await Promise.all([
    possibleInpatients(reads),
    drugClasses.includes('antimicrobial') ? coded.execute() : [],
  ]);
  return unique([...inpatients, ...withCodes.flatMap(({ id }) => id ?? [])]);
}

/** What holds for every patient of a health service. */
export async function policyOf(reads: Reads) {
  const [settings, knowledge, { timeZone }] = await Promise.all([
    stewardshipSettingsOf(reads),
    knowledgeOf(reads),
    settingsOf(reads),
  ]);
  return { settings, knowledge, timeZone };
}

type Policy = Awaited<ReturnType<typeof policyOf>>;

export interface Wanted {
  readonly reads: Reads;
  readonly now: Instant;
  readonly drugClasses: readonly ProgrammeClass[];
  /** Left out, everyone who may be on the programmes' lists. */
  readonly patientIds?: readonly string[];
  /** From an earlier reading, if the caller knows that it still holds. */
  readonly policy?: Policy;
  /** Of a rule that is not saved yet. */
  readonly conditions?: readonly Condition[];
}

/** What a programme's rules and rows read, beyond what every programme does. */
function needsOf(
  drugClass: ProgrammeClass,
  { settings: { ownRules }, knowledge }: Policy,
  unsaved: readonly Condition[] = [],
) {
  const own = ownRules.filter((rule) => rule.drugClass === drugClass);
  const conditions = [...own.flatMap((rule) => rule.conditions), ...unsaved];
  const isAms = drugClass === 'antimicrobial';
  const others = conditions.flatMap((condition) => (condition.kind === 'result' ? testNameIn(condition) : []));
  const { tests, named } = resultsToRead([...TESTS_OF_CONDITIONS, ...testsInTables(drugClass, knowledge), ...others]);
  tests.push(...TRENDS[drugClass], ...(isAms ? TESTS_OF_RECOVERY : []));
  return { tests, named, cultures: isAms || conditions.some(({ kind }) => kind === 'organism') };
}

/** All that one programme's lists are made from. */
export async function readCases(wanted: Omit<Wanted, 'drugClasses'> & { readonly drugClass: ProgrammeClass }) {
  return (await readProgrammes({ ...wanted, drugClasses: [wanted.drugClass] })).programmeOf(wanted.drugClass);
}

/**
 * The same for several, from one reading of the charts. Each programme gets just what it would have got alone. It reads
 * nothing but `reads`, so `reads.asOf` gives a past list.
 */
export async function readProgrammes(wanted: Wanted) {
  const { reads, now, drugClasses } = wanted;
  const asked = wanted.patientIds ?? (await candidatesFor(wanted));
  const [charts, policy] = await Promise.all([ChartReads.of(reads, asked), wanted.policy ?? policyOf(reads)]);
  const { settings, knowledge, timeZone } = policy;
  await charts.moment({ now, timeZone, knowledge });
  const needs = drugClasses.map((drugClass) => needsOf(drugClass, policy, wanted.conditions));

  const [banners, stays, orders, weights, heights, results, cultures, given, records] = await Promise.all([
    readBanners(charts, asked),
    readStays(charts),
    readOpenOrders(charts),
    readMeasurements(charts, 'weight'),
    readMeasurements(charts, 'height'),
    readOpenResults(charts, {
      inWords: needs.some(({ cultures }) => cultures),
      named: unique(needs.flatMap(({ named }) => named)),
      tests: unique(needs.flatMap(({ tests }) => tests)),
      since: daysBefore(now, RESULT_DAYS),
      frequent: OBSERVATIONS,
      frequentSince: daysBefore(now, OBSERVATION_DAYS),
    }),
    needs.some(({ cultures }) => cultures) ? readOpenCultures(charts) : null,
    readOpenDoses(charts, daysBefore(now, DISAGREEMENT_DAYS + 1)),
    readCaseRecords(charts, asked, drugClasses),
  ]);

  const { rounds, advice, approvals, ipus, vte, tasks } = records;

  function programmeOf(drugClass: ProgrammeClass): { listContext: ListContext; cases: PatientCase[] } {
    const own = needsOf(drugClass, policy, wanted.conditions);
    const isOwn = (record: { drugClass: ProgrammeClass }) => record.drugClass === drugClass;
    const cases = unique(banners.values()).map((patient) => {
      const { id } = patient;
      return {
        chart: {
          patient,
          stays: stays.get(id),
          weightsKg: weights.get(id),
          heightsCm: heights.get(id),
          results: results
            .get(id)
            ?.filter(({ test, name, value }) =>
              test
                ? own.tests.includes(test)
                : (own.cultures && value === null) || own.named.some((word) => name.toLowerCase().includes(word)),
            ),
          orders: orders.get(id) ?? [],
          cultures: own.cultures ? cultures?.get(id) : undefined,
          administrations: given.get(id)?.filter(wasGiven),
          dosesNotGiven: given.get(id)?.filter((dose) => !wasGiven(dose)),
          ipus: drugClass === 'antimicrobial' ? ipus.get(id) : undefined,
        },
        // One programme's row must not depend on which others were read with it.
        disagreements: disagreementsIn(charts, id).filter(
          ({ about, test }) => (about !== 'culture' || own.cultures) && (!test || own.tests.includes(test)),
        ),
        rounds: rounds.get(id)?.filter(isOwn),
        interventions: advice.get(id)?.filter(isOwn),
        approvals: drugClass === 'antimicrobial' ? approvals.get(id) : undefined,
        vte: drugClass === 'antithrombotic' ? vte.get(id) : undefined,
        tasks: drugClass === 'general' ? tasks.get(id) : undefined,
      };
    });
    return { cases, listContext: { knowledge, now, timeZone, drugClass, rules: tunedRules(drugClass, settings) } };
  }
  return { programmeOf, survivors: charts.survivors };
}
