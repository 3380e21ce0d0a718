import writeXlsxFile from 'write-excel-file/node';
import { listImports, uploadFile, withdrawImport } from '#intake/contract';
import { bedDaysOf, dispensingOf } from '#intake/server';
import { findByNumber, getChart, recordCondition } from '#patients/contract';
import { ChartReads, readCultures, readStays } from '#patients/server';
import { eventually, startApp } from '#testing/app';
import { hasReferenceData, readReference } from '#testing/reference';

let app, user, reads;
beforeAll(async () => (app = await startApp()));
beforeEach(async () => {
  const service = await app.newService();
  [user, reads] = [await app.newUser(['wardListManager'], service), app.platform.readModels.of(service)];
});
afterAll(() => app.close());

const upload = (kind, lines, options) =>
  user.call(uploadFile, { kind, wait: true, ...options }, { file: Array.isArray(lines) ? lines.join('\n') : lines });
const chartOf = async (number) => user.call(getChart, (await user.call(findByNumber, { number })).patient);
const eventCount = async () => (await app.sql(`select count(*) from events where stream like 'chart-%'`))[0].count;
async function withdraw({ id }) {
  await user.call(withdrawImport, { id });
  await eventually(async () =>
    expect((await user.call(listImports)).imports.find((each) => each.id === id).status).toBe('withdrawn'),
  );
}

it("keeps a ward list's conditions through a blank cell, beside a person's, until they are taken back", async () => {
  const list = (conditions) => upload('ward-list', ['patient_number,ward,conditions', `C1,North,${conditions}`]);
  const conditions = async () => (await chartOf('C1')).patient.conditions;
  await list('pregnant; haemodialysis');
  await list('');
  const { id } = (await chartOf('C1')).patient;
  await user.call(recordCondition, { id, condition: 'Epilepsy' });
  await user.call(recordCondition, { id, condition: 'Pregnant', remove: true });
  await list('pregnant; haemodialysis');
  expect(await conditions()).toEqual(['haemodialysis', 'Epilepsy']);
  await list('nil');
  expect(await conditions()).toEqual(['Epilepsy']);
  expect(await app.sql(`select 1 from condition_reports where value::text ilike '%epilepsy%'`)).toEqual([]);
});

it('fills a chart from each kind of file, and changes nothing when each comes again', async () => {
  const files = {
    stays: ['patient_number,admitted,discharged,ward,died', '0012345,12/04/2021 08:00,14/04/2021 10:00,North,Y'],
    orders: ['patient_number,drug,dose,start', '0012345,Vancomycin,.5,13/04/2021'],
    administrations: [
      'patient_number,drug,given,status',
      '0012345,Vancomycin,13/04/2021,',
      '0012345,Vancomycin,13/04/2021,',
      '0012345,Vancomycin,14/04/2021,Not given',
    ],
    results: [
      'patient_number;test;value;unit;taken',
      '0012345;Creatinine;1,125;mg/dL;12/04/2021',
      '0012345;Vancomycin;<2,0;ug/mL;13/04/2021',
    ],
    cultures: [
      'patient,date,organism,GEN,Meropenem,age',
      '0012345,2021-04-12,Escherichia coli,R,S,65',
      '0012345,2021-04-13,No growth,,,65',
    ],
  };
  for (const [kind, lines] of Object.entries(files)) expect((await upload(kind, lines)).rejected).toEqual([]);
  expect(await chartOf('0012345')).toMatchObject({
    stays: [{ died: true, moves: [{ ward: 'North' }] }],
    orders: [{ dose: '0.5', endedAt: '2021-04-14T02:00:00.000Z' }],
    administrations: [{}, {}],
    dosesNotGiven: [{ notGiven: 'Not given' }],
    results: [
      { test: 'creatinine', value: 99.45 },
      { test: 'vancomycin', comparator: '<', value: 2, written: '<2.0 ug/mL' },
    ],
    cultures: [
      { isolates: [{ susceptibilities: [{ interpretation: 'R' }, { interpretation: 'S' }] }] },
      { isolates: [] },
    ],
  });
  const before = await eventCount();
  for (const [kind, lines] of Object.entries(files)) await upload(kind, lines);
  expect(await eventCount()).toBe(before);
});

