import { isA } from '#formulary/domain';
import { addToDay, dayOf, formatDay } from '#kernel';
import type { Checklist } from '#stewardship/contract';
import { allInfections, coverOf, works } from './infections.js';
import { AUREUS, isInBlood, microbiologyOf, sayGrowth, type Growth } from './isolates.js';
import type { ClinicalState } from './clinical-state.js';

// From summaries of the S. aureus and IDSA Candida guidelines, read second-hand.

const LEAST_DAYS = 14;

const BUNDLES = [
  {
    id: 'aureus',
    title: 'S. aureus in blood',
    organisms: AUREUS,
    look: { id: 'echo', label: 'Echocardiogram', test: /\b(echo|tte|toe|tee)(cardio\w*)?\b/i },
  },
  {
    id: 'candida',
    title: 'Candida in blood',
    organisms: ['Candida', 'Pichia'],
    look: { id: 'eye', label: 'Dilated eye examination', test: /fundoscop|funduscop|ophthalm|eye (exam|review)/i },
  },
];

type Shown = { isDone: boolean; detail: string };
const open = (detail: string): Shown => ({ isDone: false, detail });
const done = (detail: string): Shown => ({ isDone: true, detail });

function therapyFor(growth: Growth, clinical: ClinicalState): Shown {
  const [best] = coverOf(growth, clinical);
  if (!best) return open('No antimicrobial is charted');
  return (works(best) ? done : open)(`${best.therapy.drug.name}: ${best.reason}`);
}

/** The first blood culture after the last positive one, of those that have been read. */
function clearanceAfter({ culture }: Growth, clinical: ClinicalState) {
  const { knowledge, timeZone } = clinical.moment;
  const { cultures, growths } = microbiologyOf(clinical).stay;
  const day = dayOf(culture.collected.at, timeZone);
  const later = cultures.filter(
    ({ specimen, collected }) =>
      knowledge.specimens.read(specimen)?.name === 'Blood' && dayOf(collected.at, timeZone) > day,
  );
  const clear = later.find(
    (each) =>
      each.isFinal && !each.isPending && each.unread === undefined && !growths.some((one) => one.culture === each),
  );
  return { clear, waiting: later.at(-1) };
}

function endOfCourse(growth: Growth, clearFrom: string | undefined, clinical: ClinicalState): Shown {
  const { timeZone } = clinical.moment;
  if (!clearFrom) return open(`At least ${LEAST_DAYS} days from the first clear blood culture`);
  const earliest = addToDay(dayOf(clearFrom, timeZone), { days: LEAST_DAYS - 1 });
  const orders = coverOf(growth, clinical)
    .filter(works)
    .flatMap(({ therapy }) => therapy.active);
  const stop = orders
    .flatMap(({ order }) => order.stop?.at ?? [])
    .sort()
    .at(-1);
  const least = `Not before ${formatDay(earliest)}, and later if it is complicated`;
  if (!stop) return open(`No stop date is charted. ${least}`);
  const charted = `Charted to ${clinical.on({ at: stop })}`;
  return dayOf(stop, timeZone) >= earliest
    ? done(`${charted}. ${least}`)
    : open(`${charted}, which is too soon. ${least}`);
}

/** What S. aureus or Candida in this stay's blood calls for, filled from the chart and from the team's ticks. */
export function checklistsOf(clinical: ClinicalState): Checklist[] {
  const { results = [], ticks = [] } = clinical.chart;
  const inBlood = microbiologyOf(clinical).stay.growths.filter(isInBlood);
  return BUNDLES.flatMap(({ id, title, organisms, look }) => {
    const own = inBlood.filter(({ organism }) => isA(organism, ...organisms));
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return [];
    const { clear, waiting } = clearanceAfter(last, clinical);
    const sources = allInfections(clinical).filter(({ bodySite }) => bodySite !== 'blood');
    const report = results.findLast(
      ({ name = '', taken }) => look.test.test(name) && taken.at >= first.culture.collected.at,
    );
    const lastPositive = `The last positive was on ${clinical.on(last.culture.collected)}`;
    const items: [id: string, label: string, Shown][] = [
      ['therapy', 'Active therapy', therapyFor(last, clinical)],
      [
        'cultures',
        'Repeat blood cultures until clear',
        clear
          ? done(`No growth on ${clinical.on(clear.collected)}`)
          : open(`${lastPositive}. ${waiting ? 'A repeat is not yet clear' : 'None has been reported since'}`),
      ],
      [
        'source',
        'Source found and controlled, and lines removed',
        open(
          sources.length > 0
            ? `The indication names ${sources.map(({ name }) => name).join(' and ')}`
            : 'No indication names a source',
        ),
      ],
      [
        look.id,
        look.label,
        report ? done(`${report.name} on ${clinical.on(report.taken)}`) : open('None is on the chart'),
      ],
      ['advice', 'Infectious diseases advice', open('The chart does not show this')],
      ['end', 'End date', endOfCourse(last, clear?.collected.at, clinical)],
    ];
    return {
      title,
      about: sayGrowth(first, clinical),
      items: items.map(([item, label, { isDone, detail }]) => {
        const key = `${id}:${item}`;
        const tick = ticks.findLast((each) => each.key === key && each.at >= first.culture.collected.at);
        const ticked = tick ? { by: tick.by, at: tick.at } : null;
        return { key, label, detail, ticked, isFromChart: isDone };
      }),
    };
  });
}

export const isOpen = ({ isFromChart, ticked }: Checklist['items'][number]) => !isFromChart && !ticked;
