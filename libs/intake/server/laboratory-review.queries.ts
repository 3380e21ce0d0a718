import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { keyOf } from '#formulary/domain';
import { knowledgeOf } from '#formulary/server';
import { listUnreadLaboratoryTexts } from '#intake/contract';
import { groupBy, sum } from '#kernel';
import { ChartReads } from '#patients/server';
import { queryFor } from '#platform/http';

const MOST_SHOWN = 1000;

export class ListUnreadLaboratoryTexts extends queryFor(listUnreadLaboratoryTexts) {}

@QueryHandler(ListUnreadLaboratoryTexts)
export class ListUnreadLaboratoryTextsHandler implements IQueryHandler<ListUnreadLaboratoryTexts> {
  async execute({ context: { reads } }: ListUnreadLaboratoryTexts) {
    const [{ organisms, specimens }, charts] = await Promise.all([knowledgeOf(reads), ChartReads.of(reads)]);
    const names = sql<string[] | null>`jsonb_path_query_array(isolates::jsonb, '$[*].organismText')`;
    const reports = await charts
      .cultures()
      .select(['specimen', names.as('names'), sql<number>`count(*)::int`.as('count')])
      .where(sql<boolean>`not taken_back and in_error is null`)
      .groupBy(['specimen', names])
      .execute();

    const unread = reports.flatMap(({ specimen, names: own, count }) => [
      ...(own ?? [])
        .filter((text) => organisms.needsReview(text))
        .map((text) => ({ text, kind: 'organism' as const, count })),
      ...(specimen && !specimens.read(specimen) ? [{ text: specimen, kind: 'specimen' as const, count }] : []),
    ]);
    const texts = [...groupBy(unread, ({ text, kind }) => kind + keyOf(text)).values()]
      .flatMap((same) => same.slice(0, 1).map((first) => ({ ...first, count: sum(same.map(({ count }) => count)) })))
      .sort((a, b) => b.count - a.count || a.text.localeCompare(b.text));
    return {
      total: texts.length,
      texts: texts.slice(0, MOST_SHOWN).map((each) => ({
        ...each,
        readAs: each.kind === 'organism' ? (organisms.read(each.text)?.name ?? null) : null,
        suggestions: each.kind === 'organism' ? organisms.taxonomy.near(each.text) : [],
      })),
    };
  }
}
