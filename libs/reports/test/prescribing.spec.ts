import { getMailbox } from '#demo/contract';
import { issueApiToken } from '#identity/contract';
import { PRIVILEGES } from '#kernel';
import { doseLineOf } from '#pathways/contract';
import { treat } from '#pathways/domain/templates';
import { findByNumber } from '#patients/contract';
import * as calls from '#reports/contract';
import { recordIntervention, recordOutcome } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { contentOf, publishNew } from '#testing/pathways';
import { packBlocks } from '../server/exports/pdf-blocks.js';
import { expectRowsToAddUp, newHospital, signedInAgain, valuesIn } from './scene.js';

const MARCH = ['2027-03-01', '2027-03-31'];
const QUARTER = { from: '2027-01-01', to: '2027-03-31' };
const ORDERS = 'patient_number,drug,dose,unit,route,frequency,start,stop,indication,prescriber';
const STAYS = 'patient_number,admitted,discharged,ward';
const PRICES = 'drug,strength,route,pack_size,price';

let app;
const at = (dayAndTime) => app.platform.clock.set(new Date(`2027-${dayAndTime}+08:00`).toISOString());
beforeAll(async () => (app = await startApp()));
beforeEach(() => at('03-31T12:00'));
afterAll(() => app.close());

it('counts use by indication and prescriber, and sets it against the pathway', async () => {
  const { upload, report, user, serviceId } = await newHospital(app);
  const lines = [doseLineOf('doxycycline', { dose: 100, route: 'PO', frequency: '12-hourly', durationDays: 5 })];
  const pathway = contentOf({ start: ['Treat', treat('A test', lines)] }, { title: 'Community-acquired pneumonia' });
  await publishNew(pathway, user, await app.newUser(PRIVILEGES, serviceId));
  await upload(
    'orders',
    ORDERS,
    'A,Doxycycline,100,mg,PO,BD,01/03/2027 08:00,06/03/2027 08:00,CAP,Dr Jo Alfa',
    'B,Ceftriaxone,1,g,IV,daily,01/03/2027 08:00,04/03/2027 08:00,"Sepsis, community acquired pneumonia","ALFA, Jo"',
    'B,Doxycycline,100,mg,PO,daily,04/03/2027 08:00,08/03/2027 08:00,CAP,Dr Bravo',
    'C,Cefazolin,2,g,IV,daily,01/03/2027 08:00,03/03/2027 08:00,Cellulitis,Dr Bravo',
    'D,Cefazolin,2,g,IV,daily,01/03/2027 08:00,02/03/2027 08:00,,',
    'E,Cefazolin,2,g,IV,daily,01/03/2027 08:00,02/03/2027 08:00,as per ID,Dr Bravo',
  );
  const byIndication = await report('use-by-indication', ...MARCH);
  expect(byIndication.rows).toEqual([
    { indication: 'community-acquired pneumonia', daysOfTherapy: 12 },
    { indication: 'cellulitis', daysOfTherapy: 2 },
    { indication: 'not stated', daysOfTherapy: 1 },
    { indication: 'stated, but not recognised', daysOfTherapy: 1 },
  ]);
  // A follows it for 5 days. B begins off it and lasts 7, and its second order is no first choice.
  expect(byIndication.totals).toEqual({
    daysOfTherapy: (await report('antimicrobial-use', ...MARCH)).totals.daysOfTherapy,
    orders: 6,
    withSyndrome: 400 / 6,
    followsPathway: 50,
    choiceJudged: 200 / 6,
    withinDuration: 50,
    durationJudged: 40,
    courseDays: 2,
  });
  const byPrescriber = await report('use-by-prescriber', ...MARCH);
  expect(byPrescriber.rows).toEqual([
    { prescriber: 'ALFA, Jo', daysOfTherapy: 8 },
    { prescriber: 'Dr Bravo', daysOfTherapy: 7 },
    { prescriber: 'Not recorded', daysOfTherapy: 1 },
  ]);
  for (const each of [byIndication, byPrescriber]) expect(await expectRowsToAddUp(user, each)).toBeGreaterThan(8);

  await upload(
    'administrations',
    'patient_number,drug,dose,unit,route,given',
    'C,Cefazolin,2,g,IV,01/03/2027 08:30',
    'C,Cefazolin,2,g,IM,01/03/2027 20:30',
    'C,Cefazolin,2,g,IV,20/03/2027 08:30',
  );
  expect(valuesIn(await report('use-by-indication', ...MARCH), 'By indication')).toEqual({
    cellulitis: 1,
    'not stated': 1,
  });
});

