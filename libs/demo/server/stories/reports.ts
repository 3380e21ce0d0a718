import type { CommandBus } from '@nestjs/cqrs';
import { DEMO, Dice } from '#demo/domain';
import { Refusal, addToDay, dayOf, unique, type Person } from '#kernel';
import { placementsOf } from '#patients/server';
import type { CallContext } from '#platform/http';
import type { Streams } from '#platform/streams';
import { consultationRecords } from '#projections/pathways';
import { savedReportRecords } from '#projections/reports';
import type { ReportDesign, SavedReportEvent, ScoreDefinition } from '#reports/contract';
import { prevalenceAuditStream, savedReportStream } from '#reports/domain';
import { ChooseTreatments, DefineScore, PublishAntibiogram, TakeCensus } from '#reports/server';
import { perIndicator } from '#stewardship/contract';
import { appropriatenessStream, assessPrescription, whereaboutsOf } from '#stewardship/domain';

/** The context of the Demo steward, with a key that makes the step safe to repeat. */
type Steward = (key: string) => CallContext;

const EXAMPLE_SCORE: ScoreDefinition = {
  name: 'RAPA',
  meaning: 'An example only: optimal prescribing outside surgical prophylaxis',
  numerator: [{ grouping: 'score', anyOf: ['Optimal'] }],
  denominator: [
    { grouping: 'score', anyOf: ['Optimal', 'Adequate', 'Suboptimal', 'Inadequate'] },
    { grouping: 'prophylaxis', anyOf: ['No'] },
  ],
};

const RESTRICTED_BY_MONTH: ReportDesign = {
  view: {
    title: 'Red antimicrobials by month',
    dataSet: 'antimicrobialUse',
    chart: 'line',
    measures: ['daysOfTherapyRate'],
    groupings: ['month', 'drug'],
    where: [{ grouping: 'trafficLight', anyOf: ['red'] }],
  },
  filters: {},
  days: 365,
};

/** A demo with a short history has too little for a census or an antibiogram. */
const unlessTooLittle = (error: unknown) => {
  if (!(error instanceof Refusal && error.status === 422)) throw error;
};

/** A named score, treatments of interest, a published antibiogram, an audit under way and a pinned report, which comes last and marks it done. */
export async function stockReports(commands: CommandBus, streams: Streams, steward: Steward, colleague: Person) {
  const { reads, now, actor } = steward('');
  if (await reads.from(savedReportRecords).select('id').executeTakeFirst()) return;

  await commands.execute(new DefineScore({ input: EXAMPLE_SCORE, context: steward('score') }));
  const consulted = await reads.from(consultationRecords).select('state').limit(1000).execute();
  const labels = unique(consulted.flatMap(({ state }) => state.treatments.map(({ label }) => label)));
  const data = { treatments: labels.filter((label) => /ceftriaxone|gentamicin/.test(label)).slice(0, 5) };
  await commands.execute(new ChooseTreatments({ input: data, context: steward('treatments') }));
  const antibiogram = { slot: 'antibiogram1', title: 'Demo antibiogram, all sites' } as const;
  await commands
    .execute(new PublishAntibiogram({ input: antibiogram, context: steward('antibiogram') }))
    .catch(unlessTooLittle);

  const day = addToDay(dayOf(now, DEMO.timeZone), { days: -1 });
  const input = { title: 'Quarterly survey', day, site: null, assessorIds: [actor.id, colleague.id] };
  const census = await commands.execute(new TakeCensus({ input, context: steward('census') })).catch(unlessTooLittle);
  if (census) await assessSome(census.id, streams, steward);

  await streams.create(savedReportStream, {}, steward('saved report'), (): SavedReportEvent[] => [
    { type: 'ReportSaved', data: RESTRICTED_BY_MONTH },
    { type: 'ReportSharingSet', data: { isShared: true } },
    { type: 'ReportPinned', data: {} },
  ]);
}

async function assessSome(auditId: string, streams: Streams, steward: Steward) {
  const { items } = (await streams.read(prevalenceAuditStream, auditId, steward(''))).state;
  const placements = await placementsOf(steward('').reads);
  const dice = new Dice(items.length);
  for (const [index, { patientId, orderKey, drug, route }] of items.slice(0, Math.ceil(items.length * 0.4)).entries()) {
    if (!placements.has(patientId)) continue;
    const isFine = dice.chance(80);
    const findings = {
      drug,
      route,
      orderKey,
      auditId,
      indication: null,
      note: null,
      isSurgicalProphylaxis: false,
      ...whereaboutsOf(placements.get(patientId)),
      ...perIndicator(() => dice.chance(80)),
    };
    await streams.create(appropriatenessStream, { patientId }, steward(`census item ${index}`), () =>
      assessPrescription(
        isFine
          ? { ...findings, score: 1, compliance: 'national', reasons: [] }
          : { ...findings, score: 3, compliance: 'nonCompliant', reasons: ['tooBroad'] },
      ),
    );
  }
}
