import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ServiceDirectory } from '#health-services/server';
import { bedDaysOf, dispensingOf } from '#intake/server';
import type { Actor, Day, Instant } from '#kernel';
import { Database } from '#platform/database';
import { ReadModels, type Reads } from '#platform/projector';
import { pathwayVersionFacts } from '#projections/pathways';
import { prevalenceAuditRecords, reportSettingsRecords } from '#projections/reports';
import {
  NO_REPORT_SETTINGS,
  Prices,
  WallClock,
  auditLabel,
  countWardFigures,
  useDayOf,
  type Sources,
} from '#reports/domain';
import { AnswerReads } from './answers/answer-reads.js';
import { placesOf } from './answers/basis.js';
import { AnswerKeeper } from './answers/keeper.js';
import { prescribingQuestionsTo } from './answers/prescribing-questions.js';
import { pathwayChoicesOf } from './pathway-choices.js';
import { priceListOf } from './price-list.js';
import { questionsTo } from './answers/questions.js';

export async function reportSettingsOf(reads: Reads) {
  const row = await reads.from(reportSettingsRecords).select(['version', 'state']).executeTakeFirst();
  return { ...NO_REPORT_SETTINGS, ...row?.state, version: row?.version ?? 0 };
}

function once<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let answer: Promise<Value> | undefined;
  return () => (answer ??= work());
}

/** Gives each request its `Sources`, which read only what its report asks for. */
@Injectable()
export class ReportSources {
  constructor(
    private readonly keeper: AnswerKeeper,
    private readonly database: Database,
    private readonly directory: ServiceDirectory,
    private readonly readModels: ReadModels,
  ) {}

  /** A health service's answers, once they are up to date. */
  async answersOf(reads: Reads) {
    const { basis, caveats } = await this.keeper.current(reads);
    const places = await placesOf(reads, this.database.pool);
    return { ...basis, caveats, places, answers: new AnswerReads(this.database, reads.healthServiceId, places) };
  }

  async of(context: { reads: Reads; now: Instant; actor: Pick<Actor, 'id'> }): Promise<Sources> {
    const { reads, now, actor } = context;
    const { answers, knowledge, timeZone, today, places, caveats } = await this.answersOf(reads);
    const versions = reads.from(pathwayVersionFacts);
    const everyService = once(async () => {
      const all = [];
      for (const { id, name } of await this.directory.all())
        all.push({
          name,
          own: id === reads.healthServiceId ? answers : (await this.answersOf(this.readModels.of(id))).answers,
        });
      return all;
    });
    return {
      today,
      knowledge,
      caveats,
      ...questionsTo(answers, { knowledge, places, now, clock: new WallClock(timeZone) }),
      ...prescribingQuestionsTo(answers, today),
      readerId: actor.id,
      settings: once(() => reportSettingsOf(reads)),
      prices: once(async () => new Prices((await priceListOf(reads))?.lines ?? [], knowledge)),
      pathwayChoices: once(() => pathwayChoicesOf(reads, knowledge)),

      comparedServices: async () => {
        const compared = [];
        for (const { id } of await this.directory.all()) {
          const theirs = this.readModels.of(id);
          if (id !== reads.healthServiceId && (await reportSettingsOf(theirs)).isCompared)
            compared.push(await this.of({ ...context, reads: theirs }));
        }
        return compared;
      },

      wardFigures: once(async () => {
        const columns = ['month', 'site', 'ward', 'drugText', 'strength', 'route', 'amount', 'costDollars'] as const;
        const rows = await Promise.all(
          [dispensingOf(reads), bedDaysOf(reads)].map((figures) => figures.select(columns).execute()),
        );
        const figures = countWardFigures(rows.flat(), { knowledge, places });
        return { ...figures, supplied: figures.supplied.map(useDayOf) };
      }),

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

      inEveryService: async (table, reading) =>
        Promise.all(
          (await everyService()).map(async ({ name, own }) => {
            const dated = sql`(select day, null as patient_id, turn, null as site, null as ward, null as team from ${own.table(table)} r)`;
            return { service: name, days: await own.days(table), rows: await own.read(table, dated, [], reading) };
          }),
        ),
    };
  }
}