it('charts what the statuses say, and takes back what a later file has in error', async () => {
  const doses = (...rows) => ['patient_number,drug,dose,given,status', ...rows.map((row) => `A,Meropenem,${row}`)];
  await upload(
    'administrations',
    doses('1,2021-04-12 08:00,Given', '2,2021-04-12 08:00,Given', '1,2021-04-12 16:00,Given'),
  );
  await upload('administrations', doses('2,2021-04-12 08:00,Entered in error', '1,2021-04-13 00:00,MAR Hold'));
  await upload('administrations', doses('1,2021-04-14,', '1,2021-04-14,', '1,2021-04-14,Void'));
  const results = (...rows) => [
    'patient_number,test,unit,taken,value,status',
    ...rows.map((row) => `A,Creatinine,umol/L,2021-04-12,${row}`),
  ];
  for (const row of ['90,Final', '190,Final', '90,Entered in error']) await upload('results', results(row));
  await upload('orders', [
    'patient_number,drug,start,status',
    'A,Meropenem,2021-04-12,Ceased',
    'A,Cefazolin,2021-04-12,Cancelled',
  ]);
  await upload('cultures', ['patient_number,collected,status', 'A,2021-04-12,Pending', 'A,2021-04-13,Cancelled']);
  expect(await chartOf('A')).toMatchObject({
    administrations: [{ dose: '1' }, { dose: '1' }, { given: { hasTime: false } }],
    dosesNotGiven: [{ notGiven: 'MAR Hold' }],
    results: [{ value: 190 }],
    orders: [{ drugText: 'Meropenem', endedAt: expect.any(String) }],
    cultures: [{ isPending: true }],
  });
});

it('ends the orders that a ward list has as ceased', async () => {
  const list = (status) => [
    'patient_number,ward,drug,start,stop,status',
    `A,North,Meropenem,2021-04-12,,${status}`,
    `A,North,Cefazolin,2021-04-12,2099-01-01,${status}`,
  ];
  const ended = async () => (await chartOf('A')).orders.map(({ endedAt }) => endedAt !== null);
  await upload('ward-list', list('Active'));
  expect(await ended()).toEqual([false, false]);
  await upload('ward-list', list('Ceased'));
  expect(await ended()).toEqual([true, true]);
});

it("charts a workbook's midnight, percentage and padded number as they are shown", async () => {
  const number = { value: 12345, format: '0000000' };
  const at = (time) => ({ value: new Date(`2021-08-${time}Z`), format: 'dd/mm/yyyy hh:mm' });
  const send = async (kind, header, row) => upload(kind, await writeXlsxFile([header.split(','), row]).toBuffer());
  await send('orders', 'patient_number,drug,start,stop', [number, 'Meropenem', at('02T08:00'), at('05T00:00')]);
  await send('results', 'patient_number,test,value,taken', [
    number,
    'SpO2',
    { value: 0.95, format: '0%' },
    at('02T08:00'),
  ]);
  expect(await chartOf('0012345')).toMatchObject({
    orders: [{ stop: { at: '2021-08-04T16:00:00.000Z', hasTime: true } }],
    results: [{ test: 'oxygenSaturation', value: 95 }],
  });
});

it('refuses a result whose unit is in doubt', async () => {
  const rows = ['1.2,', '90,', '90,mg/dL', '90,furlongs'].map((cells) => `A,Creatinine,${cells},2021-04-12`);
  const { rejected } = await upload('results', ['patient_number,test,value,unit,taken', ...rows], { dryRun: true });
  expect(rejected.map(({ row }) => row)).toEqual([2, 4, 5]);
});

it('remembers how columns were matched', async () => {
  const lines = ['who,what,start', 'A,Meropenem,2021-04-12'];
  await expect(upload('orders', lines)).rejects.toMatchObject({ code: 'COLUMN_MISSING' });
  await upload('orders', lines, { mapping: '{"who":"patient_number","what":"drug"}' });
  expect(await upload('orders', lines, { dryRun: true })).toMatchObject({
    accepted: 1,
    changes: { added: 0, changed: 0 },
  });
});

