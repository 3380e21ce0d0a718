import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { keyOf } from '#formulary/domain';
import { matcherOf } from '#formulary/server';
import { listUnknownDrugTexts } from '#intake/contract';
import { groupBy } from '#kernel';
import { ChartReads } from '#patients/server';
import { queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';

const MOST_SHOWN = 1000;

async function drugTextsOf(reads: Reads) {
  const count = sql<number>`count(*)::int`.as('count');
  const stands = sql<boolean>`not taken_back and in_error is null`;
  const charts = await ChartReads.of(reads);
  const found = await Promise.all([
    charts.orderReports().select(['drugText', count]).where(stands).groupBy('drugText').execute(),
    charts.administrations().select(['drugText', count]).where(stands).groupBy('drugText').execute(),
  ]);
  return found.flat();
}

export class ListUnknownDrugTexts extends queryFor(listUnknownDrugTexts) {}

@QueryHandler(ListUnknownDrugTexts)
export class ListUnknownDrugTextsHandler implements IQueryHandler<ListUnknownDrugTexts> {
  async execute({ context: { reads } }: ListUnknownDrugTexts) {
    const [matcher, reported] = await Promise.all([matcherOf(reads), drugTextsOf(reads)]);
    const unknown = reported.filter(({ drugText }) => matcher.match(drugText, null).needsReview);
    const texts = [...groupBy(unknown, ({ drugText }) => keyOf(drugText))].map(([key, same]) => ({
      text: same[0]?.drugText ?? key,
      count: same.reduce((sum, { count }) => sum + count, 0),
      ...matcher.suggest(key),
    }));
    texts.sort((a, b) => b.likeness - a.likeness || b.count - a.count || a.text.localeCompare(b.text));
    return { total: texts.length, texts: texts.slice(0, MOST_SHOWN) };
  }
}
