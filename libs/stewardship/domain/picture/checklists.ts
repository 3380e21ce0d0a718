import { isA } from '#formulary/domain';
import { addToDay, dayOf, formatDay } from '#kernel';
import type { Checklist } from '#stewardship/contract';
import { allInfections, coverOf, works } from './infections.js';
import { AUREUS, isInBlood, microbiologyOf, sayGrowth, type Growth } from './isolates.js';
import type { Picture } from './picture.js';

// From summaries of the S. aureus and IDSA Candida guidelines, read second-hand.

const LEAST_DAYS = 14;

const BUNDLES = [
  {
    ...{ id: 'aureus', title: 'S. aureus in blood', organisms: AUREUS },
    look: { id: 'echo', label: 'Echocardiogram', test: /\b(echo|tte|toe|tee)(cardio\w*)?\b/i },
  },
  {
    ...{ id: 'candida', title: 'Candida in blood', organisms: ['Candida', 'Pichia'] },
    look: { id: 'eye', label: 'Dilated eye examination', test: /fundoscop|funduscop|ophthalm|eye (exam|review)/i },
  },
];

type Shown = { isDone: boolean; detail: string };
const open = (detail: string): Shown => ({ isDone: false, detail });
const done = (detail: string): Shown => ({ isDone: true, detail });

function therapyFor(growth: Growth, picture: Picture): Shown {
  const [best] = coverOf(growth, picture);
  if (!best) return open('No antimicrobial is charted');
  return (works(best) ? done : open)(`${best.therapy.drug.name}: ${best.reason}`);
}

/** The first blood culture after the last positive one, of those that have been read. */
function clearanceAfter({ culture }: Growth, picture: Picture) {
  const { knowledge, timeZone } = picture.moment;
  const { cultures, growths } = microbiologyOf(picture).stay;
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

function endOfCourse(growth: Growth, clearFrom: string | undefined, picture: Picture): Shown {
  const { timeZone } = picture.moment;
  if (!clearFrom) return open(`At least ${LEAST_DAYS} days from the first clear blood culture`);
  const earliest = addToDay(dayOf(clearFrom, timeZone), { days: LEAST_DAYS - 1 });
  const orders = coverOf(growth, picture)
    .filter(works)
    .flatMap(({ therapy }) => therapy.active);
  const stop = orders
    .flatMap(({ order }) => order.stop?.at ?? [])
    .sort()
    .at(-1);
  const least = `Not before ${formatDay(earliest)}, and later if it is complicated`;
  if (!stop) return open(`No stop date is charted. ${least}`);
  const charted = `Charted to ${picture.on({ at: stop })}`;
  return dayOf(stop, timeZone) >= earliest
    ? done(`${charted}. ${least}`)
    : open(`${charted}, which is too soon. ${least}`);
}

/** What S. aureus or Candida in this stay's blood calls for, filled from the chart and from the team's ticks. */
export function checklistsOf(picture: Picture): Checklist[] {
  const { results = [], ticks = [] } = picture.chart;
  const inBlood = microbiologyOf(picture).stay.growths.filter(isInBlood);
  return BUNDLES.flatMap(({ id, title, organisms, look }) => {
    const own = inBlood.filter(({ organism }) => isA(organism, ...organisms));
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return [];
    const { clear, waiting } = clearanceAfter(last, picture);
    const sources = allInfections(picture).filter(({ bodySite }) => bodySite !== 'blood');
    const report = results.findLast(
      ({ name = '', taken }) => look.test.test(name) && taken.at >= first.culture.collected.at,
    );
    const lastPositive = `The last positive was on ${picture.on(last.culture.collected)}`;
    const items: [id: string, label: string, Shown][] = [
      ['therapy', 'Active therapy', therapyFor(last, picture)],
      [
        'cultures',
        'Repeat blood cultures until clear',
        clear
          ? done(`No growth on ${picture.on(clear.collected)}`)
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
        report ? done(`${report.name} on ${picture.on(report.taken)}`) : open('None is on the chart'),
      ],
      ['advice', 'Infectious diseases advice', open('The chart does not show this')],
      ['end', 'End date', endOfCourse(last, clear?.collected.at, picture)],
    ];
    return {
      title,
      about: sayGrowth(first, picture),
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
