import { Readable } from 'node:stream';
import type { CommandBus } from '@nestjs/cqrs';
import { PRICE_LIST } from '#demo/domain';
import type { Person } from '#kernel';
import type { CallContext } from '#platform/http';
import { priceListRecords } from '#projections/reports';
import type { ReportName, SurveillanceLayout, Target } from '#reports/contract';
import { LayOutSurveillance, LinkPrescriber, SetTargets, UploadPrices } from '#reports/server';

/** Examples only: each health service sets its own. */
const TARGETS: [ReportName, Target[]][] = [
  ['antimicrobial-use', [{ measure: 'accessShare', bound: 'atLeast', value: 60 }]],
  ['use-by-indication', [{ measure: 'withSyndrome', bound: 'atLeast', value: 95 }]],
  ['outcomes', [{ measure: 'checklistDone', bound: 'atLeast', value: 90 }]],
];

const LAYOUT: SurveillanceLayout = {
  columns: [
    { field: 'text', heading: 'Hospital code', text: 'DEMO' },
    { field: 'month', heading: 'Period', text: null },
    { field: 'ward', heading: 'Location', text: null },
    { field: 'drug', heading: 'Antimicrobial', text: null },
    { field: 'route', heading: 'Route', text: null },
    { field: 'ddd', heading: 'DDD', text: null },
    { field: 'bedDays', heading: 'Occupied bed days', text: null },
  ],
  monthFormat: 'MM/yyyy',
  wardGroups: ['Medical 1', 'Medical 2'].map((ward) => ({ ward, group: 'General medicine' })),
};

/** Targets, an export's layout, the doctor's own page and a price list, which comes last and marks it done. */
export async function stockProgramme(commands: CommandBus, steward: (key: string) => CallContext, doctor: Person) {
  if (await steward('').reads.from(priceListRecords).select('id').executeTakeFirst()) return;
  for (const [report, targets] of TARGETS)
    await commands.execute(new SetTargets({ input: { report, targets }, context: steward(`targets ${report}`) }));
  await commands.execute(new LayOutSurveillance({ input: LAYOUT, context: steward('layout') }));
  await commands.execute(
    new LinkPrescriber({ input: { name: doctor.name, userId: doctor.id }, context: steward('link') }),
  );
  const file = Readable.from([Buffer.from(PRICE_LIST)]);
  await commands.execute(new UploadPrices({ input: { dryRun: false }, file, context: steward('prices') }));
}
