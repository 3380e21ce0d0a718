import { readWardList } from '#intake/domain';
import { opened, rowsOf, statementOf, valuesOf } from '../../test/rows.js';

const timed = (time) => ({ at: `2026-08-${time}:00.000Z`, hasTime: true });
const dayOnly = (day) => ({ at: `2026-08-${day}T00:00:00.000Z`, hasTime: false });

describe('a date and its time', () => {
  it.each([
    ['start date,start time,stop date,stop time', '02/08/2026,8:00,05/08/2026,00:00'],
    ['Time of start,Start,End Time,End Date', '0800,2026-08-02,0,2026-08-05'],
    ['start date,time,stop date,time', '2026-08-02T00:00:00,8 am,04/08/2026,24:00'],
    ['start,start time,stop,stop time', '46236,0.333333333,46239,00:00:00'],
    ['start,start time,stop,stop time', '2026-08-02,00/01/1900 08:00,2026-08-05,1900-01-00T00:00:00'],
    ['start time,stop time', '2026-08-02 08:00,2026-08-05 00:00'],
    ['start date,start time,stop', '2026-08-02,2026-08-02 08:00,46239.0'],
  ])('may be under %s as %s', async (header, cells) =>
    expect(await rowsOf('orders', [`patient_number,drug,${header}`, `A,Meropenem,${cells}`])).toMatchObject([
      { start: timed('02T08:00'), stop: timed('05T00:00') },
    ]),
  );

  it.each([
    ['administrations', 'drug,Date,Time', 'given'],
    ['administrations', 'drug,administration date,administration time', 'given'],
    ['results', 'value,collection date,collection time,test', 'taken'],
    ['cultures', 'organism,date,time', 'collected'],
    ['stays', 'ward,admission date,admission time', 'admitted'],
  ])('is read in %s under %s', async (kind, header, field) => {
    const row = `A,x,02/08/2026,08:00${kind === 'results' ? ',x' : ''}`;
    expect(await rowsOf(kind, [`patient_number,${header}`, row])).toMatchObject([{ [field]: timed('02T08:00') }]);
  });

  it('may be two columns that the uploader chose', async () => {
    const mapping = ['dt', 'tm'].map((header) => ({ header, column: 'start' }));
    const rows = await rowsOf('orders', ['patient_number,drug,dt,tm', 'A,x,02/08/2026,08:00'], { mapping });
    expect(rows).toMatchObject([{ start: timed('02T08:00') }]);
  });

  it.each([
    ['02/08/2026,', { start: dayOnly('02') }],
    [',08:00', { reason: 'There is a time but no date' }],
    ['02/08/2026,25:00', { reason: expect.stringContaining('not a time of day') }],
    ['02/08/2026,0.25', { reason: expect.stringContaining('not a time of day') }],
    ['02/08/2026 09:00,08:00', { reason: expect.stringContaining('disagree') }],
  ])('reads %s as %j', async (cells, row) =>
    expect(await rowsOf('orders', ['patient_number,drug,start date,start time', `A,x,${cells}`])).toMatchObject([row]),
  );

  const starts = async (...cells) =>
    (await rowsOf('orders', ['patient_number,drug,start', ...cells.map((cell) => `A,x,${cell}`)])).map(
      (row) => row.start ?? row.column,
    );

  it("may be a spreadsheet's day number, which is midnight only in a column with times", async () => {
    expect(await starts('46239', '2026', '99999')).toEqual([dayOnly('05'), 'start', 'start']);
    expect(await starts('46239', '46236.3333333333')).toEqual([timed('05T00:00'), timed('02T08:00')]);
    await expect(starts('41225', '141225')).rejects.toMatchObject({ code: 'DATE_DIGITS' });
  });
});

