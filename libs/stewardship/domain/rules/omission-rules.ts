import { HOUR_MS, plural } from '#kernel';
import type { Administration } from '#patients/contract';
import type { ProgrammeClass } from '#stewardship/contract';
import type { Therapy } from '../clinical-state/courses.js';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { valuesCalled } from '../clinical-state/results.js';
import { therapiesFor } from './programme.js';
import { found, rule, type Finding } from './rule.js';

const TIME_CRITICAL = 'Time-critical drugs';
const LOOKS_BACK_HOURS = 48;
const URGENT = 85;

/** Somebody decided that it should not be given. */
const ON_PURPOSE =
  /level|\binr\b|aptt|bleed|platelet|hypoglyc|\bb[gs]l\b|sedat|drows|procedur|surgery|theatre|pre.?op|epidural|(doctor|prescriber|medical|dr|md|provider)\W?s? (order|advice|instruction|request)|clinical|not (required|indicated|due)|duplicate/i;

/** A bare "held" is a decision when a result explains it. */
function isExplained({ drug }: Therapy, clinical: ClinicalState): boolean {
  const { troughOver = null } = clinical.moment.knowledge.data.levels.find((row) => row.drug === drug.name) ?? {};
  const last = (name: string) => valuesCalled(name, clinical, 72).at(-1)?.value ?? 0;
  return drug.properties.includes('needsInr')
    ? last('INR') > 3
    : troughOver !== null && last(`${drug.name} level`) > troughOver;
}

/** Doses that fell due with no record of any kind, while the patient's other doses went on being recorded. */
function unrecorded(therapy: Therapy, last: Administration, clinical: ClinicalState): Finding[] {
  const perDay = Math.min(
    ...therapy.active.map(({ frequency }) => (frequency?.kind === 'regular' && frequency.dosesPerDay) || 0),
  );
  const heard = clinical.chart.administrations?.findLast(({ given }) => given.at <= clinical.moment.now)?.given;
  const isReordered = therapy.active.some(({ order }) => (order.start?.at ?? '') > last.given.at);
  if (!perDay || !heard?.hasTime || !last.given.hasTime || isReordered) return [];
  // Doses at meal times leave a longer gap overnight.
  const hours = (Date.parse(heard.at) - Date.parse(last.given.at)) / HOUR_MS - 4;
  const due = Math.floor((hours * perDay) / 24);
  if (due < 2) return [];
  const since = `no dose of ${therapy.drug.name} is recorded since ${clinical.at(last.given.at)}`;
  return found(`${since}, though other drugs have been given`, therapy, { basis: last.given.at });
}

export const omissionRule = (id: string, drugClass: ProgrammeClass) =>
  rule({
    id,
    title: 'Missed doses',
    concern: 'omission',
    weight: 65,
    reason: 'omittedMedicine',
    hintID: null,
    thresholds: { urgent: [2, 'Urgent from this many in a row'] },
    check(clinical, { urgent }) {
      const { administrations = [], dosesNotGiven = [] } = clinical.chart;
      const { knowledge, now } = clinical.moment;
      if (administrations.length + dosesNotGiven.length === 0) return [];
      const critical = knowledge.drugTerms.membersOf(TIME_CRITICAL);
      return therapiesFor(drugClass, clinical).flatMap((therapy) => {
        const { drug, active } = therapy;
        if (!critical.has(drug.name) || active.every(({ frequency }) => frequency?.whenRequired)) return [];
        const own = [...administrations, ...dosesNotGiven]
          .filter(({ given }) => given.at <= now)
          .filter(({ drugText, route }) =>
            knowledge.matcher.match(drugText, route).therapy.some(({ name }) => name === drug.name),
          )
          .sort((a, b) => a.given.at.localeCompare(b.given.at));
        const last = own.at(-1);
        if (!last || isExplained(therapy, clinical)) return [];
        const isMissed = ({ notGiven, given }: Administration) =>
          notGiven !== undefined && !ON_PURPOSE.test(notGiven) && clinical.hoursSince(given) <= LOOKS_BACK_HOURS;
        const missed = own.filter(isMissed);
        const inARow = own.length - 1 - own.findLastIndex((dose) => !isMissed(dose));
        const latest = missed.at(-1);
        if (!latest || (inARow === 0 && missed.length < 2))
          return last.notGiven ? [] : unrecorded(therapy, last, clinical);
        const several = inARow > 1 ? `the last ${inARow} doses` : plural(missed.length, 'recent dose');
        const which =
          inARow === 1
            ? `the last dose of ${drug.name} was not given,`
            : `${several} of ${drug.name} were not given, the latest`;
        // A missed dose of prophylaxis can wait for the round.
        const isUrgent =
          inARow >= urgent && !active.every(({ order }) => /prophyl|prevent|\bppx\b/i.test(order.indication ?? ''));
        return found(`${which} at ${clinical.at(latest.given.at)}: "${latest.notGiven ?? ''}"`, therapy, {
          basis: latest.given.at,
          weight: isUrgent ? URGENT : undefined,
        });
      });
    },
  });
