import { unzipSync } from 'fflate';
import { withdrawImport } from '#intake/contract';
import { getReport, getRowsBehind } from '#reports/contract';
import { eventually, startApp } from '#testing/app';
import { expectRowsToAddUp, newHospital, valuesIn } from './scene.js';

// Every expected figure is worked out from the rows above it.
let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

const STAYS = 'patient_number,admission_id,admitted,discharged,ward,died,admission_type';
const DOSES = 'patient_number,drug,dose,unit,route,given';
const ORDERS = 'patient_number,drug,dose,unit,route,frequency,start,stop';
const CULTURES = 'patient_number,collected,specimen,organism,antimicrobial,interpretation,site';
const MARCH = ['2025-03-01', '2025-03-31'];

it('counts overlapping stays as one episode of ten bed days, and no readmission', async () => {
  const { upload, report } = await newHospital(app);
  await upload('stays', STAYS, 'A,1,20/10/2024,30/10/2024,,,', 'A,2,29/10/2024,30/10/2024,,,');
  expect((await report('stays', '2024-10-01', '2024-10-31')).totals).toMatchObject({
    admissions: 1,
    bedDays: 10,
    readmissions30: 0,
    deaths: 0,
  });
});

it('counts stays, transfers, deaths and readmissions, with follow-up', async () => {
  const { upload, report, user } = await newHospital(app);
  await upload(
    'stays',
    STAYS,
    'A,1,27/02/2025 10:00,03/03/2025 10:00,North,,', // 4 nights, 2 in March; back after 30 days
    'A,2,02/04/2025 10:00,03/04/2025 10:00,North,,emergency',
    'B,3,05/03/2025 10:00,05/03/2025 12:00,North,,', // a same-day stay, then a transfer
    'B,4,05/03/2025 18:59,10/03/2025 12:00,South,,', // 5 nights; back after 31 days
    'B,5,10/04/2025 10:00,01/06/2025 10:00,South,,',
    'C,6,10/03/2025 10:00,12/03/2025 10:00,North,,', // 2 nights; back as planned
    'C,7,20/03/2025 10:00,23/03/2025 10:00,North,Y,Elective', // 3 nights
  );
  await upload(
    'administrations',
    DOSES,
    'A,cefazolin,1,g,IV,01/03/2025 08:00',
    'C,cefazolin,1,g,IV,11/03/2025 08:00',
    'B,cefazolin,1,g,IV,07/03/2025 08:00',
  );
  const stays = await report('stays', ...MARCH);
  expect(stays.totals).toEqual({
    admissions: 4,
    readmissions30: 1,
    deaths: 1,
    meanStay: 3,
    bedDays: 12,
    daysPresent: 16,
  });
  expect(stays.before).toEqual({ from: '2025-02-01', to: '2025-02-28' });
  // B is in both wards on the 5th.
  expect(valuesIn(stays, 'By ward', 'daysPresent')).toEqual({ North: 11, South: 6 });

  const treated = await report('readmissions', ...MARCH);
  expect(treated.totals).toMatchObject({
    discharges: 3,
    meanStay: 11 / 3,
    medianStay: 4,
    readmissionRate: 200 / 3,
    unplannedReadmissionRate: 100 / 3,
  });
  const june = await report('readmissions', '2025-06-01', '2025-06-30');
  expect(june.leftOut).toEqual([{ reason: expect.stringContaining('follow-up'), count: 1 }]);
  expect((await expectRowsToAddUp(user, stays)) + (await expectRowsToAddUp(user, treated))).toBeGreaterThan(20);
});

