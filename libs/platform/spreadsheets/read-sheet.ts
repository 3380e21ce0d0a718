import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Sheet } from '#kernel/tables';
import { openDelimited } from './delimited.js';
import { ZIP, readStart, unreadable, type FileSource } from './source.js';

const NOT_TABLES: [signature: RegExp, what: string][] = [
  [/^%PDF/, 'a PDF'],
  [/^\xd0\xcf.\xe0/s, 'an old or password-protected Excel workbook'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'a picture'],
  [/^.\x8b/s, 'a compressed archive'],
  [/^(\xef\xbb\xbf)?\s*<[!?a-z]/i, 'a web page or XML'],
];

const ROWS_BETWEEN_PAUSES = 200;

async function open(source: FileSource, sheetName?: string) {
  const start = await readStart(source, 64 * 1024);
  const signature = start.toString('latin1', 0, 256);
  if (start.length === 0) throw unreadable('The file is empty.');
  const [, what] = NOT_TABLES.find(([pattern]) => pattern.test(signature)) ?? [];
  if (what) throw unreadable(`The file is ${what}. Save it as CSV or xlsx and try again.`);
  if (!signature.startsWith(ZIP)) return openDelimited(source, start);
  const { openWorkbook } = await import('./workbook.js');
  return { delimiter: undefined, rows: await openWorkbook(source, sheetName) };
}

/**
 * The rows of a CSV, TSV or xlsx file, told apart by content. Every cell comes as text, so an identifier stays as
 * it was written. Blank rows are included, so the nth row is the one that a spreadsheet numbers n.
 */
export function readSheet(source: FileSource, sheetName?: string): Sheet {
  let opening: ReturnType<typeof open> | undefined;
  const sheet = {
    delimiter: undefined as string | undefined,
    async *[Symbol.asyncIterator]() {
      const { delimiter, rows } = await (opening ??= open(source, sheetName));
      sheet.delimiter = delimiter;
      let count = 0;
      for await (const row of rows()) {
        // Reading is all computation, and would otherwise keep live lists waiting.
        if (++count % ROWS_BETWEEN_PAUSES === 0) await yieldTurn();
        yield row;
      }
    },
  };
  return sheet;
}
