import { readWardList } from '#intake/domain';
import { keyOf } from '#patients/domain';
import { afterFiles, opened, rowsOf, statementOf, valuesOf } from '../../test/rows.js';

const AT = '2026-08-02 08:00';

describe('doses', () => {
  const file = (...rows) => ['patient_number,drug,dose,given,status', ...rows.map((row) => `A,Meropenem,${row}`)];
  const stateOf = ({ dose, inError, notGiven }) => `${dose} ${inError ? 'in error' : (notGiven ?? 'given')}`;
  const after = async (...files) => (await afterFiles('administrations', files)).values.map(stateOf).sort();

  it.each([
    'Held',
    'On hold',
    'MAR Hold',
    'Declined',
    'Due',
    'Scheduled',
    'Pending',
    'Fasting',
    'Absent',
    'Not available',
    'not-done',
    'Not given - patient asleep',
    'Withheld (low BP)',
  ])('keeps a dose that is %s as not given, with those words', async (words) =>
    expect(await valuesOf('administrations', file(`1,${AT},${words}`))).toMatchObject([{ notGiven: words }]),
  );

  it.each(['Given', 'ADMINISTERED', 'Given (late)', 'completed', ''])('takes "%s" as given', async (words) =>
    expect(await after(file(`1,${AT},${words}`))).toEqual(['1 given']),
  );

  it.each(['Banana', 'Stopped', 'N/A', 'Given - vomited', 'Refused / given'])(
    'refuses the row of "%s"',
    async (words) =>
      expect(await rowsOf('administrations', file(`1,${AT},${words}`))).toMatchObject([{ row: 2, column: 'status' }]),
  );

  it("lets a health service's own words add to the common ones, and outrank them", async () => {
    const statusWords = [
      { of: 'dose', word: 'code 4', meaning: 'notGiven' },
      { of: 'dose', word: 'Pending', meaning: 'given' },
      { of: 'order', word: 'W', meaning: 'ended' },
    ];
    const rows = await rowsOf('administrations', file(`1,${AT},Code-4`, `1,${AT},pending`, `1,${AT},W`), {
      statusWords,
    });
    expect(rows.map((row) => row.status?.meaning ?? row.column)).toEqual(['notGiven', 'given', 'status']);
  });

  it('adds the reason from its own column', async () => {
    const lines = ['patient_number,drug,given,status,reason not given', `A,Meropenem,${AT},Held,No line`];
    expect(await valuesOf('administrations', lines)).toMatchObject([{ notGiven: 'Held: No line' }]);
  });

  it.each([
    ['dose,reason_not_given', '1,Refused', 'Not given: Refused'],
    ['dose,reason_not_given', '1,N/A', undefined],
    ['dose,status', 'Held,', 'Held'],
    ['dose,Action', '1,Held', 'Held'],
  ])('reads %s of %s', async (header, cells, notGiven) => {
    const lines = [`patient_number,drug,Admin Date,Admin Time,${header}`, `A,Meropenem,2026-08-02,08:00,${cells}`];
    const [dose] = await valuesOf('administrations', lines);
    expect([dose.given.hasTime, dose.notGiven]).toEqual([true, notGiven]);
  });

  const [given, error, other] = [`2,${AT},Given`, `2,${AT},Entered in error`, `1,${AT},Given`];
  it.each([
    [[[given, error]], ['2 in error']],
    [[[error, given]], ['2 in error']],
    [[[given], [error]], ['2 in error']],
    [[[given], [`,${AT},Given - in error`]], ['2 in error']],
    [[[error, other]], ['1 given', '2 in error']],
    [
      [[given, other], [error]],
      ['1 given', '2 in error'],
    ],
    [
      [[other], [error]],
      ['1 given', '2 in error'],
    ],
    [[[`2,${AT},Due`, given]], ['2 given']],
    [[[`2,${AT},Due`], [given]], ['2 given']],
    [
      [['2,2026-08-02,', '2,2026-08-02,'], ['2,2026-08-02,Void']],
      ['2 given', '2 in error'],
    ],
  ])('reads the files %j as %j, and the last one again as nothing new', async (rows, states) => {
    const files = rows.map((each) => file(...each));
    expect(await after(...files)).toEqual(states);
    expect((await afterFiles('administrations', [...files, files.at(-1)])).recorded).toBe(0);
  });

  it.each([
    ['2026-10-04 02:30', '2026-10-04 03:30', ['2026-10-03T16:30:00.000Z', '2026-10-03T16:30:00.000Z']],
    ['2026-04-05 02:30', '2026-04-05 02:30', ['2026-04-04T15:30:00.000Z', '2026-04-04T16:30:00.000Z']],
    ['2026-04-05 03:30', '2026-04-05 03:30', ['2026-04-04T17:30:00.000Z']],
  ])('in Sydney, reads doses at %s and %s as %j, however often they come', async (first, second, times) => {
    const [lines, sydney] = [file(`1,${first},`, `1,${second},`), { timeZone: 'Australia/Sydney' }];
    const { values, recorded } = await afterFiles('administrations', [lines, lines], sydney);
    expect([values.map(({ given }) => given), recorded]).toEqual([times.map((at) => ({ at, hasTime: true })), 0]);
  });

  it.each(['Given', 'Held', 'Cancelled'])(
    'files a dose that is %s under the key that format 1 gave it',
    async (words) =>
      expect((await statementOf('administrations', file(`1,${AT},${words}`))).reports).toMatchObject([
        { key: keyOf('Meropenem', null, '2026-08-02T08:00:00.000Z') },
      ]),
  );
});

