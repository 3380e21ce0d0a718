import { sql } from 'kysely';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { daysBefore, flatRecord, keysOf, type Instant, type LiveList } from '#kernel';
import { ChartReads, readBanners, readOrders } from '#patients/server';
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

    const patientIds = found.map(({ patientId }) => patientId);
    const charts = await ChartReads.of(reads, patientIds);
    const [banners, orders, knowledge, { timeZone }] = await Promise.all([
      readBanners(charts, patientIds),
      readOrders(charts),
      knowledgeOf(reads),
      settingsOf(reads),
    ]);
    return found.flatMap((intervention) => {
      const patient = banners.get(intervention.patientId);
      if (!patient) return [];
      const chart = { patient, orders: orders.get(intervention.patientId) ?? [] };
      return [
        { ...intervention, patient, proposal: proposeOutcome(intervention, chart, { knowledge, now, timeZone }) },
      ];
    });
  }
}