it("keeps a prescriber's figures to them and the team, beside enough peers, and e-mails only a link", async () => {
  const { upload, user, serviceId } = await newHospital(app);
  const [doctor, impostor] = [
    await app.newUser(['medicalTeam'], serviceId, 'Jo Alfa'),
    await app.newUser(['medicalTeam'], serviceId, 'Dr Jo Alfa'),
  ];
  // Each writes five orders, of which this many have an indication.
  const ordersOf = (name, stated) =>
    [0, 1, 2, 3, 4].map(
      (n) =>
        `${name}${n},Cefazolin,2,g,IV,daily,01/03/2027 08:00,02/03/2027 08:00,${n < stated ? 'Cellulitis' : ''},Dr ${name}`,
    );
  await upload(
    'orders',
    ORDERS,
    ...Object.entries({ JoAlfa: 4, B: 0, C: 1, D: 2, E: 3 }).flatMap((each) => ordersOf(...each)),
  );
  await user.call(calls.linkPrescriber, { name: 'joalfa', userId: doctor.id });
  const mine = (reader, scope = QUARTER) => reader.call(calls.getReport, { name: 'my-prescribing', ...scope });
  expect((await mine(doctor)).peers[0]).toMatchObject({ own: { value: 80 }, spread: null });

  await upload('orders', ORDERS, ...ordersOf('F', 5));
  at('03-01T12:00');
  const team = await signedInAgain(app, serviceId, user);
  for (const number of ['JoAlfa0', 'B0']) {
    const { id: patientId } = (await team.call(findByNumber, { number })).patient;
    await team.call(recordIntervention, { drugClass: 'antimicrobial', patientId, drug: 'cefazolin', reason: 'cease' });
  }
  at('03-31T12:00');
  await app.platform.progress.catchUp();
  const page = await mine(doctor);
  expect(page.totals).toMatchObject({ orders: 5, daysOfTherapy: 5, adviceHad: 1 });
  expect(page.peers[0].spread).toEqual({ peers: 5, lower: 20, median: 40, upper: 60 });
  expect(JSON.stringify(page)).not.toMatch(/Dr [B-F]/);
  expect(await expectRowsToAddUp(doctor, page)).toBeGreaterThan(5);
  for (const scope of [
    { ...QUARTER, drug: 'cefazolin' },
    { ...QUARTER, from: MARCH[0] },
  ])
    expect((await mine(doctor, scope)).peers).toBeUndefined();
  expect((await mine(impostor)).totals).toEqual({ adviceHad: 0, uptake: null });

  const other = await app.newUser(['kpiUser', 'pharmacyTeam', 'medicalTeam'], serviceId);
  const view = { title: 'Who', measures: ['daysOfTherapy'], groupings: ['prescriber'], where: [], chart: 'table' };
  const refusals = [
    [calls.getReport, { name: 'use-by-prescriber' }],
    [calls.runCustomReport, { view: { ...view, dataSet: 'prescriberUse' } }],
    [calls.listGroups, { dataSet: 'prescriberOrders', grouping: 'prescriber' }],
    [calls.getRowsBehind, { ...QUARTER, dataSet: 'prescriberOrders', measure: 'orders' }],
    [calls.runCustomReport, { view: { ...view, dataSet: 'indicationUse' } }],
  ];
  expect(await Promise.all(refusals.map(async (each) => (await other.send(...each)).status))).toEqual([
    403, 403, 403, 403, 422,
  ]);
  const admin = await signedInAgain(app, serviceId, user);
  const { token } = await admin.call(issueApiToken, { name: 'Script', scopes: ['lists', 'reports'], days: 1 });
  const script = app.anonymous.with({ authorization: `Bearer ${token}` });
  const asked = [
    ...refusals,
    [calls.getCommitteePack, { title: 'Pack', reports: ['use-by-prescriber'] }],
    [calls.getReport, { name: 'use-by-indication' }],
  ];
  expect(await Promise.all(asked.map(async (each) => (await script.send(...each)).status))).toEqual([
    403, 403, 403, 403, 422, 403, 200,
  ]);
  expect(JSON.stringify(await other.call(calls.getReportSettings))).not.toMatch(/joalfa/i);

  const lead = await signedInAgain(app, serviceId, user);
  for (const isOn of [true, false, true]) await lead.call(calls.scheduleFeedback, { isOn });
  at('04-08T07:01');
  const nextDue = async () =>
    (await app.sql('select state from report_settings where id = $1', [serviceId]))[0].state.feedbackDueAt;
  await eventually(async () => expect(await nextDue()).toBe('2027-07-07T23:00:00.000Z'));
  // A message is queued, and reaches the mailbox in a job of its own.
  await eventually(async () => {
    const mailed = (await app.anonymous.call(getMailbox)).messages.filter(({ subject }) => /prescribing/.test(subject));
    expect(mailed).toMatchObject([
      { to: doctor.email, text: expect.stringContaining('/MyPrescribing?quarter=2027-01-01') },
    ]);
  });
});