it('puts everything back when an upload is withdrawn, and takes the same file afresh afterwards', async () => {
  const header = 'patient_number,ward,family_name,allergies,drug';
  const first = await upload('ward-list', [header, 'A,North,Testcase,Codeine,Meropenem', 'B,North,Sample,,Cefazolin']);
  const before = [await chartOf('A'), await chartOf('B')].map((chart) => ({ ...chart, version: expect.anything() }));
  const wrongFile = [header, 'A,North,Mistake,NKDA,Vancomycin'];
  const wrong = await upload('ward-list', wrongFile);
  expect((await chartOf('B')).patient.placement).toBeNull();
  await expect(user.call(withdrawImport, first)).rejects.toMatchObject({ code: 'IMPORT_RELIED_ON' });
  await withdraw(wrong);
  expect([await chartOf('A'), await chartOf('B')]).toEqual(before);
  await upload('ward-list', wrongFile);
  expect((await chartOf('A')).patient).toMatchObject({ familyName: 'Mistake', allergies: [] });
});

it('asks before an older ward list brings back what had ended', async () => {
  const list = (drug, start) => ['patient_number,ward,drug,start', `A,North,${drug},${start}`];
  await upload('ward-list', list('Meropenem', '2021-04-12'));
  await upload('ward-list', list('Cefazolin', '2021-04-14'));
  await expect(upload('ward-list', list('Meropenem', '2021-04-12'))).rejects.toThrow('seems older');
});

it('lets later figures for a month replace earlier ones, until they are withdrawn', async () => {
  await upload('dispensing', ['month,ward,drug,quantity', '2025-03,North,Cefazolin,10', 'Mar-25,North,Cefazolin,-2']);
  await upload('bed-days', ['month,ward,bed_days', '03/2025,North,"1,200"']);
  const later = await upload('bed-days', ['month,ward,bed_days', '01/03/2025,NORTH,900']);
  const amounts = (query) => query(reads).select(['month', 'amount']).execute();
  expect([await amounts(dispensingOf), await amounts(bedDaysOf)]).toEqual(
    [8, 900].map((amount) => [{ month: '2025-03-01', amount }]),
  );
  await withdraw(later);
  expect(await amounts(bedDaysOf)).toMatchObject([{ amount: 1200 }]);
});

(hasReferenceData ? describe : describe.skip)('real files', () => {
  const drug = { tr_DESC: 'drug' };
  it.each([
    ['mimic/orders', 'orders', {}, Array(20).fill('stops before it starts')],
    ['mimic/results', 'results', {}, ['138 mg/dL is not possible', '0 mg/dL is not possible']],
    ['mimic/cultures', 'cultures', {}, []],
    ['mimic/stays', 'stays', {}, []],
    ['ramses/drug_administrations', 'administrations', drug, []],
    ['ramses/drug_administrations2', 'administrations', drug, []],
    ['ramses/drug_prescriptions', 'orders', drug, []],
    ['ramses/drug_prescriptions2', 'orders', drug, []],
    ['ramses/prescription_linkage_prescriptions', 'orders', {}, []],
    ['ramses/inpatient_wards', 'stays', { ward_start: 'admitted', ward_end: 'discharged', ward_code: 'ward' }, []],
    ['ramses/inpatient_investigations', 'results', { observation_value_numeric: 'value' }, []],
    [
      'ramses/inpatient_microbiology',
      'cultures',
      { organism_display_name: 'organism', agent_display_name: 'antimicrobial', rsi_code: 'interpretation' },
      [],
    ],
  ])('%s is read', async (name, kind, mapping, refused) => {
    const { rejected } = await upload(kind, readReference(`${name}.csv`), {
      dryRun: true,
      show: 0,
      mapping: JSON.stringify(mapping),
    });
    expect(rejected.map(({ reason }) => reason)).toEqual(refused.map((reason) => expect.stringContaining(reason)));
  });

  it('gives the published counts of admissions and isolates', async () => {
    await upload('stays', readReference('ramses/inpatient_episodes.csv'));
    await upload('cultures', readReference('isolates/example_isolates.csv'));
    const charts = await ChartReads.of(reads);
    const stays = [...(await readStays(charts)).values()];
    expect([stays.length, stays.flat().length]).toEqual([197, 342]);
    expect([...(await readCultures(charts)).values()].flat().flatMap(({ isolates }) => isolates)).toHaveLength(2000);
  }, 90_000);
});
