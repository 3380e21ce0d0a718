import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { IMPORTS_PER_PAGE, listImports, recentImports, type ImportSummary } from '#intake/contract';
import type { Instant } from '#kernel';
import { queryFor } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import type { Reads } from '#platform/projector';
import { importRecords } from '#projections/intake';

async function importsOf(reads: Reads, before?: Instant): Promise<ImportSummary[]> {
  const latest = reads
    .from(importRecords)
    .select(['id', 'state'])
    .orderBy('uploadedAt', 'desc')
    .limit(IMPORTS_PER_PAGE);
  const rows = await (before ? latest.where('uploadedAt', '<', before) : latest).execute();
  return rows.map(({ id, state }) => ({ id, ...state }));
}

@Serves([recentImports])
export class RecentImports implements LiveSource<ImportSummary> {
  readonly changedBy = { import: 'all' } as const;

  rows(_: unknown, { reads }: ListScope): Promise<ImportSummary[]> {
    return importsOf(reads);
  }
}

export class ListImports extends queryFor(listImports) {}

@QueryHandler(ListImports)
export class ListImportsHandler implements IQueryHandler<ListImports> {
  async execute({ input, context }: ListImports) {
    return { imports: await importsOf(context.reads, input.before) };
  }
}
