import { formatNumber, groupBy, unique } from '#kernel';
import type { PdfBlock } from '#platform/pdf';
import type { Group, Report, Section } from '#reports/contract';
import {
  formatFigure,
  formatInFull,
  formatFraction,
  formatPeriod,
  formatScope,
  formatValue,
  measuresIn,
} from '#reports/domain';
import { barsOf, lineOf } from './pdf-charts.js';

const MOST_ROWS = 60;
const MOST_COLUMNS = 7;

function findingsBlocks({ title, findings, sections, caveats, ...scope }: Report): PdfBlock[] {
  const charts = sections.filter(({ chart }) => chart === 'control');
  const short = charts.filter(({ limits }) => !limits).map((section) => `"${section.title}"`);
  const lines = [
    ...caveats,
    ...findings,
    ...(short.length > 0 ? [`Too few points for control limits: ${short.join(', ')}.`] : []),
  ];
  return lines.length > 0 ? [{ heading: `${title}, ${formatScope(scope)}` }, { text: lines.join('\n') }] : [];
}

/** A page of findings and the contents, then each report from a new page. */
export function packBlocks(reports: readonly Report[]): PdfBlock[] {
  const quiet = reports.filter(({ findings }) => findings.length === 0).map(({ title }) => title);
  const contents = reports.map((report) => [report.title, report.question, formatPeriod(report)]);
  return [
    { heading: 'Findings' },
    { text: 'What moved beyond its control limits, and what missed a target that this health service set.' },
    ...reports.flatMap(findingsBlocks),
    ...(quiet.length > 0 ? [{ text: `No signal and no missed target in: ${quiet.join('; ')}.` }] : []),
    { heading: 'Contents' },
    { table: [['Report', 'Question', 'Period'], ...contents] },
    ...reports.flatMap((report) => [{ chapter: report.title }, ...blocksOf(report)]),
  ];
}

export function blocksOf(report: Report): PdfBlock[] {
  const headlines = report.headlines.map(({ measure, now, before }) => [
    measure.label,
    formatInFull(now, measure),
    formatFigure(before, measure),
  ]);
  const leftOut = report.leftOut.map(({ reason, count }) => `${reason}: ${formatNumber(count)}`);
  return [
    { text: `${report.question}\n${formatScope(report)}` },
    { table: [['Measure', 'This period', formatPeriod(report.before)], ...headlines] },
    ...report.sections.flatMap((section) => [{ heading: section.title }, ...sectionBlocks(section)]),
    { heading: 'How this is counted' },
    { text: [...measuresIn(report).map(({ label, how }) => `${label}: ${how}`), ...report.notes].join('\n') },
    ...(leftOut.length > 0 ? [{ heading: 'What was left out' }, { text: leftOut.join('\n') }] : []),
  ];
}

function sectionBlocks(section: Section): PdfBlock[] {
  const { chart, groupings, measures, groups } = section;
  if (groups.every(({ figures }) => figures.every(({ value, withheld }) => value === null && !withheld)))
    return [{ text: 'No data.' }];
  if (chart === 'matrix') return matrixBlocks(section);

  const rows = groups.slice(0, MOST_ROWS).map(({ labels, figures, signal }) => [
    ...labels.map((label) => (signal ? `${label}: ${signal.toLowerCase()}` : label)),
    ...measures.map((measure, index) => {
      const figure = figures[index];
      return figure ? `${formatValue(figure, measure)} ${formatFraction(figure)}` : '';
    }),
  ]);
  const table = { table: [[...groupings, ...measures].map(({ label }) => label), ...rows], firstColumnPt: 110 };
  const more =
    groups.length > MOST_ROWS ? [{ text: `The xlsx export has all ${formatNumber(groups.length)} rows.` }] : [];
  if (chart === 'table') return [table, ...more];
  if (chart === 'bars') return [barsOf(section), table, ...more];
  const signals = groups.flatMap(({ labels, signal }) => (signal ? `${labels.join()}: ${signal.toLowerCase()}.` : []));
  return [lineOf(section), ...(signals.length > 0 ? [{ text: signals.join(' ') }] : [])];
}

/** A wide matrix is cut into tables that fit the page. With a third grouping, there is a matrix for each of its groups. */
function matrixBlocks({ groupings, measures: [measure], groups }: Section): PdfBlock[] {
  const [down, across] = [(group: Group) => group.labels.at(-2) ?? '', (group: Group) => group.labels.at(-1) ?? ''];
  return [...groupBy(groups, ({ labels }) => labels.slice(0, -2).join())].flatMap(([part, own]) => {
    const columns = unique(own.map(across));
    if (groupings.at(-1)?.id === 'drug') columns.sort((a, b) => a.localeCompare(b));
    const most = columns.every(({ length }) => length <= 3) ? 12 : MOST_COLUMNS;
    const tables = Array.from({ length: Math.ceil(columns.length / most) }, (_, page) => {
      const shown = columns.slice(page * most, (page + 1) * most);
      const rows = [
        ...groupBy(
          own.filter((group) => shown.includes(across(group))),
          down,
        ),
      ].map(([label, cells]) => [
        label,
        ...shown.map((column) => {
          const { figures: [figure] = [], remark, isIntrinsic } = cells.find((cell) => across(cell) === column) ?? {};
          if (isIntrinsic) return 'R';
          if (!figure || !measure || (figure.value === null && !figure.withheld)) return '';
          const interval = figure.interval ? `\n${figure.interval.map((end) => formatNumber(end)).join('–')}` : '';
          return (
            formatValue(figure, measure) +
            (remark ? `\n${remark}` : '') +
            (figure.denominator ? `\nn = ${formatNumber(figure.denominator)}` : '') +
            interval
          );
        }),
      ]);
      return { table: [[groupings.at(-2)?.label ?? '', ...shown], ...rows], firstColumnPt: 85 };
    });
    return part ? [{ text: part }, ...tables] : tables;
  });
}
