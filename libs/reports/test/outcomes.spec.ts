import { requestIpu } from '#ipu/contract';
import { admitPatient, findByNumber, updateInpatient } from '#patients/contract';
import * as calls from '#reports/contract';
import { compareAnswers } from '#reports/server';
import { getListRow, listAlerts, seeFlags, tickChecklistItem } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { IPU_REQUEST } from '#testing/samples';
import { expectRowsToAddUp, newHospital, signedInAgain, upload, valuesIn } from './scene.js';

const drugClass = 'antimicrobial';
const MARCH = ['2027-03-01', '2027-03-31'];
const CULTURES = 'patient_number,collected,specimen,organism,antimicrobial,interpretation';
const DOSES = 'patient_number,drug,dose,unit,route,given';

let app;
const instant = (dayAndTime) => new Date(`2027-${dayAndTime}+08:00`).toISOString();
const at = (dayAndTime) => app.platform.clock.set(instant(dayAndTime));
const idOf = async (user, number) => (await user.call(findByNumber, { number })).patient.id;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

it('counts infections that began in hospital, the time to active therapy and the checklist', async () => {
  at('03-31T12:00');
  const { upload, report, user, serviceId } = await newHospital(app);
  await upload(
    'stays',
    'patient_number,admitted,discharged,ward',
    ...[...'ABCDE'].map((who) => `${who},01/03/2027 23:00,21/03/2027 10:00,North`),
  );
  expect((await report('outcomes', ...MARCH)).totals.difficileRate).toBeNull();
  await upload(
    'cultures',
    CULTURES,
    'A,04/03/2027 00:30,Stool,Clostridioides difficile,,',
    'A,17/03/2027 08:00,Stool,C. difficile,,',
    'B,03/03/2027 23:30,Stool,Clostridioides difficile,,',
    'B,05/03/2027 08:00,Blood,Staphylococcus epidermidis,,',
    'C,05/03/2027 08:00,Blood,MRSA,vancomycin,S',
    'C,06/03/2027 08:00,Blood,MRSA,vancomycin,S',
    'C,08/03/2027 08:00,Blood,No growth,,',
    'D,02/03/2027 08:00,Blood,Escherichia coli (ESBL),meropenem,S',
    'E,10/03/2027 08:00,Blood,Escherichia coli,ceftriaxone,R',
  );
  await upload(
    'administrations',
    DOSES,
    'C,Flucloxacillin,2,g,IV,05/03/2027 09:00',
    'C,Vancomycin,1,g,IV,06/03/2027 14:00',
    'D,Meropenem,1,g,IV,02/03/2027 10:00',
    'E,Ceftriaxone,1,g,IV,10/03/2027 09:00',
  );
  await upload(
    'orders',
    'patient_number,drug,route,frequency,start,stop',
    'C,Vancomycin,IV,BD,06/03/2027 14:00,19/03/2027 14:00',
  );
  await report('outcomes', ...MARCH);
  // These two come by themselves, so that nothing else has the answers made again.
  await upload('results', 'patient_number,test,value,taken', 'E,C. difficile toxin,Detected,15/03/2027 08:00');
  at('03-09T12:00');
  const team = await signedInAgain(app, serviceId, user);
  await team.call(tickChecklistItem, { drugClass, patientId: await idOf(team, 'C'), key: 'aureus:advice' });
  at('03-31T12:00');
  await app.platform.progress.catchUp();

  // In 100 bed days: C. difficile in A and E, and resistance in C and E. Cover took C 30 hours and D 2, and E had none.
  const outcomes = await report('outcomes', ...MARCH);
  expect(outcomes.totals).toMatchObject({
    difficileRate: 200,
    resistantRate: 200,
    hoursToActive: 16,
    activeInADay: 100 / 3,
    checklistDone: 50,
  });
  expect(Object.values(valuesIn(outcomes, 'S. aureus checklist'))).toEqual([100, 100, 0, 0, 100, 0]);
  expect(await expectRowsToAddUp(user, outcomes)).toBeGreaterThan(10);
  expect((await report('outcomes', '2027-03-05', '2027-03-06')).totals).toMatchObject({
    difficileRate: 0,
    resistantRate: 1000,
  });
  expect(await compareAnswers(app.platform)).toEqual([]);
});

it('counts an infection once, from its first specimen, and through a transfer on a discharge with no time', async () => {
  at('03-31T12:00');
  const { upload, report } = await newHospital(app);
  await upload(
    'stays',
    'patient_number,admitted,discharged,ward',
    ...[...'ABC'].map((who) => `${who},01/03/2027 10:00,21/03/2027 10:00,North`),
    'D,01/03/2027 10:00,05/03/2027,North',
    'D,05/03/2027 14:00,21/03/2027 10:00,South',
    'E,01/03/2027 10:00,04/03/2027,North',
    'E,05/03/2027 14:00,21/03/2027 10:00,South',
  );
  await upload(
    'cultures',
    CULTURES,
    'A,05/03/2027 08:00,Blood,Staphylococcus aureus,oxacillin,R',
    'A,07/03/2027 08:00,Blood,Staphylococcus aureus,,',
    'B,05/03/2027 08:00,Blood,Staphylococcus aureus,oxacillin,S',
    'B,09/03/2027 08:00,Blood,Staphylococcus aureus,oxacillin,R',
    'C,08/03/2027 08:00,Stool,Clostridioides difficile,,',
    'D,06/03/2027 08:00,Stool,Clostridioides difficile,,',
    'E,06/03/2027 08:00,Stool,Clostridioides difficile,,',
  );
  await upload('results', 'patient_number,test,value,taken', 'C,C. difficile toxin,Detected,02/03/2027 08:00');
  const outcomes = await report('outcomes', ...MARCH);
  expect({
    // C came in with it, and E was readmitted. D was only transferred.
    difficile: valuesIn(outcomes, 'By ward', 'difficileCases'),
    // A's second culture was not tested again. B's has a new resistance, but needs no second checklist.
    resistant: valuesIn(outcomes, 'By ward', 'resistantCases'),
    inBlood: Object.values(valuesIn(outcomes, 'Time to active therapy, by organism', 'bloodstream')),
    items: outcomes.headlines.find(({ measure }) => measure.id === 'checklistDone').now.denominator,
  }).toEqual({ difficile: { North: 0, South: 1 }, resistant: { North: 2, South: 0 }, inBlood: [3], items: 12 });
});

