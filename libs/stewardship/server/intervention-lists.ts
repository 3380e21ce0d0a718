import { sql } from 'kysely';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { daysBefore, flatRecord, keysOf, unique, type Instant, type LiveList } from '#kernel';
import type { ChartOrder, PatientBanner } from '#patients/contract';
import { ChartReads, bannersOf, readBanners, readOrders } from '#patients/server';
import { isolatingFaults } from '#platform/database';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyId, type Reads } from '#platform/projector';
import { interventionRecords } from '#projections/stewardship';
import { interventionLists, myAdvice, type InterventionRow, type ProgrammeClass } from '#stewardship/contract';
import { proposeOutcome } from '#stewardship/domain';

const SHOWN_AFTER_OUTCOME_DAYS = 7;

const everyIntervention = (reads: Reads) =>
  reads.from(interventionRecords).select(['id', 'version', 'state']).orderBy('recordedAt', 'desc').orderBy('id');

/** Newest first, without those entered in error. */
export const interventionsOf = (reads: Reads) => everyIntervention(reads).where('inError', '=', false);

/** A programme's, or else a prescriber's, who must also see what was withdrawn. */
function listed(
  reads: Reads,
  drugClass: ProgrammeClass | undefined,
  userId: string | undefined,
  since: Instant,
  ids: string[] | undefined,
) {
  const all = drugClass
    ? interventionsOf(reads)
        .where('drugClass', '=', drugClass)
        .where((row) => row('concludedAt', 'is', null).or('concludedAt', '>', since))
    : everyIntervention(reads)
        .where('prescriberId', '=', userId ?? null)
        .where(sql<Instant>`coalesce((state #>> '{inError,at}')::timestamptz, concluded_at, 'infinity')`, '>', since);
  return ids ? all.where('id', '=', anyId(ids)) : all;
}

/** A chart that cannot be read gives only its banner. */
async function chartsOf(reads: Reads, patientIds: string[]) {
  const found = new Map<string, { patient: PatientBanner; orders?: ChartOrder[] }>();
  const faults = await isolatingFaults(patientIds, async (ids) => {
    const charts = await ChartReads.of(reads, ids);
    const [banners, orders] = await Promise.all([readBanners(charts, ids), readOrders(charts)]);
    for (const [id, patient] of banners) found.set(id, { patient, orders: orders.get(id) ?? [] });
  });
  for (const [id, patient] of await bannersOf(reads, [...faults.keys()])) found.set(id, { patient });
  return found;
}

@Serves([...Object.values(interventionLists), myAdvice])
export class InterventionLists implements LiveSource<InterventionRow> {
  readonly changedBy = { intervention: 'streamIds', chart: 'banners' } as const;

  ownersOf(reads: Reads, ids: string[]) {
    return reads
      .from(interventionRecords)
      .select(['id', 'prescriberId as userId'])
      .where('id', '=', anyId(ids))
      .execute();
  }

  async rows(list: LiveList, { reads, now, userId }: ListScope, ids?: string[]): Promise<InterventionRow[]> {
    const drugClass = keysOf(interventionLists).find((candidate) => interventionLists[candidate] === list);
    const recently = daysBefore(now, SHOWN_AFTER_OUTCOME_DAYS);
    const found = await reads.open((await reads.run(listed, drugClass, userId, recently, ids)).map(flatRecord));
    if (found.length === 0) return [];

    const patientIds = unique(found.map(({ patientId }) => patientId));
    const [charts, knowledge, { timeZone }] = await Promise.all([
      chartsOf(reads, patientIds),
      knowledgeOf(reads),
      settingsOf(reads),
    ]);
    return found.flatMap((intervention) => {
      const { patient, orders } = charts.get(intervention.patientId) ?? {};
      if (!patient) return [];
      const proposal = orders ? proposeOutcome(intervention, { patient, orders }, { knowledge, now, timeZone }) : null;
      return [{ ...intervention, patient, proposal }];
    });
  }
}
