import { Readable, pipeline } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { groupBy } from '#kernel';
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

export async function* readDelimited(source: FileSource, start: Buffer): AsyncIterable<string[]> {
  const encoding = await encodingOf(source, start);
  const delimiter = delimiterOf(iconv.decode(start, encoding));
  // A space before an opening quote would otherwise make the quote part of the cell.
  const parser = parse({ ...LENIENT, delimiter, ltrim: delimiter !== '\t' });
  // A failure anywhere destroys the parser, and so surfaces in the loop below.
  pipeline(Readable.from(source()), iconv.decodeStream(encoding), parser, () => undefined);
  try {
    yield* parser as AsyncIterable<string[]>;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw unreadable(`Row ${row} has a quotation mark that is never closed, or is over ${MAX_ROW_LENGTH} characters.`);
  }
}

async function encodingOf(source: FileSource, start: Buffer): Promise<'utf16' | 'utf8' | 'windows1252'> {
  const sample = start.subarray(0, 1000);
  const zeros = [0, 1].map((side) => sample.filter((byte, index) => byte === 0 && index % 2 === side).length);
  const hasMark = ['fffe', 'feff'].includes(start.toString('hex', 0, 2));
  if (hasMark || (Math.max(...zeros) > sample.length / 3 && Math.min(...zeros) < sample.length / 50)) return 'utf16';
  if (sample.includes(0)) throw unreadable('The file is not text or a workbook. Save it as CSV or xlsx and try again.');

  // One accented name on the last row decides it, so the whole file is checked.
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of source()) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return 'utf8';
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    return 'windows1252';
  }
}

/** The delimiter that cuts the most cells out of rows of equal width. */
function delimiterOf(sample: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parseAtOnce(sample, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    const byWidth = groupBy(rows, (row) => row.length);
    return Math.max(0, ...[...byWidth].map(([width, equal]) => (width - 1) * equal.length));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}
