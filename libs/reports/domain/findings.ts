import { groupBy } from '#kernel';
import { BOUNDS, type Report, type Section, type Target } from '#reports/contract';
import { NO_DATA } from './engine/index.js';
import { formatFigure, formatInFull } from './wording.js';

function signalsIn({ measures: [measure], groups, limits }: Section): string[] {
  if (!measure || !limits) return [];
  const say = (value: number | null | undefined) => formatFigure({ ...NO_DATA, value: value ?? null }, measure);
  const points = groups.flatMap(({ labels: [step = ''], figures: [figure], signal }) => {
    const value = figure?.value ?? null;
    return value === null ? [] : { step, value, signal, isAbove: value > limits.centre };
  });
  const outside = points
    .filter(({ signal }) => signal?.endsWith('limit'))
    .map(
      ({ step, value, isAbove }) =>
        `${measure.label} was ${say(value)} for ${step}, ${isAbove ? 'above its upper' : 'below its lower'} control limit of ${say(isAbove ? limits.upper : limits.lower)}.`,
    );
  let run = 0;
  const runs = groupBy(points.entries(), ([index, { signal, isAbove }]) =>
    signal && points[index - 1]?.signal && points[index - 1]?.isAbove === isAbove ? run : ++run,
  );
  const shifts = [...runs.values()].flatMap((entries) => {
    const own = entries.map(([, point]) => point);
    if (!own.some(({ signal }) => signal?.includes('shift'))) return [];
    return `${measure.label} stayed ${own[0]?.isAbove ? 'above' : 'below'} its mean of ${say(limits.centre)} from ${own[0]?.step} to ${own.at(-1)?.step}, which is a sustained shift.`;
  });
  return [...outside, ...shifts];
}

/** What moved beyond its control limits, and what missed its target or could not be set against it. */
export function findingsOf(
  { headlines, sections }: Pick<Report, 'headlines' | 'sections'>,
  targets: readonly Target[],
) {
  const misses = targets.flatMap(({ measure: id, bound, value }) => {
    const headline = headlines.find(({ measure }) => measure.id === id);
    if (!headline) return [];
    const { measure, now } = headline;
    const target = `target of ${BOUNDS[bound].toLowerCase()} ${formatFigure({ ...NO_DATA, value }, { ...measure, decimals: 2 })}`;
    if (now.value === null) return `${measure.label} has no figure to set against its ${target}.`;
    const isMet = bound === 'atLeast' ? now.value >= value : now.value <= value;
    return isMet ? [] : `${measure.label} was ${formatInFull(now, measure)}, which misses the ${target}.`;
  });
  return [...sections.flatMap(signalsIn), ...misses];
}