it('counts days and length of therapy and DDDs from doses, by the local day', async () => {
  const { upload, report, user } = await newHospital(app);
  await upload(
    'stays',
    STAYS,
    'A,1,01/03/2025 06:00,05/03/2025 10:00,North,,',
    'B,2,01/03/2025 06:00,02/03/2025 10:00,South,,',
  );
  const { id } = await upload(
    'administrations',
    DOSES,
    ...['01', '02', '03'].flatMap((day) => [
      ...['07:00', '19:00'].map((time) => `A,amoxycillin,1,g,PO,${day}/03/2025 ${time}`),
      ...['07:00', '15:00', '23:59'].map((time) => `A,Piperacillin/tazobactam,4.5,g,IV,${day}/03/2025 ${time}`),
    ]),
    'A,Amoxicillin,3,g,IV,03/03/2025 12:00', // a second route on one day
    'A,Chloramphenicol eye drops,1,drop,eye,03/03/2025 12:00',
    'A,Paracetamol,1,g,PO,04/03/2025 12:00',
    'C,Ceftriaxone,1-2,g,IV,03/03/2025 12:00', // no stay, and no plain amount
  );
  const use = await report('antimicrobial-use', ...MARCH);
  const ddd = 3 * (2 / 1.5) + 3 * (12 / 14) + 1;
  expect(use.source).toBe('administrations');
  expect(use.totals).toEqual({
    daysOfTherapy: 7,
    lengthOfTherapy: 4,
    ddd: expect.closeTo(ddd),
    accessShare: expect.closeTo(500 / ddd),
    daysOfTherapyRate: 6000 / 7,
    dddRate: expect.closeTo((1000 * ddd) / 5),
  });
  expect(valuesIn(use, 'By route', 'daysOfTherapy')).toEqual({ Intravenous: 5, Oral: 3 });
  expect(valuesIn(use, 'By ward', 'daysOfTherapyRate')).toEqual({ North: 1200, South: 0, 'Not recorded': null });
  expect(valuesIn(use, 'By drug', 'ddd')).toMatchObject({ amoxicillin: 5, ceftriaxone: null });
  expect(use.leftOut.map(({ count }) => count)).toEqual([1, 1, 1]);
  expect((await report('antimicrobial-use', ...MARCH, { drug: 'Amoxicillin', ward: 'north' })).totals).toMatchObject({
    daysOfTherapy: 3,
    daysOfTherapyRate: 600,
  });
  expect(await expectRowsToAddUp(user, use)).toBeGreaterThan(15);

  // No data is not zero, and weeks start on Sunday.
  const weeks = valuesIn(
    await report('antimicrobial-use', '2025-02-16', '2025-03-15', { grain: 'week' }),
    'Days of therapy over time',
  );
  expect(weeks).toEqual({
    'Week of 16 Feb 2025': null,
    'Week of 23 Feb 2025': 1000,
    'Week of 2 Mar 2025': 800,
    'Week of 9 Mar 2025': null,
  });
  expect((await report('antimicrobial-use', '2020-01-01', '2020-12-31')).totals.daysOfTherapy).toBeNull();

  // What was counted before must not outlive its upload.
  await user.call(withdrawImport, { id });
  await eventually(async () => expect((await report('antimicrobial-use', ...MARCH)).totals.daysOfTherapy).toBeNull());
});