it('costs doses and supply, and what accepted advice saved', async () => {
  const { upload, report, user, serviceId } = await newHospital(app);
  await upload(
    'stays',
    STAYS,
    'A,01/03/2027 06:00,10/03/2027 10:00,North',
    'B,01/03/2027 06:00,04/03/2027 10:00,South',
  );
  await upload(
    'orders',
    ORDERS,
    'A,Meropenem,1,g,IV,8-hourly,01/03/2027 07:00,03/03/2027 14:00,,',
    'A,Amoxicillin,1,g,PO,daily,03/03/2027 14:00,06/03/2027 14:00,,',
    'B,Meropenem,500,mg,IV,daily,01/03/2027 07:00,04/03/2027 07:00,,',
    'B,Linezolid,600,mg,PO,once,01/03/2027 07:00,,,',
  );
  const prices = (...lines) => user.call(calls.uploadPrices, {}, { file: [PRICES, ...lines].join('\n') });
  await expect(prices('Meropenem,1 g,IV,10,lots')).rejects.toThrow('Row 2, price');
  const saved = await prices(
    'Meropenem,1 g,IV,10,$100.00',
    'Meropenem,500 mg,IV,1,8',
    'Amoxicillin capsules,500 mg,,20,5',
    'Paracetamol,500 mg,PO,100,POA',
  );
  expect([saved.passedOver, saved.lines.map(({ each }) => each)]).toEqual([1, ['1,000 mg', '500 mg', '500 mg']]);

  at('03-03T10:00');
  const team = await signedInAgain(app, serviceId, user);
  for (const [number, reason] of [
    ['A', 'intravenousTxTooLong'],
    ['A', 'cease'],
    ['B', 'cease'],
  ]) {
    const { id: patientId } = (await team.call(findByNumber, { number })).patient;
    const { id } = await team.call(recordIntervention, {
      drugClass: 'antimicrobial',
      patientId,
      drug: 'meropenem',
      reason,
    });
    await team.call(recordOutcome, { id, outcome: 'accepted' });
  }
  at('03-31T12:00');
  await app.platform.progress.catchUp();
  // Meropenem is $10 a gram: 7 g and 1.5 g. Amoxicillin is $0.50 a gram. A's day fell from $30 to $0.50, and B went home.
  const cost = await report('antimicrobial-cost', ...MARCH);
  expect(cost.rows.map(({ drug, costDollars }) => [drug, costDollars])).toEqual([
    ['meropenem', 85],
    ['amoxicillin', 1.5],
    ['linezolid', null],
  ]);
  expect(valuesIn(cost, 'By ward')).toEqual({ North: 71.5, South: 15 });
  expect(valuesIn(cost, 'By month')).toEqual({ 'Mar 2027': 86.5 });
  expect(cost.totals).toEqual({ costDollars: 86.5, pricedShare: 90, savingDollars: 59, savingJudged: 50 });

  await upload(
    'dispensing',
    'month,ward,drug,strength,route,quantity,cost',
    '2027-03,North,Meropenem,500 mg,IV,10,',
    '2027-03,North,Linezolid,600 mg,PO,10,"$1,200.50"',
  );
  const supplied = await report('antimicrobial-cost', ...MARCH, { source: 'dispensing' });
  expect(valuesIn(supplied, 'By drug')).toEqual({ linezolid: 1200.5, meropenem: 80 });
  for (const each of [cost, supplied]) expect(await expectRowsToAddUp(user, each)).toBeGreaterThan(6);
});