describe('numbers', () => {
  const doses = async (texts, conventions) =>
    (
      await rowsOf('orders', ['patient_number;start;drug;dose', ...texts.map((text) => `A;2026-08-02;${text}`)], {
        delimiter: ';',
        ...conventions,
      })
    ).map(({ drug, dose }) => dose ?? drug);

  it.each([[['x;1.250']], [['x;1,250']], [['Vancomycin 1.250 mg;']], [['x;1.000-1.500']], [['x;5,000', 'x;0,5']]])(
    'asks about %j in a semicolon file',
    (texts) => expect(doses(texts)).rejects.toMatchObject({ code: 'DECIMAL_MARK' }),
  );

  it.each([
    [
      ['x;1.250', 'x;1,250', 'x;1.250,5', 'Vancomycin 1.250 mg;'],
      true,
      ['1250', '1.25', '1250.5', 'Vancomycin 1250 mg'],
    ],
    [['x;1.250', 'x;1,250'], false, ['1.250', '1,250']],
    [['x;1.250', 'x;0.5'], undefined, ['1.250', '0.5']],
    [['x;0,125', 'x;1250'], undefined, ['0.125', '1250']],
  ])('reads %j, with decimalComma %s, as %j', async (texts, decimalComma, read) =>
    expect(await doses(texts, { decimalComma })).toEqual(read),
  );

  it('asks about a result of 1.250 in a semicolon file', () =>
    expect(
      rowsOf('results', ['patient_number;test;value;taken', 'A;CK;1.250;2026-08-02'], { delimiter: ';' }),
    ).rejects.toMatchObject({ code: 'DECIMAL_MARK' }));

  it.each([
    ['\t', '1.250', 'DECIMAL_MARK'],
    ['\t', '1,125', 'DECIMAL_MARK'],
    ['\t', '1.125', '1.125'],
    ['\t', '5,000', '5,000'],
    [',', '1.250', '1.250'],
  ])('between %j, reads a dose of %s as %s', async (delimiter, dose, read) => {
    const lines = [
      ['patient_number', 'drug', 'start', 'dose'],
      ['A', 'x', '2026-08-02', dose],
    ].map((cells) => cells.join(delimiter));
    expect(
      await rowsOf('orders', lines, { delimiter }).then(
        ([row]) => row.dose,
        ({ code }) => code,
      ),
    ).toBe(read);
  });

  it.each(['(2.5)', '2.5-'])('reads %s as a return to the pharmacy, and refuses it as a result', async (text) => {
    expect(await rowsOf('dispensing', ['month,ward,drug,quantity', `2026-08,North,x,${text}`])).toMatchObject([
      { quantity: -2.5 },
    ]);
    expect(
      await rowsOf('results', ['patient_number,test,taken,value', `A,Base excess,2026-08-02,${text}`]),
    ).toMatchObject([{ column: 'value' }]);
  });

  it('drops the .0 that a tool put on identifiers', async () =>
    expect(
      await rowsOf('stays', ['patient_number,admission_id,ward,admitted', '12345.0,501.0,4.0,2026-08-02']),
    ).toMatchObject([{ patientNumber: '12345', admissionId: '501', ward: '4' }]));

  it('reads one culture whose rows differ by a full stop, and an MIC with a decimal comma', async () => {
    const lines = [
      'patient_number;collected;organism;specimen;antimicrobial;interpretation;mic',
      'A;2026-08-02;E. coli;Blood.;Meropenem;S;<=0,125',
      'A;2026-08-02;E. coli;Blood;Ceftriaxone;R;6.4E+01',
    ];
    expect(await valuesOf('cultures', lines, { delimiter: ';' })).toMatchObject([
      { isolates: [{ susceptibilities: [{ mic: '<=0.125' }, { mic: '64' }] }] },
    ]);
  });

  it('takes a percent sign for the unit', async () => {
    const lines = [
      'patient_number,test,taken,value,unit',
      ...['95%,', '95 %,%', '45%,L/L'].map((cells) => `A,SpO2,2026-08-02,${cells}`),
    ];
    const read = { value: { amount: '95', words: null }, unit: '%' };
    expect(await rowsOf('results', lines)).toEqual([
      ...[read, read].map((row) => expect.objectContaining(row)),
      expect.objectContaining({ column: 'unit' }),
    ]);
  });
});

