import { Readable } from 'node:stream';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import writeXlsxFile from 'write-excel-file/node';
import { readSheet } from '#platform/spreadsheets';
import { textOf } from '#platform/text';

async function read(content) {
  const rows = [];
  const source = async function* () {
    const bytes = Buffer.from(content);
    for (let at = 0; at < bytes.length; at += 100_000) yield bytes.subarray(at, at + 100_000);
  };
  for await (const row of readSheet(source)) rows.push(row);
  return rows;
}

const ROWS = [
  ['number', 'name'],
  ['0012345', 'Zoë'],
  ['8E5544', 'Renée'],
];
const written = (delimiter = ',', newline = '\n') => ROWS.map((row) => row.join(delimiter)).join(newline);

it.each([
  ['commas', written()],
  ['semicolons and CRLF', written(';', '\r\n')],
  ['tabs and CR', written('\t', '\r')],
  ['a byte-order mark', `\ufeff${written()}`],
  ['UTF-16', iconv.encode(written('\t'), 'utf16le', { addBOM: true })],
  ['UTF-16 with no mark', iconv.encode(written(), 'utf16be')],
  ['Windows-1252', iconv.encode(written(), 'windows1252')],
])('reads text with %s', async (_, content) => expect(await read(content)).toEqual(ROWS));

it.each(['utf8', 'windows1252'])('reads %s whose only accent is on the last row', async (charset) => {
  const rows = await read(iconv.encode(`${`1,${'plain'.repeat(100)}\n`.repeat(1000)}2,Zoë µ\n`, charset));
  expect(rows.at(-1)).toEqual(['2', 'Zoë µ']);
});

it('believes a declared character set', () =>
  expect(textOf(iconv.encode('Łukasz', 'iso-8859-2'), 'iso-8859-2')).toBe('Łukasz'));

it.each([
  ['0012345', undefined, '0012345'],
  [0.1 + 0.2, undefined, '0.3'],
  [new Date('2021-04-12T14:05:00Z'), 'dd/mm/yyyy hh:mm', '2021-04-12T14:05:00'],
  [new Date('2026-08-05T00:00:00Z'), 'dd/mm/yyyy hh:mm', '2026-08-05T00:00:00'],
  [new Date('2026-08-05T00:00:00Z'), 'dd/mm/yyyy', '2026-08-05'],
  [new Date('2026-08-05T08:00:00Z'), 'dd/mm/yyyy', '2026-08-05T08:00:00'],
  [0, 'hh:mm', '00:00:00'],
  [2958465.99999997, 'dd/mm/yyyy', '9999-12-31T23:59:59'],
  [0, 'dd/mm/yyyy', '1900-01-00T00:00:00'],
  [1 / 3, 'h:mm AM/PM', '08:00:00'],
  [0.95, '0%', '95%'],
  [0.073, '0%', '7.3%'],
  [95, '0"%"', '95'],
  [12345, '0000000', '0012345'],
  [12345, '"A"0000000', 'A0012345'],
  [1250, '#,##0', '1250'],
  [0.004, '0.00', '0.004'],
  [1.5, '00', '1.5'],
])('reads the cell %s in the format %s as %s', async (value, format, text) =>
  expect(await read(await writeXlsxFile([[{ value, format }]]).toBuffer())).toEqual([[text]]),
);

const plainWorkbook = unzipSync(await writeXlsxFile([['a']]).toBuffer());
const workbookOf = (rows) =>
  zipSync({
    ...plainWorkbook,
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });

it('spends next to nothing on a stray cell at XFD10000', async () => {
  const rows = await read(
    workbookOf('<row r="1"><c r="A1"><v>1</v></c></row><row r="10000"><c r="XFD10000"><v>2</v></c></row>'),
  );
  expect([rows.length, rows[0], rows.at(-1).at(-1), rows.flat().length]).toEqual([10_000, ['1'], '2', 1002]);
});

it('gives the first rows of a sheet before it has read the last', async () => {
  const workbook = Buffer.from(workbookOf(`${'<row><c><v>1</v></c></row>'.repeat(10_000)}<row></broken>`));
  const rows = readSheet(() => Readable.from([workbook]))[Symbol.asyncIterator]();
  expect((await rows.next()).value).toEqual(['1']);
  await rows.return();
  await expect(read(workbook)).rejects.toThrow('damaged');
});

it.each([
  ['empty', ''],
  ['not text', new Uint8Array([0, 1, 2, 3, 0, 0, 255, 4, 9, 0, 0, 0, 1])],
  ['a PDF', '%PDF-1.7'],
  ['never closed', 'a,b\n"c,d\ne,f'],
  ['not an xlsx workbook', zipSync({ 'a.txt': new Uint8Array(10) })],
  ['B1 was never worked out', workbookOf('<row><c r="B1"><f>A1*2</f></c></row>')],
  ['over 1,000 columns', workbookOf(`<row>${'<c><v>1</v></c>'.repeat(1002)}</row>`)],
  ['more rows than Excel allows', workbookOf('<row r="99999999999"><c><v>1</v></c></row>')],
  ['damaged', workbookOf(`<row><c><v>${'1'.repeat(1_100_000)}</v></c></row>`)],
  ['is damaged', workbookOf(`${'<a>'.repeat(200)}${'</a>'.repeat(200)}`)],
])('names the cause when it says "%s"', (cause, content) => expect(read(content)).rejects.toThrow(cause));
