import { inMemory } from './in-memory.js';
import { active, admit, at, begin, chart, dated, dose, doses, hand, order, rows, send, stamp } from './story.js';
import { bundle, local, said, stays, totals, upload, visit } from './story.js';

// Things that look like one and are two, and the reverse.

beforeEach(() => begin(inMemory));

const M = 'Meropenem,1,g,IV,Q8H';
const BY_HAND = { drugText: 'Meropenem', dose: '1', unit: 'g', route: 'IV', frequency: 'Q8H' };
const list = (...rows) =>
  upload('ward-list', 'patient_number,ward,admitted,drug,dose,unit,route,frequency,start', ...rows);
const orders = (...rows) =>
  upload('orders', 'patient_number,order_id,drug,dose,unit,route,frequency,start,stop,status', ...rows);
const staysFile = (...rows) => upload('stays', 'patient_number,admission_id,admitted,discharged,ward', ...rows);
const leave = (time, admitted) => send('ADT^A03', time, 'A', visit('North', admitted, { 45: stamp(time) }));
const firstKey = async () => (await chart()).orders[0].orderKey;
const then = (time, step) => async () => {
  await at(time);
  await step();
};
async function tell(steps) {
  for (const step of steps) await step();
}

it.each([
  [
    'an emergency episode that overlaps the admission',
    () => admit('4 14:00'),
    () => staysFile('A,E1,@4 08:00,@4 14:30,ED'),
  ],
  ['an emergency episode on the same day', () => admit('4 14:00'), () => staysFile('A,E1,@4,@4,ED')],
  [
    'a planned discharge that a later list outlasts',
    () => staysFile('A,V1,@1,@6,North'),
    then('8 09:00', () => list('A,North,@1')),
  ],
  [
    'a planned discharge that the next file blanks',
    () => staysFile('A,V1,@1,@6,North'),
    then('7 09:00', () => staysFile('A,V1,@1,,North')),
  ],
  [
    'a planned discharge that doses outlast',
    () => admit('1 08:00'),
    () => staysFile('A,V1,@1,@6,North'),
    then('8 09:00', () => dose('8 08:00')),
  ],
  [
    'a late A03 from before a readmission',
    () => admit('4 20:00'),
    then('5 19:00', () => list('A,North,@5 18:00')),
    () => leave('5 10:00', '4 20:00'),
  ],
  [
    'a discharge on the day that a later list gives',
    () => leave('5 10:00', '5 06:00'),
    then('7 09:00', () => list(`A,North,@5,${M},@6 18:30`)),
  ],
  ['a day stay beside an open one in a file', () => staysFile('A,,@5,@5,North', 'A,,@5,,North')],
])('keeps a patient in after %s', async (_, ...steps) => {
  await tell(steps);
  expect((await chart()).patient.placement?.ward).toBe('North');
});

it('keeps one stay when one ward drops a patient just before another lists them', async () => {
  await tell([
    () => list('A,North', 'B,North'),
    then('6 12:00', () => list('B,North')),
    then('6 12:05', () => list('A,South')),
  ]);
  expect([await rows(), (await stays()).length]).toEqual([['A South', 'B North'], 1]);
});

