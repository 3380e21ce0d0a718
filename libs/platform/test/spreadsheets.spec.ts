import { zipSync } from 'fflate';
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

it("reads a workbook's text, numbers and dates as they are shown", async () => {
  const date = { value: new Date('2021-04-12T14:05:00Z'), format: 'dd/mm/yyyy hh:mm' };
  const workbook = await writeXlsxFile([['0012345', 0.1 + 0.2, date]]).toBuffer();
  expect(await read(workbook)).toEqual([['0012345', '0.3', '2021-04-12T14:05:00']]);
});

it.each([
  ['empty', ''],
  ['not text', new Uint8Array([0, 1, 2, 3, 0, 0, 255, 4, 9, 0, 0, 0, 1])],
  ['a PDF', '%PDF-1.7'],
  ['never closed', 'a,b\n"c,d\ne,f'],
  ['not an xlsx workbook', zipSync({ 'a.txt': new Uint8Array(10) })],
  ['60 MB unzipped', zipSync({ 'a.xml': new Uint8Array(61_000_000) }, { level: 1 })],
])('names the cause when it says "%s"', (cause, content) => expect(read(content)).rejects.toThrow(cause));