it('estimates from orders where there are no doses, and follows a switch to oral', async () => {
  const { upload, report, user } = await newHospital(app);
  await upload('stays', STAYS, 'A,1,01/03/2025 06:00,11/03/2025 06:00,North,,');
  await upload(
    'orders',
    ORDERS,
    'A,Piperacillin-tazobactam,4.5,g,IV,TDS,01/03/2025 07:00,04/03/2025 07:00', // 9 doses on 3 days
    'A,Amoxicillin,1,g,PO,BD,04/03/2025 08:00,09/03/2025 08:00', // 10 doses on 5 days
    'B,Metronidazole,500,mg,IV,BD,10/03/2025 08:00,11/03/2025 08:00',
    'B,Vancomycin,125,mg,PO,QID,11/03/2025 08:00,13/03/2025 02:00', // no step down
    'A,Oxycodone,10,mg,PO,BD,01/03/2025 08:00,03/03/2025 08:00', // 40 mg, so 60 of morphine
    'A,Fentanyl patch,12,mcg/h,TD,72-hourly,05/03/2025,06/03/2025', // 36 a day for 2 days
    'A,Morphine,5,mg,SC,6-hourly PRN,08/03/2025 00:00,09/03/2025 00:00', // at most 20 mg, so 60
    'A,Methadone,10,mg,PO,daily,10/03/2025,10/03/2025',
  );
  const use = await report('antimicrobial-use', ...MARCH, { ward: 'North' });
  expect([use.source, use.totals.daysOfTherapy, use.totals.ddd]).toEqual([
    'orders',
    8,
    expect.closeTo(3 * (12 / 14) + 5 * (2 / 1.5)),
  ]);

  expect(JSON.stringify(use)).not.toContain('NHSN');

  const courses = await report('iv-to-oral', ...MARCH);
  expect(courses.totals).toMatchObject({
    episodes: 2,
    intravenousDays: 2,
    switchRate: 50,
    daysToSwitch: 3,
    oralDays: (5 + 1.75) / 2,
  });

  const opioids = await report('opioid-use', ...MARCH);
  expect(opioids.totals).toEqual({
    morphine: 132,
    morphineRate: 13.2,
    morphineAsNeeded: 60,
    opioidDays: 6,
    opioidDayShare: 600 / 11,
  });
  expect(opioids.leftOut).toEqual([{ reason: expect.stringContaining('methadone'), count: 1 }]);
  expect((await expectRowsToAddUp(user, courses)) + (await expectRowsToAddUp(user, opioids))).toBeGreaterThan(20);
});

it('counts supply against a file of bed days, and exports text as text', async () => {
  const { upload, report, user } = await newHospital(app);
  await upload(
    'dispensing',
    'month,ward,drug,strength,route,quantity',
    '2025-03,=1+1,Piperacillin-tazobactam,4 g/0.5 g,IV,70', // 280 g of 14
    '2025-03,=1+1,Amoxicillin-clavulanate,875/125 mg,oral,12', // 10.5 g of 1.5
    '2025-03,=1+1,Amoxicillin,250 mg/5 mL,oral,3',
    '2025-03,South,Ceftriaxone,1 g,IV,10',
  );
  await upload('bed-days', 'month,ward,bed_days', '2025-03,=1+1,540');
  const use = await report('antimicrobial-use', ...MARCH);
  expect([use.source, use.totals]).toEqual([
    'dispensing',
    expect.objectContaining({ ddd: 32, dddRate: 50, daysOfTherapy: null, lengthOfTherapy: null }),
  ]);
  const monthly = await report('surveillance', ...MARCH);
  expect(monthly.rows).toContainEqual({
    month: '2025-03-01',
    ward: '=1+1',
    drug: 'piperacillin-tazobactam',
    route: 'Intravenous',
    ddd: 20,
    dddRate: 20_000 / 540,
  });
  expect(await expectRowsToAddUp(user, monthly)).toBe(4);

  const file = async (format) =>
    Buffer.from(
      await (await user.send(getReport, { name: 'surveillance', from: MARCH[0], to: MARCH[1], format })).arrayBuffer(),
    );
  expect((await file('csv')).toString()).toContain(`"2025-03-01","'=1+1","piperacillin-tazobactam","Intravenous","20"`);
  const workbook = Object.values(unzipSync(await file('xlsx')))
    .map((part) => Buffer.from(part).toString())
    .join();
  expect([workbook.includes('=1+1'), /<f[ >]/.test(workbook)]).toEqual([true, false]);
  expect((await file('pdf')).toString('latin1', 0, 5)).toBe('%PDF-');
});

