import { readDelimited } from './delimited.js';
import { readStart, unreadable, type FileSource } from './source.js';
import { readWorkbook } from './workbook.js';

const NOT_TABLES: [signature: RegExp, what: string][] = [
  [/^%PDF/, 'a PDF'],
  [/^\xd0\xcf.\xe0/s, 'an old or password-protected Excel workbook'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'a picture'],
  [/^.\x8b/s, 'a compressed archive'],
  [/^(\xef\xbb\xbf)?\s*<[!?a-z]/i, 'a web page or XML'],
];

/**
 * The rows of a CSV, TSV or xlsx file, told apart by content. Every cell comes as text, so an identifier stays as
 * it was written. Blank rows are included, so the nth row is the one that a spreadsheet numbers n.
 */
export async function* readSheet(source: FileSource, sheetName?: string): AsyncIterable<string[]> {
  const start = await readStart(source, 64 * 1024);
  const signature = start.toString('latin1', 0, 256);
  if (start.length === 0) throw unreadable('The file is empty.');
  const [, what] = NOT_TABLES.find(([pattern]) => pattern.test(signature)) ?? [];
  if (what) throw unreadable(`The file is ${what}. Save it as CSV or xlsx and try again.`);

  yield* signature.startsWith('PK\x03\x04') ? await readWorkbook(source, sheetName) : readDelimited(source, start);
}