it('times a look at an urgent flag, and counts penicillin labels that are gone', async () => {
  at('04-05T12:00');
  const { report, user } = await newHospital(app);
  const admit = async (patientNumber, ...substances) =>
    (
      await user.call(admitPatient, {
        patientNumber,
        ward: 'North',
        allergies: substances.map((substance) => ({ substance })),
      })
    ).id;
  const ids = [
    await admit('A', 'Penicillin'),
    await admit('B', 'Penicillin', 'Amoxicillin'),
    await admit('C', 'Codeine'),
  ];
  await upload(user, 'orders', 'patient_number,drug,route,start', 'A,Amoxicillin,PO,05/04/2027 11:00');
  await eventually(async () => expect((await user.call(listAlerts)).total).toBe(1));
  at('04-05T12:10');
  const keys = (await user.call(getListRow, { drugClass, patientId: ids[0] })).row.flags.map(({ key }) => key);
  await user.call(seeFlags, { drugClass, patientId: ids[0], keys });
  for (const [index, allergies] of [[], [{ substance: 'Amoxicillin' }], []].entries())
    await user.call(updateInpatient, { patientID: ids[index], updatedInpatient: { allergies } });

  const outcomes = await report('outcomes', '2027-04-01', '2027-04-30');
  expect(outcomes.totals).toMatchObject({ minutesToLook: expect.closeTo(10, 0), seenInTime: 100, labelsRemoved: 1 });
  expect(await expectRowsToAddUp(user, outcomes)).toBeGreaterThan(3);
});

it('shows those who may not see IPUs no count under five, whatever they ask', async () => {
  at('05-03T12:00');
  const { user, serviceId } = await newHospital(app);
  const request = async (day, ...drugs) => {
    at(`${day}T12:00`);
    const asker = await signedInAgain(app, serviceId, user);
    for (const drug of drugs) await asker.call(requestIpu, { ...IPU_REQUEST, drug });
  };
  await request('05-03', 'Dalbavancin');
  await request('06-03', ...Array(6).fill('Fidaxomicin'), ...Array(5).fill('Fosfomycin'));
  await request('06-20', 'Dalbavancin');
  await request('07-03', ...Array(6).fill('Fidaxomicin'));
  await app.platform.progress.catchUp();
  const other = await app.newUser(['medicalTeam', 'kpiUser'], serviceId);
  const ask = (from, to, filters) =>
    other.call(calls.getReport, { name: 'ipus', from: `2027-${from}`, to: `2027-${to}`, ...filters });

  const week = await ask('05-02', '05-08');
  expect([week.headlines[0].now.withheld, Object.values(week.totals).filter((value) => value !== null)]).toEqual([
    true,
    [],
  ]);
  const june = await ask('06-20', '06-20');
  expect(valuesIn(june, 'By drug')).toEqual({ fidaxomicin: 6, 'Other drugs': 6 });
  expect(JSON.stringify([week, june])).not.toMatch(/dalbavancin|fosfomycin/i);
  const totals = [
    await ask('05-01', '06-30'),
    await ask('06-01', '06-30', { drug: 'dalbavancin' }),
    await ask('07-01', '07-31'),
  ];
  expect(totals.map((each) => each.totals.ipus)).toEqual([12, 0, 5]);
  expect(valuesIn(totals[2], 'By drug')).toEqual({ 'Other drugs': 5 });
  const view = {
    title: 'IPUs',
    dataSet: 'ipus',
    measures: ['ipus', 'ipuCost'],
    groupings: ['day', 'drug'],
    where: [],
    chart: 'table',
  };
  const { rows } = await other.call(calls.runCustomReport, { view, from: '2027-05-01', to: '2027-06-30' });
  expect(rows.map(({ ipus, ipuCost }) => [ipus, ipuCost])).toEqual([
    [null, null],
    [6, null],
    [6, null],
  ]);
  const waiting = { ...view, where: [{ grouping: 'decision', anyOf: ['Waiting'] }] };
  await expect(other.call(calls.runCustomReport, { view: waiting })).rejects.toMatchObject({ code: 'WITHHELD' });
  expect((await other.call(calls.listGroups, { dataSet: 'ipus', grouping: 'drug' })).groups).toEqual([
    'fidaxomicin',
    'Other drugs',
  ]);
});

it('keeps a calendar period in a saved report', async () => {
  const { user } = await newHospital(app);
  const view = {
    title: 'Stays',
    dataSet: 'admissions',
    measures: ['admissions'],
    groupings: [],
    where: [],
    chart: 'table',
  };
  const period = { from: '2026-10-01', to: '2026-10-31' };
  const { id } = await user.call(calls.saveReport, { view, filters: {}, period });
  const kept = async () => (await user.call(calls.listSavedReports)).reports[0].period;
  expect(await kept()).toEqual(period);
  await user.call(calls.redesignReport, { id, view, filters: {}, period: 'allTime' });
  expect(await kept()).toBe('allTime');
  await user.call(calls.redesignReport, { id, view, filters: {}, days: 7 });
  expect(await kept()).toBeUndefined();
});
