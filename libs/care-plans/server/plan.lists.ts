import { sql } from 'kysely';
import { careAlerts, carePlans, type AlertRow, type PlanRow } from '#care-plans/contract';
import { flatRecord, groupBy } from '#kernel';
import { withBanners } from '#patients/server';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyOf } from '#platform/projector';
import { alertFacts, planRecords } from '#projections/care-plans';

@Serves([carePlans])
export class PlanList implements LiveSource<PlanRow> {
  readonly changedBy = { carePlan: 'streamIds', chart: 'banners' } as const;

  async rows(_: unknown, { reads }: ListScope, ids?: string[]): Promise<PlanRow[]> {
    const all = reads.from(planRecords).select(['id', 'version', 'state']);
    return withBanners(reads, (await (ids ? all.where('id', '=', anyOf(ids)) : all).execute()).map(flatRecord));
  }
}

@Serves([careAlerts])
export class AlertList implements LiveSource<AlertRow> {
  readonly changedBy = { carePlan: 'all', chart: 'banners' } as const;

  async rows(_: unknown, { reads }: ListScope): Promise<AlertRow[]> {
    const open = reads
      .from(alertFacts)
      .select('alertId')
      .groupBy('alertId')
      .having(sql<boolean>`bool_and(step <> 'acknowledged')`);
    const steps = await reads.from(alertFacts).selectAll().where('alertId', 'in', open).orderBy('ordinal').execute();
    const alerts = [...groupBy(await reads.open(steps), ({ alertId }) => alertId)].flatMap(
      ([id, [first, ...escalations]]) => {
        if (!first?.raised) return [];
        const progress = {
          escalations: escalations.length,
          escalatedAt: escalations.at(-1)?.at ?? null,
          acknowledged: null,
        };
        return [{ ...first.raised, ...progress, id, patientId: first.patientId, raisedAt: first.at }];
      },
    );
    return withBanners(reads, alerts);
  }
}
