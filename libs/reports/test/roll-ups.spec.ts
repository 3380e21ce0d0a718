import fc from 'fast-check';
import { withdrawImport } from '#intake/contract';
import { addToDay } from '#kernel';
import { findByNumber, mergePatients } from '#patients/contract';
import { setTargets, uploadPrices } from '#reports/contract';
import { compareAnswers } from '#reports/server';
import { eventually, startApp } from '#testing/app';
import { expectRowsToAddUp, newHospital, valuesIn } from './scene.js';

let app;
beforeAll(async () => {
  app = await startApp();
  app.platform.clock.set('2027-07-10T04:00:00.000Z');
});
afterAll(() => app.close());

const DOSES = 'patient_number,drug,dose,unit,route,given';
const ORDERS = 'patient_number,drug,dose,unit,route,frequency,start,stop,indication,prescriber';
const STAYS = 'patient_number,admitted,discharged,ward';
const PRICES = 'drug,strength,route,price\nCefazolin,1 g,IV,2.10\nMeropenem,1 g,IV,9.70';

const dayAt = (offset) => addToDay('2027-01-01', { days: offset });
const stay = fc.record({
  start: fc.integer({ min: 0, max: 160 }),
  days: fc.integer({ min: 1, max: 20 }),
  ward: fc.constantFrom('North', 'South'),
  drugs: fc.subarray(['Cefazolin', 'Meropenem', 'Vancomycin', 'Morphine'], { minLength: 1 }),
  dose: fc.constantFrom('100,mg', '700,mg', ','),
  reason: fc.constantFrom('CAP,Dr Alfa', 'Cellulitis,Dr Bravo', ','),
});
const PATIENTS = fc
  .sample(stay, { seed: 7, numRuns: 30, unbiased: true })
  .map((each, n) => ({ ...each, who: `P${n}` }));
const dosesOf = ({ who, start, days, drugs, dose }) =>
  drugs.flatMap((drug) =>
    Array.from({ length: days }, (_, n) => `${who},${drug},${dose},IV,${dayAt(start + n)} 09:00`),
  );

it('gives from whole months what it gives from single days, as charts change', async () => {
  const { upload, report, user, serviceId } = await newHospital(app);
  const during = ({ start, days }) => `${dayAt(start)} 08:00,${dayAt(start + days)} 08:00`;
  await user.call(uploadPrices, {}, { file: PRICES });
  await upload('stays', STAYS, ...PATIENTS.map((each) => `${each.who},${during(each)},${each.ward}`));
  const orders = PATIENTS.flatMap((each) =>
    each.drugs.map((drug) => `${each.who},${drug},500,mg,IV,BD,${during(each)},${each.reason}`),
  );
  await upload('orders', ORDERS, ...orders);
  await upload('administrations', DOSES, ...PATIENTS.slice(0, 20).flatMap(dosesOf));
  await report('stays', '2027-01-01', '2027-06-30');

  const mistaken = await upload('administrations', DOSES, ...PATIENTS.slice(20).flatMap(dosesOf));
  const [id, intoId] = await Promise.all(
    ['P1', 'P2'].map(async (number) => (await user.call(findByNumber, { number })).patient.id),
  );
  await user.call(mergePatients, { id, intoId });
  const given = async () => (await report('antimicrobial-use', '2027-01-01', '2027-06-30')).totals.daysOfTherapy;
  const withMistake = await given();
  await user.call(withdrawImport, { id: mistaken.id });
  await eventually(async () => expect(await given()).toBeLessThan(withMistake));
  await app.platform.progress.catchUp();

  // May is whole, and so is February in the period before. The period starts in mid-April and ends in mid-June.
  for (const name of ['antimicrobial-use', 'opioid-use', 'antimicrobial-cost', 'use-by-prescriber', 'stays']) {
    for (const source of ['administrations', 'orders']) {
      const [byMonth, byDay] = await Promise.all(
        ['month', 'day'].map((grain) => report(name, '2027-04-10', '2027-06-20', { grain, source })),
      );
      const values = ({ headlines }) => headlines.flatMap(({ now, before }) => [now.value, before.value]);
      expect(values(byMonth)[0]).toBeGreaterThan(0);
      expect(values(byMonth)).toEqual(values(byDay).map((value) => value && expect.closeTo(value, 6)));
      if (source === 'administrations') expect(await expectRowsToAddUp(user, byMonth)).toBeGreaterThan(3);
    }
  }
  expect(await compareAnswers(app.platform)).toEqual([]);
  const emptied = 'select from answers.monthly_use where health_service_id = $1 and weight <= 0';
  expect(await app.sql(emptied, [serviceId])).toEqual([]);
}, 120_000);

it('reads only a whole month from its roll-up, finds one that is wrong, and a rebuild mends it', async () => {
  const { upload, report, serviceId } = await newHospital(app);
  const days = ['31/01/2027', '01/02/2027', '28/02/2027', '01/03/2027', '20/03/2027'];
  await upload('administrations', DOSES, ...days.map((day) => `A,Cefazolin,1,g,IV,${day} 08:00`));
  const byMonth = async () => {
    const { sections, ...rest } = await report('antimicrobial-use', '2027-01-15', '2027-03-10', { grain: 'month' });
    const { title } = sections.find(({ groupings }) => groupings.length === 1 && groupings[0].id === 'drug');
    return [rest.totals.daysOfTherapy, valuesIn({ sections }, title, 'daysOfTherapy')];
  };
  expect(await byMonth()).toEqual([4, { cefazolin: 4 }]);

  await app.sql('update answers.monthly_use set weight = weight * 10 where health_service_id = $1', [serviceId]);
  expect(await byMonth()).toEqual([22, { cefazolin: 22 }]);
  expect(await compareAnswers(app.platform)).toEqual([expect.stringContaining('monthly_use differ')]);
  await app.platform.maintenance.rebuild(['administrations']);
  expect([await byMonth(), await compareAnswers(app.platform)]).toEqual([[4, { cefazolin: 4 }], []]);
}, 120_000);

it('adds thirds of a DDD up to a whole one, which meets a target of just that', async () => {
  const { upload, report, user } = await newHospital(app);
  await upload('administrations', DOSES, ...[1, 2, 3].map((day) => `A,Cefazolin,2,g,IV,0${day}/02/2027 08:00`));
  await user.call(setTargets, {
    report: 'antimicrobial-use',
    targets: [{ measure: 'ddd', bound: 'atMost', value: 2 }],
  });
  const { totals, findings } = await report('antimicrobial-use', '2027-02-01', '2027-02-28', { grain: 'month' });
  expect([totals.ddd, findings]).toEqual([2, []]);
});