describe('a ward', () => {
  const knownWards = ['North', '4 West', 'Ward 41', 'ICU'].map((ward) => ({ site: "St Mary's", ward }));

  it.each([
    ["St Mary's,North.", 'North', []],
    ['St. Marys,NORTH WARD', 'North', []],
    ["St Mary's,04-west", '4 West', []],
    ["St Mary's,I.C.U.", 'ICU', []],
    ["St Mary's,41", 'Ward 41', []],
    ['St Marys,4-1', '4-1', ["St Mary's, 4-1"]],
    ["St Mary's,Nroth.", 'Nroth', ["St Mary's, Nroth"]],
  ])('written %s is %s', async (cells, ward, newWards) => {
    const [reader, sheet] = opened('ward-list', ['patient_number,site,ward', `A,${cells}`], { knownWards });
    expect((await readWardList(reader, sheet)).rows).toMatchObject([{ site: "St Mary's", ward }]);
    expect(reader.newWards).toEqual(newWards);
  });

  it('has one spelling within a file', async () => {
    const rows = await rowsOf('bed-days', ['month,bed_days,ward', '2026-08,1,5 East.', '2026-09,1,5east']);
    expect(rows.map(({ ward }) => ward)).toEqual(['5 East', '5 East']);
  });
});

describe("what is on one of a patient's rows only", () => {
  it('is kept from a stays file', async () => {
    const { details, reports } = await statementOf('stays', [
      'patient_number,admission_id,admitted,site,ward,diagnosis,family_name,date_of_birth,sex',
      'A,1,2026-08-01,Main,North,,Testcase,1950-01-01,F',
      'A,1,2026-08-02,,South,Sepsis,,,',
    ]);
    expect(details).toEqual({ familyName: 'Testcase', givenName: null, birthDate: '1950-01-01', sex: 'female' });
    expect(reports.map(({ value }) => value)).toMatchObject([
      { diagnosis: 'Sepsis' },
      { site: 'Main' },
      { site: 'Main' },
    ]);
  });

  it('ends a stay whose rows are alike but for the discharge', async () => {
    const lines = ['patient_number,admitted,discharged', 'A,2026-08-01,2026-08-03', 'A,2026-08-01,'];
    expect((await valuesOf('stays', lines)).at(-1)).toMatchObject({ discharged: dayOnly('03') });
  });

  it('is kept from a cultures file', async () => {
    const { details, reports } = await statementOf('cultures', [
      'patient_number,collected,specimen,sex,organism,antimicrobial,interpretation',
      'A,2026-08-01,Blood,F,E. coli,Gentamicin,S',
      'A,2026-08-01,,,E. coli,Ceftriaxone,R',
    ]);
    expect(details.sex).toBe('female');
    expect(reports).toMatchObject([{ value: { specimen: 'Blood', isolates: [{ susceptibilities: [{}, {}] }] } }]);
  });

  it('is kept from a ward list, where an order with no patient ends nothing', async () => {
    const lines = ['patient_number,site,ward,drug', 'A,Main,North,Meropenem', 'A,,,Cefazolin'];
    const read = async (...more) => (await readWardList(...opened('ward-list', [...lines, ...more]))).entries;
    expect(await read()).toMatchObject([{ orders: [{}, {}], listsEveryOrder: true }]);
    expect(await read(',,,Vancomycin')).toMatchObject([{ orders: [{}, {}], listsEveryOrder: false }]);
  });
});

describe('a name and birth date', () => {
  const lookUpPeople = async () => new Map([['a', { familyName: 'Testcase', birthDate: '1950-01-01' }]]);
  const refusedOf = async (kind, ...rows) => {
    const lines = [
      'ward,drug,start,admitted,patient_number,surname,dob',
      ...rows.map((row) => `North,x,2026-08-01,2026-08-01,${row}`),
    ];
    return (await rowsOf(kind, lines, { lookUpPeople })).map(({ column }) => column === 'patient_number');
  };

  it.each(['ward-list', 'stays', 'orders'])(
    'that both differ refuse the rows of %s that may be that person',
    async (kind) =>
      expect(await refusedOf(kind, 'A,,', 'A,Other,1990-03-03', 'A,Testcase,1950-01-01', 'B,Other,1990-03-03')).toEqual(
        [true, true, false, false],
      ),
  );

  it('may each be corrected', async () => {
    expect(await refusedOf('stays', 'A,Married,1950-01-01')).toEqual([false]);
    expect(await refusedOf('stays', 'A,Testcase,1950-10-01')).toEqual([false]);
  });

  it('must not both differ within a file', async () =>
    expect(await refusedOf('stays', 'B,One,1950-01-01', 'B,Other,1990-03-03')).toEqual([false, true]));
});

