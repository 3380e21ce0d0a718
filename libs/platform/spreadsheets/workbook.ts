import { Unzip, UnzipInflate } from 'fflate';
import { Refusal } from '#kernel';
import { readStart, unreadable, type FileSource } from './source.js';

// A workbook is read in memory, so it has tighter limits than text.
const MAX_BYTES = 10_000_000;
const MAX_UNZIPPED_BYTES = 60_000_000;
const SLICE_BYTES = 16 * 1024;

const tooLarge = () =>
  new Refusal('TOO_LARGE', 'The workbook is over 10 MB, or over 60 MB unzipped. Save it as CSV and try again.', 413);

/** The rows of the named sheet, or of a workbook's only sheet that has any. */
export async function readWorkbook(source: FileSource, sheetName?: string): Promise<string[][]> {
  const bytes = await readStart(source, MAX_BYTES + 1);
  if (bytes.length > MAX_BYTES) throw tooLarge();

  const sheets = await parseWorkbook(bytes);
  const filled = sheets.filter(({ data }) => data.length > 0);
  const names = filled.map(({ sheet }) => sheet).join(', ');
  const chosen = sheetName ? filled.find(({ sheet }) => sheet.toLowerCase() === sheetName.toLowerCase()) : filled[0];
  if (sheetName && !chosen) throw unreadable(`The workbook has no such sheet with data. It has ${names}.`);
  if (!sheetName && filled.length > 1) {
    throw unreadable(
      `The workbook has more than one sheet with data (${names}). Name the sheet, or save it by itself.`,
    );
  }
  return (chosen?.data ?? []).map((row) => row.map(asText));
}

async function parseWorkbook(bytes: Buffer) {
  const { default: readXlsxFile } = await import('read-excel-file/node');
  try {
    refuseIfItSwells(bytes);
    return await readXlsxFile(bytes, { parseNumber: numberAsShown });
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : unreadable('The file is damaged, or is a zip file but not an xlsx workbook.');
  }
}

/** Counts what really comes out, because the sizes that a zip file declares can be wrong. */
function refuseIfItSwells(bytes: Buffer): void {
  let unzipped = 0;
  const unzip = new Unzip((entry) => {
    entry.ondata = (error, data) => {
      if (error) throw error;
      unzipped += data.length;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let offset = 0; offset < bytes.length; offset += SLICE_BYTES) {
    unzip.push(bytes.subarray(offset, offset + SLICE_BYTES), offset + SLICE_BYTES >= bytes.length);
    if (unzipped > MAX_UNZIPPED_BYTES) throw tooLarge();
  }
}

/** Excel stores 0.3 as 0.29999999999999999, and shows 15 digits. Whole numbers are left exactly as stored. */
const numberAsShown = (stored: string) =>
  /^\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));

function asText(cell: unknown): string {
  if (!(cell instanceof Date)) return String((cell as string | boolean | null) ?? '');
  // A workbook's dates are wall-clock times, which the library hands over as if they were in UTC.
  const write = (ms: number) =>
    new Date(Math.round(ms / 1000) * 1000).toISOString().slice(0, 19).replace('T00:00:00', '');
  const text = write(cell.getTime());
  if (text >= '1900-03') return text;
  // Day 0 is a time with no date. Excel also counts a 29 February 1900, so the days before that come out one early.
  if (text < '1899-12-31') return cell.toISOString().slice(11, 19);
  return text.startsWith('1900-02-28') ? text.replace('-28', '-29') : write(cell.getTime() + 86_400_000);
}
