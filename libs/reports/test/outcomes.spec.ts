import { replayList } from '#audit/contract';
import { requestIpu } from '#ipu/contract';
import { sum } from '#kernel';
import { admitPatient, findByNumber, updateInpatient } from '#patients/contract';
import * as calls from '#reports/contract';
import { compareAnswers } from '#reports/server';
import {
  listAlerts,
  getListRow,
  recordIntervention,
  seeFlags,
  tickChecklistItem,
  tuneRule,
} from '#stewardship/contract';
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

describe('a back-test', () => {
  let user, serviceId;
  const WARD_LIST = 'patient_number,ward,admitted,drug,dose,unit,route,frequency,start,indication';
  const inBed = (who, day, drug, route) =>
    `${who},North,${day}/08/2027 08:00,${drug},1,g,${route},8-hourly,${day}/08/2027 08:00,Cellulitis`;
  const [A, B, C] = [
    inBed('A', '02', 'Cefazolin', 'IV'),
    inBed('B', '03', 'Cefazolin', 'IV'),
    inBed('C', '03', 'Cefalexin', 'PO'),
  ];
  async function on(dayAndTime, work) {
    at(`08-${dayAndTime}`);
    user = await signedInAgain(app, serviceId, user);
    await work?.();
  }
  async function tried(change) {
    const { id } = await user.call(calls.startBacktest, { drugClass, change });
    await eventually(async () => expect((await user.call(calls.getBacktest, { id })).daysDone).toBe(90));
    const patients = async (effect) => (await user.call(calls.listBacktestPatients, { id, effect })).rows;
    return { id, patients, ...(await user.call(calls.getBacktest, { id })).result };
  }
  const tuning = (hours) => ({
    rule: 'reviewDue',
    isOn: true,
    weight: 35,
    thresholds: [{ name: 'hours', value: hours }],
  });

  // The lists are read at noon. A stays throughout, and B has gone before 48 hours are up.
  beforeAll(async () => {
    at('08-01T09:00');
    ({ user, serviceId } = await newHospital(app));
    await on('02T09:00', () => upload(user, 'ward-list', WARD_LIST, A));
    await on('03T09:00', () => upload(user, 'ward-list', WARD_LIST, A, B, C));
    await on('04T15:00', async () =>
      user.call(recordIntervention, { drugClass, patientId: await idOf(user, 'B'), reason: 'cease' }),
    );
    await on('05T07:00', () => upload(user, 'ward-list', WARD_LIST, A, C));
    await on('08T09:00', () =>
      upload(
        user,
        'results',
        'patient_number,test,value,unit,taken',
        'A,CRP,300,mg/L,04/08/2027 08:00',
        'C,CRP,300,mg/L,08/08/2027 08:00',
      ),
    );
    await on('09T09:00', () => user.call(tuneRule, { rule: 'longCourse', isOn: false, weight: 40, thresholds: [] }));
    await on('11T09:00', () => upload(user, 'cultures', CULTURES, 'C,06/08/2027 08:00,Blood,MRSA,vancomycin,S'));
    await on('14T12:00');
  });

  it('of no change equals the replayed lists', async () => {
    const { days, gained, lost } = await tried(null);
    expect([days.length, gained.patients, lost.patients]).toEqual([14, 0, 0]);
    for (const day of days) {
      const { rows, untreated } = await user.call(replayList, { name: 'ams', at: day.at });
      const flags = [...rows, ...untreated].flatMap((row) => row.flags);
      const replayed = {
        patients: rows.length + untreated.length,
        flags: flags.length,
        urgent: flags.filter(({ weight }) => weight >= 80).length,
      };
      expect(day).toEqual({ at: day.at, with: replayed, without: replayed });
    }
    expect(new Set(days.map(({ without }) => without.flags)).size).toBeGreaterThan(2);
  });

  it('finds who a threshold gains, loses and flags sooner, and records nothing of a patient', async () => {
    const ofPatients = () =>
      app.sql('select count(*) from event_index where patient_id is not null and health_service_id = $1', [serviceId]);
    const before = await ofPatients();
    const sooner = await tried({ kind: 'tuning', rule: tuning(24) });
    expect(sooner).toMatchObject({
      gained: { patients: 1, withIntervention: 1 },
      lost: { patients: 0 },
      sooner: { patients: 1, withIntervention: 0 },
      hoursSooner: 24,
      hoursBeforeIntervention: expect.closeTo(3, 1),
    });
    expect(sum(sooner.days.map((day) => day.with.flags - day.without.flags))).toBe(2);
    expect(await sooner.patients('gained')).toMatchObject([
      {
        patient: { number: 'B' },
        evidence: 'Cefazolin began on 3 Aug and has had no 24-hour review',
        firstWithout: null,
      },
    ]);
    const off = await tried({ kind: 'tuning', rule: { ...tuning(48), isOn: false } });
    expect(await off.patients('lost')).toMatchObject([
      { patient: { number: 'A' }, evidence: expect.stringContaining('48-hour') },
    ]);
    expect(await ofPatients()).toEqual(before);
    const stranger = await app.newUser(['opioidTeam'], serviceId);
    expect((await stranger.send(calls.getBacktest, { id: off.id })).status).toBe(403);
  });

  it('tries an own rule on only what was known each day, and a restriction', async () => {
    const conditions = [{ kind: 'result', test: 'crp', is: 'above', value: 200 }];
    const own = await tried({
      kind: 'ownRule',
      rule: { drugClass, title: 'High CRP', conditions, reason: 'other', weight: 40, isOn: true },
    });
    // A's result was too old to count by the time that it arrived.
    expect((await own.patients('gained')).map(({ patient, flag }) => [patient.number, flag])).toEqual([
      ['C', 'High CRP'],
    ]);
    const restricted = await tried({ kind: 'listing', row: { drug: 'Cephalexin', trafficLight: 'red' } });
    expect((await restricted.patients('gained')).map(({ patient }) => patient.number)).toEqual(['C']);
  });
});
