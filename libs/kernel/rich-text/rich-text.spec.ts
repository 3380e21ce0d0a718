import { linesOf, plainTextOf, richText, tidyRichText } from '#kernel/rich-text';

const linked = (link) => ({ insert: 'a', attributes: { link } });

it.each([
  { insert: { video: 'https://example.org' } },
  { insert: 'a', attributes: { color: 'red' } },
  { insert: 'a'.repeat(20_001) },
  { retain: 1 },
  ...['javascript:alert(1)', ' javascript:alert(1)', 'data:text/html,a', '//example.org', '/\\example.org'].map(linked),
])('refuses op %#', (op) => expect(richText.safeParse({ ops: [op] }).success).toBe(false));

it('keeps the text and the allowed formats of a paste', () => {
  const pasted = [
    { insert: 'Dose\u0000', attributes: { bold: true, color: 'red', link: 'javascript:1' } },
    { insert: { image: 'x' } },
    { insert: '\n', attributes: { header: 4 } },
  ];
  expect(linesOf(richText.parse(tidyRichText(pasted)))).toEqual([
    { runs: [{ text: 'Dose', formats: { bold: true } }], formats: { header: 2 } },
  ]);
});

it.each([
  ['10', '9', '10⁹'],
  ['10', '-3 ', '10⁻³'],
  ['age', '0.5', 'age^(0.5)'],
  ['1', 'st', '1st'],
])('keeps the power in %s and %s as plain text', (number, power, plain) =>
  expect(plainTextOf({ ops: [{ insert: number }, { insert: power, attributes: { script: 'super' } }] })).toBe(plain),
);
