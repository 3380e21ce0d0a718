import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ServiceDirectory } from '#health-services/server';
import { bedDaysOf, dispensingOf } from '#intake/server';
import { withTrueFigures } from '#ipu/domain';
import { dayOf, type Day, type Instant } from '#kernel';
import { ReadModels, type Reads } from '#platform/projector';
import { ipuRecords } from '#projections/ipu';
import { pathwayVersionFacts } from '#projections/pathways';
import { prevalenceAuditRecords, reportSettingsRecords } from '#projections/reports';
import {
  NOWHERE,
  NO_REPORT_SETTINGS,
  auditLabel,
  countWardFigures,
  ipuFactOf,
  placeAt,
  rowOf,
  type Sources,
} from '#reports/domain';
import { Ledgers } from './ledger/ledgers.js';

export async function reportSettingsOf(reads: Reads) {
  const row = await reads.from(reportSettingsRecords).select(['version', 'state']).executeTakeFirst();
  return { ...(row?.state ?? NO_REPORT_SETTINGS), version: row?.version ?? 0 };
}

function once<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let answer: Promise<Value> | undefined;
  return () => (answer ??= work());
}

/** Gives each request its `Sources`, which read only what its report asks for. */
@Injectable()
export class ReportSources {
  constructor(
    private readonly ledgers: Ledgers,
    private readonly directory: ServiceDirectory,
    private readonly readModels: ReadModels,
  ) {}

  async of({ reads, now }: { reads: Reads; now: Instant }): Promise<Sources> {
    const ledger = await this.ledgers.of(reads);
    const charts = once(() => ledger.charts(reads, now));
    const versions = reads.from(pathwayVersionFacts);
    return {
      today: dayOf(now, ledger.timeZone),
      nowMs: Date.parse(now),
      knowledge: ledger.knowledge,
      chartRows: async (kind) => (await charts()).rowsOf(kind),
      facts: (kind) => ledger.facts(reads, kind),
      settings: once(() => reportSettingsOf(reads)),

      async survivors() {
        const { survivors } = await charts();
        return (id) => id && (survivors.get(id) ?? id);
      },

      wardFigures: once(async () => {
        const columns = ['month', 'site', 'ward', 'drugText', 'strength', 'route', 'amount'] as const;
        const rows = await Promise.all(
          [dispensingOf(reads), bedDaysOf(reads)].map((figures) => figures.select(columns).execute()),
        );
        return countWardFigures(rows.flat(), ledger.settingAt(now));
      }),

      async ipus() {
        const [rows, { charts: counted, survivors }] = await Promise.all([
          reads.from(ipuRecords).select('state').execute(),
          charts(),
        ]);
        return rows.map(({ state }) => {
          const chart = counted.get(survivors.get(state.patientId) ?? state.patientId);
          const place = (chart && placeAt(chart, Date.parse(state.requestedAt), ledger)) ?? NOWHERE;
          return rowOf(ipuFactOf(withTrueFigures(state, ledger.timeZone), ledger), { place });
        });
      },

      async auditLabels() {
        const rows = await reads
          .from(prevalenceAuditRecords)
          .select(['id', sql<string>`state ->> 'title'`.as('title'), sql<Day>`state ->> 'day'`.as('day')])
          .execute();
        return new Map(rows.map((row) => [row.id, auditLabel(row)]));
      },

      pathwayTitles: once(async () => {
        const rows = await versions.select(['pathwayId', 'title']).orderBy('ordinal').execute();
        return new Map(rows.map(({ pathwayId, title }) => [pathwayId, title]));
      }),

      async pathwayPages(pathwayId, number) {
        const version = versions.select('pages').where('pathwayId', '=', pathwayId).where('number', '=', number);
        return (await version.executeTakeFirst())?.pages ?? [];
      },

      everyService: async () =>
        Promise.all(
          (await this.directory.all()).map(async ({ id, name }) => ({
            name,
            sources: await this.of({ reads: id === reads.healthServiceId ? reads : this.readModels.of(id), now }),
          })),
        ),
    };
  }
}
