import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { NeonateTable, calculateNeonateDoses, exportNeonateDoses, getNeonateTable } from '#calculators/contract';
import { NO_NEONATE_TABLE, neonateChart, unlikelyForBaby, writeNeonateDoses } from '#calculators/domain';
import { QueryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { neonateTableRecords } from '#projections/calculators';

export async function neonateTableOf(reads: Reads): Promise<NeonateTable> {
  const row = await reads
    .from(neonateTableRecords)
    .select('state')
    .where('id', '=', reads.healthServiceId)
    .executeTakeFirst();
  return row?.state ?? NO_NEONATE_TABLE;
}

export class GetNeonateTable extends QueryFor<typeof getNeonateTable> {}
export class ExportNeonateDoses extends QueryFor<typeof exportNeonateDoses> {}
export class CalculateNeonateDoses extends QueryFor<typeof calculateNeonateDoses> {}

@QueryHandler(GetNeonateTable)
export class GetNeonateTableHandler implements IQueryHandler<GetNeonateTable> {
  execute({ context }: GetNeonateTable) {
    return neonateTableOf(context.reads);
  }
}

@QueryHandler(ExportNeonateDoses)
export class ExportNeonateDosesHandler implements IQueryHandler<ExportNeonateDoses> {
  async execute({ context }: ExportNeonateDoses) {
    const { version, lines } = await neonateTableOf(context.reads);
    return { name: `neonatal-doses-${version}.csv`, type: 'text/csv', content: Buffer.from(writeNeonateDoses(lines)) };
  }
}

@QueryHandler(CalculateNeonateDoses)
export class CalculateNeonateDosesHandler implements IQueryHandler<CalculateNeonateDoses> {
  async execute({ input: baby, context }: CalculateNeonateDoses) {
    const table = await neonateTableOf(context.reads);
    const used = { value: baby.weightKg, unit: 'kg' as const, tableVersion: table.version };
    return { ...used, warnings: unlikelyForBaby(baby), lines: neonateChart(table, baby) };
  }
}