describe('orders', () => {
  const file = (...rows) => [
    'patient_number,ward,order_id,start,drug,stop,status',
    ...rows.map((row) => `A,North,7,${AT},${row}`),
  ];
  const marksOf = ({ hasEnded, inError }) => (inError ? 'in error' : hasEnded ? 'ended' : 'as written');

  it.each([
    ...['Ceased', 'Discontinued', 'Stopped', 'Completed', 'D/C'].map((words) => [[`,${words}`], 'ended']),
    [['2026-08-05,Ceased'], 'as written'],
    [['2027-08-05,Ceased'], 'ended'],
    [[',On hold'], 'as written'],
    [[',Cancelled'], 'in error'],
    [[',Active', ',Ceased'], 'ended'],
    [[',Ceased', ',Active'], 'ended'],
    [[',Entered in error', ',Active'], 'in error'],
  ])('reads %j as %s, in a history and on a ward list', async (rows, marks) => {
    const lines = file(...rows.map((row) => `Meropenem,${row}`));
    const { entries } = await readWardList(...opened('ward-list', lines));
    expect([(await valuesOf('orders', lines)).map(marksOf), entries[0].orders.map(marksOf)]).toEqual([
      [marks],
      [marks],
    ]);
  });

  it('takes an order back by its id, however its drug is written', async () => {
    const { values } = await afterFiles('orders', [file('Meropenem,,Active'), file('Merrem,,Cancelled')]);
    expect(values.map(marksOf)).toEqual(['in error']);
  });

  it('refuses an unknown word', async () =>
    expect(await rowsOf('orders', file('Meropenem,,Banana'))).toMatchObject([{ column: 'status' }]));
});

describe('results', () => {
  const file = (...rows) => [
    'patient_number,test,unit,taken,value,status',
    ...rows.map((row) => `A,Creatinine,umol/L,${AT},${row}`),
  ];

  it.each([
    [[['90,Preliminary']], ['90']],
    [[['90,Final', '190,Corrected']], ['190']],
    [[['90,Final', '190,Final']], ['190', '90']],
    [[['90,Final'], [',Pending']], ['90']],
    [[['90,Final'], ['Pending,']], ['90']],
    [[['90,Final'], [',Cancelled']], []],
    [[['90,Final', ',Cancelled']], ['90']],
    [[['90,Entered in error', '90,Final', '190,Final']], ['190']],
  ])('reads the files %j as %j', async (rows, amounts) => {
    const { values } = await afterFiles(
      'results',
      rows.map((each) => file(...each)),
    );
    expect(values.filter(({ inError }) => !inError).map(({ amount }) => amount)).toEqual(amounts);
  });

  it('refuses an unknown word, and a final result with no value', async () =>
    expect(await rowsOf('results', file('90,Banana', ',Final'))).toMatchObject([
      { column: 'status' },
      { column: 'value' },
    ]));

  it("keeps a drain's creatinine apart from the blood's", async () => {
    const lines = ['patient_number,test,unit,taken,value,specimen', `A,Creatinine,umol/L,${AT},850,Drain fluid`];
    expect(await valuesOf('results', lines)).toMatchObject([{ specimen: 'Drain fluid' }]);
  });
});

describe('cultures', () => {
  const file = (...rows) => [
    'patient_number,collected,specimen,organism,status',
    ...rows.map((row) => `A,${AT},Blood,${row}`),
  ];
  const stateOf = ({ inError, isPending, isFinal, isolates }) =>
    inError
      ? 'in error'
      : isPending
        ? 'pending'
        : `${isFinal ? 'final' : 'so far'} ${isolates.map((each) => each.organismText)}`.trim();

  it.each([
    [[[',Pending']], 'pending'],
    [[['Pending,']], 'pending'],
    [[[',Preliminary']], 'pending'],
    [[['No growth,Preliminary']], 'so far'],
    [[['No growth to date,']], 'so far'],
    [[['No growth,Final']], 'final'],
    [[['E. coli,Pending']], 'so far E. coli'],
    [[[',Pending', 'E. coli,Preliminary', 'E. coli,Final']], 'final E. coli'],
    [[[',Cancelled']], 'in error'],
    [[['E. coli,Cancelled']], 'in error'],
    [[['E. coli,Final', 'E. coli,Entered in error']], 'in error'],
    [[['E. coli,Final', ',Cancelled']], 'final E. coli'],
    [[['E. coli,Final'], [',Pending']], 'final E. coli'],
  ])('reads the files %j as %s', async (rows, state) =>
    expect(
      (
        await afterFiles(
          'cultures',
          rows.map((each) => file(...each)),
        )
      ).values.map(stateOf),
    ).toEqual([state]),
  );

  it('refuses an unknown word', async () =>
    expect(await rowsOf('cultures', file(',Banana'))).toMatchObject([{ column: 'status' }]));
});
