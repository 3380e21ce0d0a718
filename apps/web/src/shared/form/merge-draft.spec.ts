import fc from 'fast-check';
import { changedFacts, cleanDraft, follow, hasChanges, openClashes, settle } from './draft.js';
import { sideInWords } from './in-words.js';
import { mergeDraft } from './merge-draft.js';

const words = (text) => ({ ops: [{ insert: text }] });
const [a, b, c] = ['A', 'B', 'C'].map((drug) => ({ drug, dose: 40 }));
const dosed = (row, dose) => ({ ...row, dose });

describe('a merge', () => {
  it.each([
    [
      "keeps a colleague's dose",
      { dose: 40, note: '' },
      { dose: 40, note: 'x' },
      { dose: 20, note: '' },
      { dose: 20, note: 'x' },
    ],
    ['goes into groups', { p: { a: 1, b: 1 } }, { p: { a: 2, b: 1 } }, { p: { a: 1, b: 2 } }, { p: { a: 2, b: 2 } }],
    ['takes an emptied field for an untouched one', { a: null }, { a: '' }, { a: 'x' }, { a: 'x' }],
    ['keeps a field that I emptied', { a: 'x', b: 1 }, { a: '', b: 1 }, { a: 'x', b: 2 }, { a: '', b: 2 }],
    ['knows my own words once trimmed', { a: '' }, { a: 'x ' }, { a: 'x' }, { a: 'x ' }],
    ['joins ticks', { l: ['a', 'b'] }, { l: ['b', 'c'] }, { l: ['a', 'b', 'd'] }, { l: ['b', 'c', 'd'] }],
    [
      'changes two rows',
      { l: [a, b] },
      { l: [dosed(a, 1), b] },
      { l: [a, dosed(b, 2)] },
      { l: [dosed(a, 1), dosed(b, 2)] },
    ],
    [
      'keeps the order of changed rows',
      { l: [a, b] },
      { l: [a, dosed(b, 1)] },
      { l: [dosed(a, 2), b] },
      { l: [dosed(a, 2), dosed(b, 1)] },
    ],
    ['follows a row that moved', { l: [a, b, c] }, { l: [a, dosed(b, 1), c] }, { l: [b, c] }, { l: [dosed(b, 1), c] }],
  ])('%s', (_, base, mine, theirs, values) => expect(mergeDraft(base, mine, theirs)).toEqual({ values, clashes: [] }));

  it.each([
    ['one field', 40, 30, 20],
    ['a field that I emptied', 40, null, 20],
    ['one row', [a, b], [dosed(a, 1), b], [dosed(a, 2), b]],
    ['a row that they removed', [a, b], [dosed(a, 1), b], [b]],
    ['rows that are alike', [a, a], [a, dosed(a, 1)], [a]],
    ['a list that I put in another order', [a, b], [b, a], [a, b, c]],
    ['rich text', words('a'), words('ab'), words('ca')],
  ])('of %s is a clash, and keeps mine', (_, x, mine, theirs) =>
    expect(mergeDraft({ x }, { x: mine }, { x: theirs })).toEqual({ values: { x: mine }, clashes: [['x']] }),
  );

  it('never puts my dose with their unit', () =>
    expect(
      mergeDraft({ dose: 1, unit: 'mg' }, { dose: 500, unit: 'mg' }, { dose: 1, unit: 'g' }, [['dose', 'unit']]),
    ).toEqual({
      values: { dose: 500, unit: 'mg' },
      clashes: [['dose', 'unit']],
    }));

  it('loses no change of either side without a clash', () => {
    const list = fc.uniqueArray(fc.nat(6), { maxLength: 5 });
    const record = fc.record({ one: fc.nat(2), list });
    fc.assert(
      fc.property(record, record, record, (base, mine, theirs) => {
        const { values, clashes } = mergeDraft(base, mine, theirs);
        const facts = {
          one: ({ one }) => [one],
          list: ({ list }) => [0, 1, 2, 3, 4, 5, 6].map((n) => list.includes(n)),
        };
        for (const [name, of] of Object.entries(facts)) {
          if (clashes.flat().includes(name))
            expect([values[name]].flat()).toEqual(
              expect.arrayContaining([mine[name]].flat().filter((n) => ![base[name]].flat().includes(n))),
            );
          else
            for (const side of [mine, theirs])
              of(side).forEach((fact, at) => fact !== of(base)[at] && expect(of(values)[at]).toBe(fact));
        }
      }),
      { seed: 21, numRuns: 2000 },
    );
  });
});