describe('a date in the future', () => {
  const rowWith = async (kind, header, cells) => (await rowsOf(kind, [header, cells]))[0];

  it.each([
    ['ward-list', 'admitted', 'patient_number,ward', 'A,North'],
    ['orders', 'ordered', 'patient_number,drug,start', 'A,Meropenem,2027-03-01'],
    ['stays', 'discharged', 'patient_number,admitted,died', 'A,2027-02-01,Y'],
    ['administrations', 'given', 'patient_number,drug', 'A,Meropenem'],
    ['results', 'taken', 'patient_number,test,value,unit', 'A,CRP,9,mg/L'],
    ['cultures', 'collected', 'patient_number,organism', 'A,E. coli'],
    ['cultures', 'collected', 'patient_number,status', 'A,Pending'],
    ['dispensing', 'month', 'ward,drug,quantity', 'North,Meropenem,1'],
    ['bed-days', 'month', 'ward,bed_days', 'North,1'],
  ])('is refused in %s under %s, beside %s', async (kind, column, header, cells) => {
    const dated = (day) => rowWith(kind, `${header},${column}`, `${cells},${day}`);
    expect(await dated('2027-03-01')).toEqual({ row: 2, column, reason: expect.stringContaining('in the future') });
    expect(await dated('2027-02-04')).not.toHaveProperty('column');
  });

  it.each([
    ['stays', 'admitted,discharged', '2027-03-01,2027-03-02'],
    ['orders', 'drug,start,stop', 'Meropenem,2027-03-01,2027-03-02'],
    ['ward-list', 'ward,drug,start,stop', 'North,Meropenem,2027-03-01,2027-03-02'],
    ['administrations', 'drug,given,status', 'Meropenem,2027-03-01,Due'],
    ['cultures', 'collected,status', '2027-03-01,Entered in error'],
  ])('is a plan, or takes one back, in %s under %s', async (kind, header, cells) =>
    expect(await rowWith(kind, `patient_number,${header}`, `A,${cells}`)).not.toHaveProperty('column'),
  );
});

describe('a placeholder for a date', () => {
  const PLACEHOLDERS =
    '31/12/9999|99991231|99991231235959|9999-12-31T23:59:59.997|31-DEC-4712|2958465|31/12/2099|73050|31-DEC-2100 00:00:00|1900-01-02|1900-01-00T00:00:00|01/01/1900|19000101|1900-01-01 00:00:00.000|00/01/1900|30/12/1899|1753-01-01|0001-01-01T00:00:00|0000-00-00';

  it.each(PLACEHOLDERS.split('|'))('is a blank when it is %s', async (text) => {
    const list = ['patient_number,ward,dob,admitted,drug,start,stop date,stop time', `A,N,?,?,x,?,?,23:59`];
    const stays = ['patient_number,admitted,discharged', 'A,01/02/2027,?', 'B,?,'];
    const read = (kind, lines) =>
      rowsOf(
        kind,
        lines.map((line) => line.replaceAll('?', text)),
      );
    expect(await read('ward-list', list)).toMatchObject([
      { dateOfBirth: null, admitted: null, start: null, stop: null },
    ]);
    expect(await read('stays', stays)).toMatchObject([
      { discharged: null },
      { column: 'admitted', reason: expect.stringContaining('stands for no date') },
    ]);
  });

  it('is 1 January 1970 for all but a birth, and never has a two-digit year', async () =>
    expect(
      await rowsOf('ward-list', ['patient_number,ward,dob,stop', 'A,N,01/01/1970,01/01/1970', 'B,N,31/12/99,']),
    ).toMatchObject([{ dateOfBirth: '1970-01-01', stop: null }, { column: 'date_of_birth' }]));
});
