import { hasReferenceData, readReferenceJson } from '#testing/reference';
import { INSTRUMENTS, NO_DRAFTS, PROMPTS, answerItem, readWording, scoresOf, submit } from './index.js';

const allBut = (survey, ...missing) =>
  PROMPTS[survey].filter(({ item }) => !missing.includes(item)).map(({ item }) => ({ item, option: 2 }));

(hasReferenceData ? it : it.skip)('scores the reference cases', () => {
  const { cases } = readReferenceJson('calculators/surveys.json');
  expect(cases).toHaveLength(2);
  for (const { calculator, inputs, expected, tolerance } of cases) {
    const answers = Object.entries(inputs.answers).map(([item, option]) => ({ item: Number(item), option }));
    const scores = scoresOf(calculator === 'rand36' ? 'sf36' : 'whoqol', answers);
    expect(Object.keys(scores).sort()).toEqual(Object.keys(expected).sort());
    for (const name in expected) expect(Math.abs(scores[name] - expected[name])).toBeLessThan(tolerance.absolute);
  }
});

it('scores a WHOQOL domain only with enough of its items, and nothing with six missing', () => {
  expect(scoresOf('whoqol', allBut('whoqol', 10, 20, 8, 9))).toMatchObject({ social: 25, environment: 25 });
  expect(scoresOf('whoqol', allBut('whoqol', 10)).physical).toBeCloseTo((2 * 75 + 4 * 25) / 6);
  expect(scoresOf('whoqol', allBut('whoqol', 10, 15, 5, 6))).toMatchObject({ physical: null, psychological: null });
  expect(scoresOf('whoqol', allBut('whoqol', 1, 2, 8, 9, 10)).social).toBe(25);
  expect(scoresOf('whoqol', allBut('whoqol', 1, 2, 8, 9, 10, 5)).social).toBeNull();
});

it('scores a RAND scale from whichever items were answered', () => {
  expect(scoresOf('sf36', [{ item: 21, option: 2 }])).toMatchObject({ pain: 80, generalHealth: null });
});

it('refuses an answer that the question does not have, and an empty survey', () => {
  expect(() => answerItem(NO_DRAFTS, 'sf36', 13, 3)).toThrow('no such answer');
  expect(() => answerItem(NO_DRAFTS, 'whoqol', 27, 1)).toThrow('no such question');
  expect(() => submit(NO_DRAFTS, 'whoqol', false)).toThrow('at least one');
});

it.each(['whoqol', 'sf36'])('takes wording for %s only if it has the shape of the survey', async (survey) => {
  const header = ['item', 'question', ...[1, 2, 3, 4, 5, 6].map((number) => `option_${number}`)];
  const rowsOf = (questions) => questions.map(({ item, text, options }) => [String(item), text, ...options]);
  const licensed = PROMPTS[survey].map((question) => ({ ...question, text: `Licensed question ${question.item}` }));
  const rows = rowsOf(licensed);
  await expect(readWording(survey, [header, ...rowsOf(PROMPTS[survey])])).rejects.toThrow('stand-in prompts');
  expect(rows).toHaveLength(INSTRUMENTS[survey].itemCount);
  expect(await readWording(survey, [header, ...rows.toReversed()])).toEqual(licensed);
  await expect(readWording(survey, [header, ...rows.slice(1)])).rejects.toThrow('of the');
  await expect(readWording(survey, [header, ...rows, rows[0]])).rejects.toThrow('comes twice');
  await expect(readWording(survey, [header, rows[0].slice(0, -1)])).rejects.toThrow('needs options 1 to 5');
});