it('lays the surveillance export out, and says which targets were missed', async () => {
  const { upload, report, user } = await newHospital(app);
  const wards = ['North', 'South', 'ICU'];
  await upload(
    'dispensing',
    'month,ward,drug,strength,route,quantity',
    ...wards.map((ward) => `2027-03,${ward},Ceftriaxone,1 g,IV,20`),
  );
  await upload('bed-days', 'month,ward,bed_days', ...wards.map((ward) => `2027-03,${ward},100`));
  const columns = Object.entries({ Code: 'text', Area: 'ward', Period: 'month', OBD: 'bedDays', DDD: 'ddd' });
  await user.call(calls.layOutSurveillance, {
    columns: columns.map(([heading, field]) => ({ heading, field, text: 'H1' })),
    monthFormat: 'MM/yyyy',
    wardGroups: ['north', 'South'].map((ward) => ({ ward, group: 'Medicine' })),
  });
  const csv = await (
    await user.send(calls.getReport, { name: 'surveillance', from: MARCH[0], to: MARCH[1], format: 'csv' })
  ).text();
  expect(csv.replaceAll('"', '').trim().split(/\r?\n/)).toEqual([
    'Code,Area,Period,OBD,DDD',
    'H1,Medicine,03/2027,200,20',
    'H1,ICU,03/2027,100,10',
  ]);

  const targets = [
    { measure: 'ddd', bound: 'atMost', value: 30 },
    { measure: 'dddRate', bound: 'atMost', value: 90 },
  ];
  await expect(user.call(calls.setTargets, { report: 'stays', targets })).rejects.toMatchObject({ status: 400 });
  await user.call(calls.setTargets, { report: 'surveillance', targets });
  const surveillance = await report('surveillance', ...MARCH);
  expect(surveillance.findings).toEqual([
    'DDDs per 1,000 bed days was 100 (30 over 300 bed days), which misses the target of at most 90.',
  ]);
  const pack = packBlocks([surveillance]);
  const firstPage = pack.slice(
    0,
    pack.findIndex((block) => block.chapter),
  );
  expect(firstPage).toEqual(expect.arrayContaining([{ heading: 'Findings' }, { text: surveillance.findings[0] }]));
  expect(await expectRowsToAddUp(user, surveillance)).toBe(4);
});

it('compares only services that agree, unnamed, and only when there are enough', async () => {
  const services = [];
  for (const [index, days] of [2, 1, 3, 4, 5].entries()) {
    const service = await newHospital(app, { name: `Secret ${index}` });
    await service.upload('stays', STAYS, 'A,01/02/2027 06:00,10/02/2027 10:00,North');
    await service.upload('orders', ORDERS, `A,Cefazolin,2,g,IV,daily,01/02/2027 07:00,0${1 + days}/02/2027 07:00,,`);
    services.push(service);
  }
  const join = (index, isCompared = true) => services[index].user.call(calls.setComparison, { isCompared });
  const compared = () => services[0].report('comparison', '2027-02-03', '2027-02-04', { ward: 'South' });
  const rates = async () =>
    (await compared()).rows
      .filter(({ measure }) => measure === 'daysOfTherapyRate')
      .map(({ service, value }) => [service, value]);
  for (const index of [1, 2, 3]) await join(index);
  expect(await rates()).toEqual([]);
  await join(0);
  expect(await rates()).toEqual([
    ['Another service, 1 of 3', 400],
    ['Another service, 2 of 3', 300],
    ['This health service', 200],
    ['Another service, 3 of 3', 100],
  ]);
  const whole = await compared();
  expect([whole.from, whole.to, whole.filters]).toEqual(['2027-02-01', '2027-02-28', {}]);
  expect(JSON.stringify(whole.sections)).not.toMatch(/Secret|ator":\d/);
  await join(3, false);
  await app.platform.progress.catchUp();
  expect(await rates()).toEqual([['This health service', 200]]);
});