describe('one order is left running', () => {
  const change = (more) => async () =>
    hand('prescribe', 'A', { ...BY_HAND, replaces: await firstKey(), start: more && dated(more) });
  const completed = () => orders(`A,R0,${M},@1 09:00,,Completed`);
  const changed = () => order('5 14:00', { control: 'XO', start: '4 09:00', drug: 'Meropenem|2||g' });

  it.each([
    ['a change by hand to a listed order with no start', 1, () => list(`A,North,,${M}`), then('5 13:00', change())],
    ['a change by hand that keeps the start', 1, () => order('4 09:00'), change('@4 09:00')],
    ['an entry by hand beside an old course', 1, completed, then('5 13:00', () => hand('prescribe', 'A', BY_HAND))],
    ['a list with no start beside an old course', 1, () => list(`A,North,,${M}`), completed],
    ['a rechart within hours of a ceased order', 1, () => order('1 20:00'), completed],
    ['a cancelled duplicate', 1, () => order('4 09:00'), () => orders(`A,R2,${M},@4 09:30,,Cancelled`)],
    [
      'an entry by hand that has a later stop',
      1,
      () => order('4 09:00', { stop: '5 18:00' }),
      () => hand('prescribe', 'A', { ...BY_HAND, stop: dated('@10') }),
      () => at('6 09:00'),
    ],
    [
      'an entry by hand with only the name',
      1,
      () => order('4 09:00'),
      () => hand('prescribe', 'A', { drugText: 'Meropenem' }),
    ],
    [
      'a change in place that a list with no start missed',
      2,
      () => order('4 09:00'),
      () => list(`A,North,,${M}`),
      then('5 14:00', changed),
    ],
    [
      "a list's change to a file's order",
      2,
      () => orders(`A,X1,${M},@4 09:00`),
      then('5 13:00', () => list(`A,North,,${M},@4 09:00`)),
      then('7 09:00', () => list('A,North,,Meropenem,2,g,IV,Q8H,@4 09:00')),
    ],
  ])('after %s', async (_, grams, ...steps) => {
    await tell([() => admit('1 08:00'), ...steps]);
    expect(await active()).toEqual([`Meropenem ${grams}`]);
  });
});

it.each([
  [
    'a load, and a list that only names the drug',
    () => order('5 09:00', { often: 'ONCE', stop: '5 11:00' }),
    () => list('A,North,,Meropenem,,,,,@5'),
  ],
  [
    'modified and immediate release',
    () => order('4 09:00', { drug: 'Oxycodone MR|10||mg', often: 'BD' }),
    () => orders('A,X2,Oxycodone,5,mg,,QID,@4 09:00'),
  ],
  [
    'a fluid with and without an additive',
    () => order('4 09:00', { drug: 'Sodium chloride 0.9%|1||L' }),
    () => orders('A,X2,Sodium chloride 0.9% with potassium,1,L,IV,Q8H,@4 09:00'),
  ],
  [
    'two drugs that two files both number 1',
    () => orders(`A,1,${M},@5 09:00`),
    then('5 13:00', () => orders('A,1,Vancomycin,1,g,IV,Q12H,@5 10:00')),
  ],
])('keeps apart %s', async (_, ...steps) => {
  await tell(steps);
  expect((await chart()).orders).toHaveLength(2);
});

it.each([
  [2, 'glucose of two strengths', () => dose('5 08:00', 'Glucose 5%|100|mL'), 'A,Glucose 50%,50,mL,IV,@5 08:00,Given'],
  [
    1,
    'an error in another amount',
    () => dose('5 08:00', 'Meropenem|2|g'),
    'A,Meropenem,1,g,IV,@5 08:00,Entered in error',
  ],
  [1, 'the time due beside the time given', () => dose('5 08:03'), 'A,Meropenem,1,g,IV,@5 08:00,Given'],
  [2, 'doses an hour apart', () => dose('5 09:00'), 'A,Meropenem,1,g,IV,@5 08:00,Given'],
])('counts %i for %s', async (count, _, feed, row) => {
  await tell([feed, () => doses(row)]);
  expect((await chart()).administrations).toHaveLength(count);
});

it('counts a listed order until a file says that it was ceased', async () => {
  await tell([() => list(`A,North,@1,${M},@2 09:00`), then('8 15:00', () => orders(`A,X1,${M},@2 09:00,,Ceased`))]);
  expect([await active('8 14:00'), (await totals()).orderedDays]).toEqual([[], 7]);
});

it("counts a list's new dose only from when it was listed", async () => {
  await tell([
    () => list(`A,North,@1,${M},@1 00:00`),
    then('10 00:00', () => list('A,North,@1,Meropenem,2,g,IV,Q8H,@1 00:00')),
  ]);
  expect((await totals()).orderedDdd).toBeCloseTo(9 + 2);
});