it('keeps first isolates, drops screening, withholds small cells and pools small sites', async () => {
  const { upload, report, user } = await newHospital(app);
  const many = (count, row) => Array.from({ length: count }, (_, n) => row(n));
  await upload(
    'cultures',
    CULTURES,
    ...many(10, (n) => `X,${n + 10}/03/2025,Wound,S. aureus,flucloxacillin,${n % 2 ? 'R' : 'S'},City`),
    'Y,01/03/2025,MRSA screen,Staphylococcus aureus,flucloxacillin,R,City',
    ...many(30, (n) => `C${n},02/03/2025,Urine,E. coli,gentamicin,${n < 24 ? 'S' : n < 27 ? 'I' : 'R'},City`),
    ...many(29, (n) => `C${n},02/03/2025,Urine,E. coli,ceftriaxone,S,City`),
    'C29,09/03/2025,Blood,E. coli,ceftriaxone,S,City', // tested, but not the first isolate
    ...many(30, (n) => `R${n},02/03/2025,Blood,Escherichia coli,GEN,S,${n < 20 ? 'Coast' : 'Hills'}`),
  );
  const pooled = await report('antibiogram', ...MARCH);
  expect(pooled.totals.firstIsolates).toBe(61);
  expect(pooled.rows).toEqual([
    expect.objectContaining({
      antimicrobial: 'ceftriaxone',
      tested: 29,
      susceptible: null,
      withheld: true,
      percent: null,
    }),
    {
      organism: 'Escherichia coli',
      antimicrobial: 'gentamicin',
      tested: 60,
      susceptible: 54,
      increasedExposure: 0,
      intermediate: 3,
      intrinsic: false,
      withheld: false,
      percent: 90,
      lower: expect.closeTo(79.85, 1),
      upper: expect.closeTo(95.34, 1),
    },
    expect.objectContaining({ organism: 'Staphylococcus aureus', tested: 1, withheld: true }),
    expect.objectContaining({ organism: 'Staphylococcus aureus (MRSA)', tested: 1, withheld: true }),
  ]);
  expect(pooled.leftOut.map(({ count }) => count)).toEqual([10, 1]);
  expect((await report('antibiogram', ...MARCH, { drug: 'ceftriaxone' })).rows).toEqual([
    expect.objectContaining({ tested: 29 }),
  ]);

  const bySite = await report('antibiogram', ...MARCH, { by: 'site' });
  expect(
    bySite.rows
      .filter(({ withheld }) => !withheld)
      .map(({ site, percent }) => [site, percent])
      .sort(),
  ).toEqual([
    ['City', 80],
    ['Small sites, pooled', 100],
  ]);
  expect(await expectRowsToAddUp(user, bySite)).toBeGreaterThan(5);
});

it('gives totals to a reader of reports, and rows only to the team', async () => {
  const { serviceId, upload } = await newHospital(app);
  await upload('stays', STAYS, 'A,1,01/03/2025,05/03/2025,North,,');
  const [reader, doctor] = [await app.newUser(['kpiUser'], serviceId), await app.newUser(['medicalTeam'], serviceId)];
  const period = { from: MARCH[0], to: MARCH[1] };
  expect((await reader.call(getReport, { ...period, name: 'stays' })).headlines[0]).toMatchObject({
    now: { value: 1 },
    mayDrill: false,
  });
  await expect(
    reader.call(getRowsBehind, { ...period, dataSet: 'admissions', measure: 'admissions' }),
  ).rejects.toMatchObject({ status: 403 });

  const open = [];
  for (const name of getReport.input.shape.name.options)
    if ((await doctor.send(getReport, { name })).status !== 403) open.push(name);
  expect(open.sort()).toEqual([
    'consults',
    'interventions-per-ward',
    'ipus',
    'my-interventions',
    'my-prescribing',
    'pathway-use',
    'state-usage',
    'treatment-rates',
    'treatments-of-interest',
    'uptake',
  ]);
  await expect(reader.call(getReport, { name: 'stays', from: '2025-03-02', to: '2025-03-01' })).rejects.toThrow(
    'ends before it starts',
  );
  expect((await reader.call(getReport, { name: 'stays', from: '0001-01-01', to: '9999-12-31' })).totals.bedDays).toBe(
    4,
  );
});
