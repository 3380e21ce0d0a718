import { formatInstant, type Instant } from '#kernel';
import { writeCsv } from '#kernel/tables';
import { writePdf, type PdfBlock } from '#platform/pdf';
import type { FileFormat, Report } from '#reports/contract';
import { formatPeriod, formatScope, headlineSheet, measuresIn, sheetOf, type Cell } from '#reports/domain';
import { blocksOf, packBlocks } from './pdf-blocks.js';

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
  if (format === 'pdf') return exportAsPdf(report, imprint);
  if (format === 'xlsx')
    return {
      name: fileName(report.title, report, format),
      type: XLSX,
      content: await workbookOf(sheetsOf(report, imprint)),
    };
  const [first] = report.sections;
  return exportSheet(report, format, first ? sheetOf(first) : headlineSheet(report));
}

/** One table, and nothing else. */
export async function exportSheet(report: Report, format: 'csv' | 'xlsx', rows: Cell[][]) {
  const name = fileName(report.title, report, format);
  return format === 'csv'
    ? { name, type: 'text/csv; charset=utf-8', content: Buffer.from(writeCsv(rows)) }
    : { name, type: XLSX, content: await workbookOf([[report.title, rows]]) };
}

async function exportPdf(title: string, [first]: readonly Report[], blocks: PdfBlock[], imprint: Imprint) {
  const content = await writePdf({ title, footer: imprintOf(imprint), blocks });
  return { name: first ? fileName(title, first, 'pdf') : 'Reports.pdf', type: 'application/pdf', content };
}

export const exportAsPdf = (report: Report, imprint: Imprint) =>
  exportPdf(report.title, [report], blocksOf(report), imprint);

export const exportCommitteePack = (title: string, reports: readonly Report[], imprint: Imprint) =>
  exportPdf(title, reports, packBlocks(reports), imprint);

type Sheet = readonly [title: string, rows: Cell[][]];

function sheetsOf(report: Report, imprint: Imprint): Sheet[] {
  const method = [
    [report.title],
    [formatScope(report)],
    [`Period before: ${formatPeriod(report.before)}`],
    [imprintOf(imprint)],
    [],
    ...measuresIn(report).map(({ label, how }) => [label, how]),
    ...report.notes.map((note) => ['Note', note]),
    ...report.leftOut.map(({ reason, count }) => ['Left out', reason, count]),
  ];
  return [
    ...report.sections.map((section) => [section.title, sheetOf(section)] as const),
    ['Totals', headlineSheet(report)] as const,
    ['How it is counted', method] as const,
  ];
}

async function workbookOf(sheets: readonly Sheet[]): Promise<Buffer> {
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
