import { isAscii } from 'node:buffer';
import { Readable, pipeline } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { groupBy } from '#kernel';
import { textOf, textStream } from '#platform/text';
import { unreadable, type FileSource } from './source.js';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROW_LENGTH = 100_000;
const SAMPLE_ROWS = 200;

const LENIENT: Options = {
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  max_record_size: MAX_ROW_LENGTH,
};

export async function openDelimited(source: FileSource, start: Buffer) {
  const opening = textOf(start);
  if (opening.slice(0, 1000).includes('\0'))
    throw unreadable('The file is not text or a workbook. Save it as CSV or xlsx and try again.');
  const delimiter = delimiterOf(opening);
  const sample = (await firstBeyondAscii(source)) ?? start;
  return { delimiter, rows: () => rowsOf(source, textStream(sample), delimiter) };
}

async function* rowsOf(source: FileSource, text: NodeJS.ReadWriteStream, delimiter: string): AsyncIterable<string[]> {
  // A space before an opening quote would otherwise make the quote part of the cell.
  const parser = parse({ ...LENIENT, delimiter, ltrim: delimiter !== '\t' });
  // A failure anywhere destroys the parser, and so surfaces in the loop below.
  pipeline(Readable.from(source()), text, parser, () => undefined);
  try {
    yield* parser as AsyncIterable<string[]>;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw unreadable(`Row ${row} has a quotation mark that is never closed, or is over ${MAX_ROW_LENGTH} characters.`);
  }
}

/** One accented name on the last row may be all that tells one character set from another. */
async function firstBeyondAscii(source: FileSource): Promise<Buffer | undefined> {
  for await (const chunk of source()) if (!isAscii(chunk)) return chunk;
  return undefined;
}

/** The delimiter that cuts the most cells out of rows of equal width. One that cuts every row alike comes first. */
function delimiterOf(sample: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parseAtOnce(sample, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    const byWidth = groupBy(rows, (row) => row.length);
    const cells = Math.max(0, ...[...byWidth].map(([width, equal]) => (width - 1) * equal.length));
    return cells > 0 && byWidth.size === 1 && rows.length > 1 ? sample.length + cells : cells;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}
