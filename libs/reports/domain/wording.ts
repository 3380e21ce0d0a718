import { formatDay, formatNumber, keysOf } from '#kernel';
import {
  FILTER_LABELS,
  type Figure,
  type MeasureInfo,
  type Period,
  type Report,
  type Section,
} from '#reports/contract';

// How figures read, the same on screen, in exports and in e-mails.

export function formatValue({ value, withheld }: Figure, { decimals, unit }: MeasureInfo): string {
  if (value === null) return withheld ? 'Withheld' : 'No data';
  // A small amount must not read as none.
  const number = formatNumber(value, value > 0 && value < 1 ? Math.max(decimals, 2) : decimals);
  return unit === '%' ? `${number}%` : unit === 'dollars' ? number.replace(/^-?/, '$&$$') : number;
}

/** The unit, where neither the value nor the label already says it. */
export const unitAfter = ({ unit, label }: MeasureInfo) =>
  unit === '%' || unit === 'dollars' || label.includes(unit) ? '' : unit;

export const formatFigure = (figure: Figure, measure: MeasureInfo) =>
  `${formatValue(figure, measure)} ${figure.value === null ? '' : unitAfter(measure)}`.trim();

/** Enough of a part that the figure can be worked out from it again. */
const formatPart = (part: number) => formatNumber(part, part < 1 ? 3 : part < 100 ? 2 : part < 1000 ? 1 : 0);

/** "230 of 234 tested". Empty for a plain count. */
export function formatParts({ numerator, denominator }: Figure, { outOf, unit }: MeasureInfo): string {
  if (denominator === null || !outOf) return '';
  const whole = `${formatPart(denominator)} ${outOf}`;
  return numerator === null ? whole : `${formatPart(numerator)} ${unit === '%' ? 'of' : 'over'} ${whole}`;
}

/** The same, where there is little room: "(230/234)". */
export function formatFraction({ numerator, denominator }: Figure): string {
  if (denominator === null) return '';
  return `(${numerator === null ? 'n = ' : `${formatPart(numerator)}/`}${formatPart(denominator)})`;
}

export const formatInterval = ({ interval }: Figure) =>
  interval ? `95% CI ${interval.map((end) => formatNumber(end)).join(' to ')}` : '';

export function formatInFull(figure: Figure, measure: MeasureInfo): string {
  const detail = [formatParts(figure, measure), formatInterval(figure)].filter(Boolean).join('; ');
  return formatFigure(figure, measure) + (detail && ` (${detail})`);
}

export const formatPeriod = ({ from, to }: Period) => `${formatDay(from)} to ${formatDay(to)}`;

export const formatScope = (report: Pick<Report, 'from' | 'to' | 'filters'>) =>
  [
    formatPeriod(report),
    ...keysOf(FILTER_LABELS).flatMap((name) =>
      report.filters[name] ? `${FILTER_LABELS[name]}: ${report.filters[name]}` : [],
    ),
  ].join(' · ');

/** Each measure of a report, once. */
export const measuresIn = ({ headlines, sections }: Report): MeasureInfo[] => [
  ...new Map(
    [...headlines.map(({ measure }) => measure), ...sections.flatMap(({ measures }) => measures)].map((each) => [
      each.id,
      each,
    ]),
  ).values(),
];

export type Cell = string | number | null;

export const roundedForSheet = (value: number | null | undefined) =>
  typeof value === 'number' ? Number(value.toFixed(4)) : null;

/** A section with its numbers as numbers, and each numerator and denominator in a column. */
export function sheetOf({ groupings, measures, groups, limits }: Section): Cell[][] {
  const hasBefore = groups.some(({ before }) => before);
  const hasIntrinsic = groups.some(({ isIntrinsic }) => isIntrinsic);
  const headers = measures.flatMap(({ label, unit, outOf }) => [
    unit && !label.includes(unit) ? `${label} (${unit})` : label,
    ...(outOf ? [`${label}: numerator`, `${label}: denominator (${outOf})`] : []),
    ...(hasBefore ? [`${label}: period before`] : []),
  ]);
  const rows = groups.map(({ keys, labels, figures, before, signal, isIntrinsic }) => [
    ...groupings.map(({ isTime }, index) => (isTime ? keys : labels)[index] ?? null),
    ...figures.flatMap(({ value, numerator, denominator, withheld }, index) => [
      withheld ? 'Withheld' : roundedForSheet(value),
      ...(measures[index]?.outOf ? [roundedForSheet(numerator), roundedForSheet(denominator)] : []),
      ...(hasBefore ? [roundedForSheet(before?.[index]?.value)] : []),
    ]),
    ...(limits ? [signal ?? null] : []),
    ...(hasIntrinsic ? [isIntrinsic ? 'yes' : null] : []),
  ]);
  return [
    [
      ...groupings.map(({ label }) => label),
      ...headers,
      ...(limits ? ['Signal'] : []),
      ...(hasIntrinsic ? ['Intrinsic resistance'] : []),
    ],
    ...rows,
  ];
}

export const headlineSheet = ({ headlines }: Report): Cell[][] => [
  ['Measure', 'Value', 'Unit', 'Numerator', 'Denominator', 'Period before'],
  ...headlines.map(({ measure, now, before }) => [
    measure.label,
    now.value,
    measure.unit,
    now.numerator,
    now.denominator,
    before.value,
  ]),
];
