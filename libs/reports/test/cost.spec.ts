import { findByNumber } from '#patients/contract';
import { getReport, runCustomReport, uploadPrices } from '#reports/contract';
import { recordIntervention, recordOutcome } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { expectRowsToAddUp, newHospital, signedInAgain, valuesIn } from './scene.js';

const MARCH = ['2027-03-01', '2027-03-31'];
const ORDERS = 'patient_number,drug,dose,unit,route,frequency,start,stop';

let app;
const at = (dayAndTime) => app.platform.clock.set(new Date(`2027-${dayAndTime}+08:00`).toISOString());
const price = (user, ...lines) =>
  user.call(uploadPrices, {}, { file: ['drug,strength,route,pack_size,price', ...lines].join('\n') });
beforeAll(async () => (app = await startApp()));
beforeEach(() => at('03-31T12:00'));
afterAll(() => app.close());

it('prices combinations, units and routes, and lets no line at $0 make a drug free', async () => {
  const { upload, report, user } = await newHospital(app);
  await price(
    user,
    'Piperacillin/tazobactam,4 g/0.5 g,IV,10,100',
    'Amoxicillin/clavulanate tablets,875/125 mg,,10,20',
    'Trimethoprim/sulfamethoxazole tablets,160/800 mg,,10,30',
    'Benzylpenicillin,600 mg,IV,1,4',
    'Vancomycin,125 mg,PO,20,200',
    'Vancomycin,1 g,IV,1,6',
    'Meropenem,1 g,IV,1,10',
    'Meropenem,500 mg,IV,1,0.00',
    'Rifampicin,300 mg,PO,100,0',
  );
  await upload(
    'administrations',
    'patient_number,drug,dose,unit,route,given',
    ...[
      'Piperacillin-tazobactam,4.5,g,IV',
      'Amoxicillin/clavulanate 875/125 mg,1,tablet,PO',
      'Trimethoprim/sulfamethoxazole,160/800,mg,PO',
      'Benzylpenicillin,1.2,g,IV',
      'Vancomycin,125,mg,PO',
      'Vancomycin,1500,mg,IV',
      'Meropenem,2,g,IV',
      'Rifampicin,600,mg,PO',
    ].map((dose) => `A,${dose},02/03/2027 08:00`),
  );
  const { rows } = await report('antimicrobial-cost', ...MARCH);
  expect(rows.map(({ drug, costDollars }) => [drug.slice(0, 4), costDollars])).toEqual(
    Object.entries({ mero: 20, vanc: 19, pipe: 10, benz: 8, 'co-t': 3, amox: 2, rifa: 0 }).map(([drug, dollars]) => [
      drug,
      expect.closeTo(dollars, 6),
    ]),
  );
});

it('counts one saving for advice that was repeated until it was taken, and a dearer treatment against it', async () => {
  const { upload, report, user, serviceId } = await newHospital(app);
  await upload(
    'stays',
    'patient_number,admitted,discharged,ward',
    ...[...'AB'].map((who) => `${who},01/03/2027 06:00,20/03/2027 10:00,North`),
  );
  await upload(
    'orders',
    ORDERS,
    'A,Meropenem,1,g,IV,daily,01/03/2027 07:00,04/03/2027 14:00',
    'B,Meropenem,1,g,IV,daily,01/03/2027 07:00,04/03/2027 14:00',
    'B,Meropenem,4,g,IV,daily,04/03/2027 14:00,09/03/2027 14:00',
  );
  await price(user, 'Meropenem,1 g,IV,1,10');
  const ids = [];
  let team;
  for (const [day, number, reason] of [
    ['03', 'A', 'cease'],
    ['04', 'A', 'cease'],
    ['04', 'B', 'doseIncorrect'],
  ]) {
    at(`03-${day}T15:00`);
    team = await signedInAgain(app, serviceId, user);
    const { id: patientId } = (await team.call(findByNumber, { number })).patient;
    ids.push((await team.call(recordIntervention, { drugClass: 'antimicrobial', patientId, reason })).id);
  }
  for (const id of ids) await team.call(recordOutcome, { id, outcome: 'accepted' });
  at('03-31T12:00');
  await app.platform.progress.catchUp();
  // A's day fell from $10 to nothing, and B's rose from $10 to $40.
  const cost = await report('antimicrobial-cost', ...MARCH);
  expect(Object.values(valuesIn(cost, 'Estimated saving by recommendation'))).toEqual([20, -60]);
  expect((await report('antimicrobial-cost', '2027-03-04', '2027-03-31')).totals.savingDollars).toBe(-60);
  expect(await expectRowsToAddUp(user, cost)).toBeGreaterThan(6);

  const asked = { from: '2027-03-04', to: '2027-03-31', format: 'pdf' };
  const view = { title: 'Saved', dataSet: 'savings', measures: ['savingDollars'], where: [] };
  const exports = [
    await user.send(getReport, { ...asked, name: 'antimicrobial-cost' }),
    await user.send(runCustomReport, { ...asked, view: { ...view, groupings: ['day'], chart: 'line' } }),
  ];
  expect(exports.map(({ status }) => status)).toEqual([200, 200]);
});
