import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { calculateNeonateDoses, exportNeonateDoses, getNeonateTable, type NeonateTable } from '#calculators/contract';
import { NO_NEONATE_TABLE, neonateChart, unlikelyForBaby, writeNeonateDoses } from '#calculators/domain';
import { queryFor } from '#platform/http';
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

export class GetNeonateTable extends queryFor(getNeonateTable) {}
export class ExportNeonateDoses extends queryFor(exportNeonateDoses) {}
export class CalculateNeonateDoses extends queryFor(calculateNeonateDoses) {}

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
