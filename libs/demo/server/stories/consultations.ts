import { v5 as uuidFrom } from 'uuid';
import { DEMO, type Dice, type Stay } from '#demo/domain';
import { DAY_MS, HOUR_MS, keysOf } from '#kernel';
import type { ConsultationEvent, PathwayContent } from '#pathways/contract';
import {
  approvalsFor,
  consultationStream,
  drugsOf,
  formatRoute,
  linksOf,
  routeOf,
  takeRoute,
  walk,
  type Step,
} from '#pathways/domain';
import { STARTERS, type StarterName } from '#pathways/domain/templates';
import { starterFor, starterId } from '#pathways/server';
import { newId } from '#platform/streams';
import { approvalStream, codeFrom, openApproval, whereaboutsOf } from '#stewardship/domain';
import { patientIdOf } from './stewardship-stage.js';
import type { Scene, Story } from './story.js';

const CONTENT = Object.fromEntries(keysOf(STARTERS).map((name) => [name, starterFor(DEMO.id, name)])) as Record<
  StarterName,
  PathwayContent
>;

const FOR_INDICATION: Partial<Record<string, StarterName>> = {
  'Community-acquired pneumonia': 'pneumonia',
  Cellulitis: 'cellulitis',
  Pyelonephritis: 'pyelonephritis',
  Cystitis: 'urinary',
  'Sepsis, source unknown': 'sepsis',
  'Intra-abdominal infection': 'abdomen',
};

/** Hours in Perth, each as often as it is busy: a morning round, an afternoon of admissions, and a quieter night. */
const HOURS = [2, 1, 1, 1, 1, 1, 2, 3, 7, 9, 9, 7, 5, 5, 6, 7, 6, 5, 4, 4, 4, 3, 3, 2].flatMap((weight, hour) =>
  Array<number>(weight).fill(hour),
);
const PERTH_MS = 8 * HOUR_MS;

/** The next such hour after admission. */
function timeAfter({ admittedMs }: Stay, dice: Dice): number {
  const midnightMs = Math.floor((admittedMs + PERTH_MS) / DAY_MS) * DAY_MS - PERTH_MS;
  const atMs = midnightMs + dice.pick(HOURS) * HOUR_MS + dice.between(0, 59) * 60_000;
  return atMs > admittedMs ? atMs : atMs + DAY_MS;
}

/** Usually the common answer, and always the true one about allergy. A few people stop partway. */
function answer({ pages }: PathwayContent, isAllergic: boolean, dice: Dice): Step[] {
  const optionIds: string[] = [];
  for (;;) {
    const steps = walk(pages, optionIds);
    const page = steps.at(-1)?.page;
    const options = page ? linksOf(page) : [];
    if (!page || options.length === 0 || dice.chance(2)) return steps;
    const usual = options.find(({ text }) => text === 'No' || text === 'Not known') ?? options[0];
    const truthful = options.filter(({ text }) => text.startsWith('No') !== isAllergic);
    const chosen = page.title === 'Allergy' ? dice.pick(truthful) : dice.chance(55) ? usual : dice.pick(options);
    optionIds.push(chosen?._id ?? '');
  }
}

export const consultationStory: Story = (stay) => {
  const dice = stay.dice(30);
  const { placement, allergies } = stay.entry;
  const isAllergic = allergies?.some(({ substance }) => substance === 'Penicillin') ?? false;
  const wanted: [StarterName | undefined, percent: number][] = [
    [FOR_INDICATION[stay.illness?.indication ?? ''], 90],
    ['vte', 45],
    ['allergy', isAllergic ? 60 : 0],
    ['child', placement.site === 'Demo Regional' ? 70 : 8],
  ];

  return wanted.flatMap(([name, percent]): Scene[] => {
    if (!name || !dice.chance(percent)) return [];
    const content = CONTENT[name];
    const hasPatient = name !== 'child' && dice.chance(75);
    const steps = answer(content, isAllergic && name !== 'child', dice);
    const route = routeOf(steps);
    const widget = steps.at(-1)?.page.widgets.find((each) => each.id === 'ApprovalCode');
    const [approved] = widget && hasPatient && dice.chance(80) ? approvalsFor(widget, drugsOf(widget).slice(0, 1)) : [];
    // Demonstration codes need not be secret.
    const code = codeFrom(dice.between(0, 2 ** 24) * 2 ** 24 + dice.between(0, 2 ** 24));
    const start = {
      pathwayId: starterId(DEMO.id, name),
      number: 1,
      title: content.details.title,
      site: placement.site,
      ward: placement.ward,
    };
    return [
      {
        name: `consultation-${name}`,
        atMs: timeAfter(stay, dice),
        role: dice.chance(80) ? 'doctor' : dice.pick(['pharmacist', 'ams'] as const),
        async play(stage) {
          const { streams, context } = stage;
          const [id, patientId] = [
            newId(context, consultationStream),
            hasPatient ? await patientIdOf(stay, stage) : null,
          ];
          const events: ConsultationEvent[] = [
            { type: 'ConsultationStarted', data: { ...start, startedAt: context.now } },
            ...takeRoute(undefined, route),
          ];
          if (widget && approved && patientId) {
            const [{ drugs, days, label }, { pathwayId, title }] = [approved, start];
            const taken = formatRoute(route).join(' → ');
            const source = { kind: 'pathway' as const, pathwayId, version: 1, consultationId: id, title, route: taken };
            const request = { code, drugs, days, source, indication: title, ...whereaboutsOf(placement) };
            await streams.create(approvalStream, { id: uuidFrom(code, DEMO.id), patientId }, context, () =>
              openApproval(request, context),
            );
            events.push({
              type: 'ConsultationCodeIssued',
              data: { widgetId: widget._id, code, drug: label, days, patientId },
            });
          }
          return streams.create(consultationStream, { id, patientId }, context, () => events);
        },
      },
    ];
  });
};