describe('a draft', () => {
  const EDIT = { edits: {} };
  const clashing = follow({ ...cleanDraft({ dose: 40 }), mine: { dose: 30 } }, { dose: 20 }, EDIT);

  it('keeps a clash through later changes, and when the old value is typed back', () => {
    expect(openClashes(follow(clashing, { dose: 20, note: 'x' }, EDIT))).toEqual([['dose']]);
    expect(openClashes({ ...clashing, mine: { dose: 40 } })).toEqual([['dose']]);
    expect(openClashes({ ...clashing, mine: { dose: 20 } })).toEqual([]);
  });

  it('is settled either way, until they change the field again', () => {
    expect(hasChanges(settle(clashing, ['dose'], 'theirs'))).toBe(false);
    const kept = settle(clashing, ['dose'], 'mine');
    expect([kept.mine, openClashes(kept)]).toEqual([{ dose: 30 }, []]);
    expect(openClashes(follow(kept, { dose: 10 }, EDIT))).toEqual([['dose']]);
  });

  it('keeps the other rows of both sides, whichever way one row is settled', () => {
    const typed = { ...cleanDraft({ rows: [a, b, c] }), mine: { rows: [dosed(a, 1), dosed(b, 1), c] } };
    const draft = follow(typed, { rows: [a, dosed(b, 2), dosed(c, 2)] }, EDIT);
    const doses = (side) => settle(draft, ['rows'], side).mine.rows.map(({ drug, dose }) => drug + dose);
    expect(openClashes(draft)).toEqual([['rows']]);
    expect([doses('mine'), doses('theirs')]).toEqual([
      ['A1', 'B1', 'C2'],
      ['A1', 'B2', 'C2'],
    ]);
  });

  it('of an entry has no clash with new defaults', () =>
    expect(follow({ ...cleanDraft({ day: 1, by: 1 }), mine: { day: 5, by: 1 } }, { day: 2, by: 2 })).toMatchObject({
      mine: { day: 5, by: 2 },
      clashes: [],
    }));

  it('of a decision keeps the unit of the length that was typed', () => {
    const typed = { ...cleanDraft({ length: 28, unit: 'days' }), mine: { length: 7, unit: 'days' } };
    expect(follow(typed, { length: 2, unit: 'months' }, { together: [['length', 'unit']] }).mine).toEqual(typed.mine);
  });

  it('takes their dose with their days of the week, and none of mine', () => {
    const typed = { ...cleanDraft({ dose: 40, days: [0, 2, 4] }), mine: { dose: 40, days: [0, 3, 4, 6] } };
    const theirs = { dose: 80, days: [0, 1, 4] };
    const draft = follow(typed, theirs, { edits: {}, together: [['dose', 'days']] });
    expect(settle(draft, ['dose', 'days'], 'theirs').mine).toEqual(theirs);
  });

  it('of a decision names each fact that changed, came or went', () =>
    expect(changedFacts({ Drug: 'A', Cost: '1', Gone: 'x' }, { Drug: 'A', Cost: '2', New: 'y' })).toEqual([
      { label: 'Cost', was: '1', now: '2' },
      { label: 'Gone', was: 'x', now: '' },
      { label: 'New', was: '', now: 'y' },
    ]));
});

it('shows only the rows in which two lists differ', () => {
  expect(sideInWords([dosed(a, 1), b], [a, b])).toBe('Drug: A; Dose: 1');
  expect(sideInWords([b], [a, b])).toBe('Without:\nDrug: A; Dose: 40');
});