it.each([
  [/has this patient on South, but may be older/, () => hand('move', 'A', { ward: 'ICU' }), () => list('A,South,@1')],
  [/A death is recorded/, () => hand('discharge', 'A', { died: true }), () => list('A,North,@7')],
  [
    /ended on .* still has it. It is shown as ended/,
    async () => hand('cease', 'A', { orderKey: await firstKey() }),
    () => list(`A,North,@1,${M},@4`),
  ],
  [
    /ended on .* still has it. It is shown as ended/,
    () => order('4 09:00', { stop: '6 08:00' }),
    () => list(`A,North,@1,${M},@4`),
  ],
  [
    /ended on .* still has it. It is shown as active/,
    () => orders(`A,X1,${M},@4 09:00,,Cancelled`),
    () => list(`A,North,@1,${M},@4`),
  ],
  [
    /^A file discharged this patient .* a later ward list has them/,
    () => staysFile('A,V1,@1,@4,North'),
    () => list(`A,North,@1,${M},@4`),
  ],
])('says %s of a list that comes days later', async (words, first, later) => {
  await tell([() => list(`A,North,@1,${M},@4`), then('5 13:00', first), then('8 09:00', later)]);
  expect((await chart()).disagreements).toMatchObject([{ text: expect.stringMatching(words) }]);
});

describe('an allergy', () => {
  const listed = (ward, words) => () => upload('ward-list', 'patient_number,ward,allergies', `A,${ward},${words}`);
  const admitted = (allergies) => () => hand('admit', 'A', { ward: 'North', allergies });

  it.each([
    ['an admission by hand with another', admitted([{ substance: 'Codeine', reaction: null }]), true],
    ['an admission by hand with none known', admitted([]), true],
    ["another ward's none known", listed('South', 'NKDA'), true],
    ['"See chart"', listed('North', 'See chart'), true],
    ["its own list's correction", listed('North', 'Codeine'), false],
  ])('after %s', async (_, step, stands) => {
    await tell([listed('North', 'Penicillin (anaphylaxis)'), then('6 12:00', step)]);
    expect((await chart()).patient.allergies.some(({ substance }) => substance === 'Penicillin')).toBe(stands);
  });
});

it("undoes a death that was added to a feed's discharge, and leaves the discharge", async () => {
  await tell([
    () => leave('4 10:00', '1 08:00'),
    () => hand('discharge', 'A', { died: true }),
    then('5 13:00', () => hand('discharge', 'A', { undo: true })),
  ]);
  expect([(await chart()).stays[0].died, await stays()]).toEqual([false, ['1 08:00 to 4 10:00']]);
});

it('ends a running FHIR order when it is first sent as stopped, though no time is given', async () => {
  const request = {
    resourceType: 'MedicationRequest',
    id: 'r',
    intent: 'order',
    authoredOn: local('4 09:00').toISO(),
    subject: { identifier: { value: 'A' } },
    medicationCodeableConcept: { text: 'Meropenem' },
  };
  const sent = (status) => () => bundle({ ...request, status });
  await tell([sent('active'), then('8 10:00', sent('stopped')), then('9 10:00', sent('stopped'))]);
  expect(said((await chart()).orders[0].endedAt)).toBe('8 10:00');
});

describe('a file with only days, after a discharge on that day', () => {
  const told = (ward) =>
    tell([
      () => admit('5 06:00'),
      () => leave('5 10:00', '5 06:00'),
      then('6 09:00', () => staysFile(`A,V2,@5,,${ward}`)),
    ]);

  it('readmits to another ward', async () => {
    await told('South');
    expect(await rows()).toEqual(['A South']);
  });

  it('is put to a person if it names the same ward', async () => {
    await told('North');
    expect((await chart()).disagreements).toMatchObject([
      { text: expect.stringMatching(/^A file has this patient in/) },
    ]);
  });
});

it("puts to a person a file's antimicrobial with no stop from long before the admission", async () => {
  await tell([
    () => orders(`A,X1,${M},1/1/2030 09:00`, 'A,X2,Warfarin,5,mg,PO,daily,1/1/2030 09:00'),
    () => admit('5 11:00'),
  ]);
  expect((await chart()).disagreements).toMatchObject([{ text: expect.stringMatching(/^Only a file has Meropenem/) }]);
});
