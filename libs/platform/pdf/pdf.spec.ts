import { inflateSync } from 'node:zlib';
import { writePdf } from './index.js';
import { printable } from './printable.js';

/** The letters that a PDF's fonts have a shape for. One that a font lacks is not in its map. */
function lettersIn(pdf) {
  const streams = [...pdf.toString('latin1').matchAll(/stream\n(.*?)\nendstream/gs)];
  const maps = streams
    .map(([, packed]) => inflateSync(Buffer.from(packed, 'latin1')).toString())
    .filter((text) => text.includes('beginbfrange'));
  return maps.flatMap((map) =>
    [...map.matchAll(/<([\da-f]{4})>/g)].map(([, code]) => String.fromCharCode(parseInt(code, 16))),
  );
}

it.each([
  ['a heading', (words) => ({ heading: words })],
  ['a paragraph', (words) => ({ text: words })],
  ['a table', (words) => ({ table: [[words]] })],
  ['a drawing', (words) => ({ heightPt: 20, draw: ({ write }, { left, top }) => write(words, left, top) })],
])('prints Greek, accents and powers in %s', async (_, blockOf) => {
  const words = 'βŁ⁹⁻₂≥→ễāЖ⅓µμ';
  const letters = lettersIn(await writePdf({ title: 'Title', footer: '', blocks: [blockOf(`${words}王`)] }));
  expect(letters).toEqual(expect.arrayContaining([...words]));
  expect(letters).not.toContain('王');
});

it("cuts no word off a table's cell", async () => {
  const rows = Array.from({ length: 200 }, (_, n) => [
    `Give ${n * 25} mg To Ward`,
    `${(n * 1.7).toFixed(1)} (${n}/501)`,
  ]);
  const table = [['Team', 'Rate'], ['Rural medicine', '97.8 (49/501)'], ...rows];
  const letters = lettersIn(await writePdf({ title: 'Title', footer: '', blocks: [{ table }] }));
  expect(letters).toContain('R');
  expect(letters).not.toContain('…');
});

it.each([
  ['5 ㎎ or 50 ㎍ in 1 ㎡', '5 mg or 50 μg in 1 m^2'],
  ['Zoe\u0308\t10⁹/L\r\n', 'Zoë 10⁹/L\n'],
])('prints "%s" as "%s"', (text, printed) => expect(printable(text)).toBe(printed));
