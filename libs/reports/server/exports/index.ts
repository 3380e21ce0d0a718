import { formatInstant, type Instant } from '#kernel';
import { writeCsv } from '#kernel/tables';
import { writePdf } from '#platform/pdf';
import type { FileFormat, Report } from '#reports/contract';
import { formatPeriod, formatScope, headlineSheet, measuresIn, sheetOf } from '#reports/domain';
import { blocksOf } from './pdf-blocks.js';

/** The health service, and when the file was made. */
interface Imprint {
  readonly name: string;
  readonly timeZone: string;
  readonly now: Instant;
}

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const imprintOf = ({ name, now, timeZone }: Imprint) => `${name} · made ${formatInstant(now, timeZone)}`;

function fileName(title: string, { from, to }: Report, format: FileFormat) {
  return `${title.replace(/[^\p{L}\d -]/gu, '').trim()} ${from} to ${to}.${format}`;
}

/** CSV holds the first table. A workbook and a PDF hold every table, and how each measure is counted. */
export async function exportReport(report: Report, format: FileFormat, imprint: Imprint) {
  if (format === 'pdf') return exportPack(report.title, [report], imprint);
  const name = fileName(report.title, report, format);
  const [first] = report.sections;
  if (format === 'xlsx') return { name, type: XLSX, content: await workbookOf(report, imprint) };
  return {
    name,
    type: 'text/csv; charset=utf-8',
    content: Buffer.from(writeCsv(first ? sheetOf(first) : headlineSheet(report))),
  };
}

export async function exportPack(title: string, reports: readonly Report[], imprint: Imprint) {
  const [first, second] = reports;
  const contents = reports.map((report) => [report.title, report.question, formatPeriod(report)]);
  const blocks = second
    ? [
        { table: [['Report', 'Question', 'Period'], ...contents] },
        ...reports.flatMap((report) => [{ chapter: report.title }, ...blocksOf(report)]),
      ]
    : reports.flatMap(blocksOf);
  const content = await writePdf({ title, footer: imprintOf(imprint), blocks });
  return { name: first ? fileName(title, first, 'pdf') : 'Reports.pdf', type: 'application/pdf', content };
}

async function workbookOf(report: Report, imprint: Imprint): Promise<Buffer> {
  const method = [
    ...[
      [report.title],
      [formatScope(report)],
      [`Period before: ${formatPeriod(report.before)}`],
      [imprintOf(imprint)],
      [],
    ],
    ...measuresIn(report).map(({ label, how }) => [label, how]),
    ...report.notes.map((note) => ['Note', note]),
    ...report.leftOut.map(({ reason, count }) => ['Left out', reason, count]),
  ];
  const sheets = [
    ...report.sections.map((section) => [section.title, sheetOf(section)] as const),
    ['Totals', headlineSheet(report)] as const,
    ['How it is counted', method] as const,
  ];
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  return writeXlsxFile(
    sheets.map(([title, rows], index) => ({
      // Excel limits a sheet's name to 31 characters, forbids some, and wants each to differ.
      sheet: `${index + 1} ${title.replace(/[^\p{L}\d ]/gu, '')}`.slice(0, 31).trim(),
      // A cell is typed as text or as a number, and never as a formula.
      data: rows.map((cells, row) =>
        cells.map((value) =>
          value === null
            ? null
            : {
                value,
                type: typeof value === 'number' ? Number : String,
                ...(row === 0 && { fontWeight: 'bold' as const }),
              },
        ),
      ),
      columns: Array.from({ length: Math.max(rows[0]?.length ?? 0, 3) }, () => ({ width: 26 })),
      stickyRowsCount: 1,
    })),
  ).toBuffer();
}
