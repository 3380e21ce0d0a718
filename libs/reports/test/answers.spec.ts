import { saveReferenceRow } from '#formulary/contract';
import { saveServiceSettings } from '#health-services/contract';
import { requestIpu } from '#ipu/contract';
import { instantAt, readDate } from '#kernel';
import { findByNumber, findPatients, listDisagreements, mergePatients, undoMerge } from '#patients/contract';
import { orderReport, takeIn } from '#patients/domain';
import { Charts } from '#patients/server';
import { AnswerKeeper, compareAnswers } from '#reports/server';
import {
  assessVte,
  completeTask,
  interventionLists,
  listOf,
  recordIntervention,
  recordTask,
  retractTask,
  retractVteAssessment,
  wardLists,
} from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { IPU_REQUEST } from '#testing/samples';
import { newHospital, valuesIn } from './scene.js';

let app;
beforeAll(async () => {
  app = await startApp();
  // 22:00 in Perth, and the next day in Sydney.
  app.platform.clock.set('2027-03-10T14:00:00.000Z');
});
afterAll(() => app.close());

const DOSES = 'patient_number,drug,dose,unit,route,given';
const MARCH = ['2027-03-01', '2027-03-31'];

async function hospital() {
  const own = await newHospital(app);
  const use = (filters) => own.report('antimicrobial-use', ...MARCH, filters);
  return {
    ...own,
    use,
    days: async (filters) => (await use(filters)).totals.daysOfTherapy,
    idOf: async (number) => (await own.user.call(findByNumber, { number })).patient.id,
    stored: (columns, table) =>
      app.sql(`select ${columns} from answers.${table} where health_service_id = $1 order by 1`, [own.serviceId]),
  };
}

it('is kept by the worker with no report asked for, which leaves alone what a change does not touch', async () => {
  const { upload, stored, days } = await hospital();
  await upload('stays', 'patient_number,admitted,discharged,ward', 'A,01/03/2027 08:00,04/03/2027 08:00,North');
  await upload('administrations', DOSES, 'A,Cefazolin,1,g,IV,02/03/2027 08:00');
  await eventually(async () => expect(await stored('drug', 'antimicrobial_given')).toEqual([{ drug: 'cefazolin' }]));

  const writes = () => Promise.all(['charts', 'ward_days'].map((table) => stored('xmin::text', table)));
  const [chart, wardDays] = await writes();
  await upload('results', 'patient_number,test,value,unit,taken', 'A,Creatinine,80,umol/L,02/03/2027 09:00');
  expect([await days(), await writes()]).toEqual([1, [chart, wardDays]]);
  await upload('administrations', DOSES, 'A,Cefazolin,1,g,IV,03/03/2027 08:00');
  expect([await days(), await writes()]).toEqual([2, [expect.not.arrayContaining(chart), wardDays]]);
});

it('follows a chain of merges, and its undoing', async () => {
  const { upload, user, days, idOf } = await hospital();
  await upload(
    'administrations',
    DOSES,
    ...['A', 'B', 'C'].map((who, n) => `${who},Cefazolin,1,g,IV,02/03/2027 1${n}:00`),
  );
  const [a, b, c] = [await idOf('A'), await idOf('B'), await idOf('C')];
  const seen = [await days()];
  for (const [call, input] of [
    [mergePatients, { id: a, intoId: b }],
    [mergePatients, { id: b, intoId: c }],
    [undoMerge, { id: b }],
    [undoMerge, { id: a }],
  ]) {
    await user.call(call, input);
    seen.push(await days());
    expect(await compareAnswers(app.platform)).toEqual([]);
  }
  expect(seen).toEqual([3, 2, 1, 2, 3]);
});

it("gives a stay its record's ward care, as that is finished, merged in or taken back", async () => {
  const { upload, user, report, stored, idOf } = await hospital();
  await upload('stays', 'patient_number,admitted,ward', 'A,09/03/2027 20:00,North');
  await upload('administrations', DOSES, 'B,Cefazolin,1,g,IV,10/03/2027 08:00');
  const [a, patientId] = [await idOf('A'), await idOf('B')];
  const vte = await user.call(assessVte, { patientId, risk: 'low', bleedingRisk: 'low', prophylaxis: 'notNeeded' });
  const task = await user.call(recordTask, { patientId, task: 'profile', isDone: false, discrepancies: null });
  const seen = [];
  for (const [call, input] of [
    [mergePatients, { id: patientId, intoId: a }],
    [completeTask, { id: task.id, discrepancies: null }],
    [retractVteAssessment, { id: vte.id, why: 'Wrong patient' }],
    [retractTask, { id: task.id, why: 'Wrong patient' }],
  ]) {
    await user.call(call, input);
    await report('vte', ...MARCH);
    const columns = 'round(hours_to_vte_assessment) as hours, has_profile as profile';
    seen.push(Object.values((await stored(columns, 'stays'))[0]));
  }
  expect(seen).toEqual([
    [26, false],
    [26, true],
    [null, true],
    [null, false],
  ]);
  expect(await compareAnswers(app.platform)).toEqual([]);
});

it("counts an inpatient's order that stops on 31/12/9999 as running", async () => {
  const { upload, days } = await hospital();
  await upload('stays', 'patient_number,admitted,ward', 'A,07/03/2027,North');
  await upload('orders', 'patient_number,drug,route,frequency,start,stop', 'A,Cefazolin,IV,TDS,08/03/2027,31/12/9999');
  expect(await days()).toBe(3);
});

it.each([
  ['31/12/9999', 'Australia/Sydney'],
  ['31/12/9999 23:59', 'America/Los_Angeles'],
])('keeps a patient listed whose discharge, stop and next order are dated %s in %s', async (never, timeZone) => {
  const { user, upload, serviceId } = await newHospital(app, { timeZone });
  await upload('stays', 'patient_number,admitted,discharged,ward', `A,07/03/2027,${never},North`);
  await upload('orders', 'patient_number,drug,route,frequency,start,stop', `A,Meropenem,IV,TDS,08/03/2027,${never}`);
  // Format 1 stored such a start as a true date.
  const { at, hasTime } = readDate(never, { timeZone });
  const blanks = { dose: null, unit: null, stop: null, indication: null, prescriber: null };
  const next = {
    ...blanks,
    orderKey: 'next',
    drugText: 'Cefazolin',
    route: 'IV',
    frequency: 'TDS',
    start: { at, hasTime },
  };
  const context = app.context(serviceId);
  const source = { kind: 'upload', time: context.now, importId: null };
  await app.api.app
    .get(Charts)
    .change('A', context, (chart) => takeIn(chart, { number: 'A', reports: [orderReport(next)] }, source));
  await app.platform.progress.catchUp();
  const { rows } = await user.call(wardLists.antimicrobial.main.call);
  expect(rows.map(({ ward, courses }) => [ward, courses[0]?.drug])).toEqual([['North', 'meropenem']]);
});

it('drops an infection whose result is corrected to a number', async () => {
  const { upload, report, stored } = await hospital();
  const found = [];
  for (const value of ['Detected', '0.02']) {
    await upload('results', 'patient_number,test,value,taken', `A,C. difficile toxin,${value},06/03/2027 08:00`);
    await report('outcomes', ...MARCH);
    found.push(await stored('kind', 'infections'));
  }
  expect(found).toEqual([[{ kind: 'difficile' }], []]);
});

it('moves a request to its day in a new time zone', async () => {
  const { user, report } = await hospital();
  await user.call(requestIpu, IPU_REQUEST);
  const onTheTenth = async () => (await report('ipus', '2027-03-10', '2027-03-10')).totals.ipus;
  expect(await onTheTenth()).toBe(1);
  await user.call(saveServiceSettings, {
    name: 'Moved',
    timeZone: 'Australia/Sydney',
    patientNumberFormat: 'anythingGoes',
    idleLockMinutes: 5,
    emr: 'none',
    lab: 'none',
    pas: 'none',
    maxCostDollars: 0,
    maxDurationDays: 0,
  });
  expect([await onTheTenth(), (await report('ipus', '2027-03-11', '2027-03-11')).totals.ipus]).toEqual([null, 1]);
});

it('serves the old answers, and says so, while many are made again for new knowledge', async () => {
  const { upload, user, use, serviceId } = await hospital();
  await upload(
    'administrations',
    DOSES,
    ...Array.from({ length: 1100 }, (_, n) => `P${n},Cefazolin,1,g,IV,02/03/2027 08:00`),
  );
  expect(valuesIn(await use(), 'By traffic light', 'daysOfTherapy')).toMatchObject({ green: 1100, red: 0 });

  const stopped = app.worker.app.get(AnswerKeeper);
  stopped.step = async () => 'busy';
  await user.call(saveReferenceRow, { table: 'listings', drug: 'cefazolin', trafficLight: 'red', revision: 0 });
  const meanwhile = await use();
  const { green, red } = valuesIn(meanwhile, 'By traffic light', 'daysOfTherapy');
  expect([green > 0, green + red, meanwhile.caveats[0]]).toEqual([
    true,
    1100,
    expect.stringContaining('worked out again'),
  ]);
  // What is new does not wait behind the rest.
  await upload('administrations', DOSES, 'New,Cefazolin,1,g,IV,02/03/2027 08:00');
  expect((await use()).totals.daysOfTherapy).toBe(1101);

  delete stopped.step;
  await stopped.finish(app.platform.readModels.of(serviceId));
  const after = await use();
  expect(valuesIn(after, 'By traffic light', 'daysOfTherapy')).toMatchObject({ green: 0, red: 1101 });
  expect(after.caveats).toEqual([]);
}, 120_000);

it('finds an altered, a lost and a stray answer, and a rebuild mends them', async () => {
  const { upload, days, serviceId } = await hospital();
  await upload('administrations', DOSES, ...['A', 'B'].map((who) => `${who},Cefazolin,1,g,IV,02/03/2027 08:00`));
  expect([await days(), await compareAnswers(app.platform)]).toEqual([2, []]);
  const change = (text) => app.sql(`${text} where health_service_id = $1`, [serviceId]);
  await change('update answers.antimicrobial_given set day = day + 40');
  await change('delete from answers.courses');
  await change(
    `insert into answers.omissions select health_service_id, gen_random_uuid(), null, 0, null, null, null, 'isolates', 'Stray' from answers.services`,
  );
  const { isSound, findings } = await app.platform.maintenance.verify();
  const named = findings.flatMap((finding) => /The answers in (\w+) differ/.exec(finding)?.[1] ?? []);
  const sums = ['monthly_quantities', 'monthly_therapy', 'monthly_use'];
  expect([isSound, named.sort()]).toEqual([false, ['antimicrobial_given', 'charts', 'courses', ...sums, 'omissions']]);
  await app.platform.maintenance.rebuild(['administrations']);
  expect([await days(), await compareAnswers(app.platform)]).toEqual([2, []]);
}, 120_000);

it('counts and lists the others while one chart cannot be read, says so, and recovers by itself', async () => {
  const { upload, user, use, idOf, serviceId } = await hospital();
  const listed = (drug) => ['A', 'B', 'C'].map((who) => `${who},Testcase,North,01/03/2027,${drug}`);
  const dose = (day) =>
    upload('administrations', DOSES, ...['A', 'B', 'C'].map((who) => `${who},Cefazolin,1,g,IV,${day}`));
  await upload('ward-list', 'patient_number,family_name,ward,admitted,drug', ...listed('Meropenem'));
  await dose('02/03/2027');
  await use();
  const id = await idOf('B');
  await user.call(recordIntervention, { patientId: id, drugClass: 'antimicrobial', reason: 'other', note: 'Review' });
  // An admission that is filed as a discharge has no time of leaving, and reconciling it throws.
  const refile = (from, to) =>
    app.sql(`update stay_reports set key = replace(key, $2, $3) where chart_id = $1 and topic = 'AdmissionReported'`, [
      id,
      from,
      to,
    ]);
  const state = async () => {
    const [{ totals, caveats }, { rows }] = [await use(), await user.call(listOf('general', 'main').call)];
    return {
      days: totals.daysOfTherapy,
      caveats,
      rows: rows.map(({ patientNumber, flags, courses }) => `${patientNumber} ${courses[0]?.drug ?? flags[0].title}`),
      stopped: (await app.platform.maintenance.followers()).flatMap(({ failure }) => failure ?? []),
      findings: await compareAnswers(app.platform),
    };
  };

  await refile('Admission', 'Discharge');
  await dose('03/03/2027');
  await upload(
    'ward-list',
    'patient_number,family_name,ward,admitted,drug',
    ...listed('Amoxicillin').with(1, listed('Meropenem')[1]),
  );
  expect(await state()).toEqual({
    days: 5,
    caveats: [expect.stringContaining('at least one chart')],
    rows: ['B Chart not checked', 'A amoxicillin', 'C amoxicillin'],
    stopped: [expect.stringContaining(`1 record cannot be counted in reports, such as chart ${id}`)],
    findings: [expect.stringContaining(id)],
  });

  expect(await user.call(listDisagreements)).toEqual({ patients: [] });
  const incomplete = { id, isIncomplete: true };
  expect((await user.call(findPatients, { text: 'Testcase' })).patients).toHaveLength(3);
  expect(await user.call(findByNumber, { number: 'B' })).toMatchObject({ patient: incomplete });
  expect((await user.watch(interventionLists.antimicrobial)).rows).toMatchObject([{ patient: incomplete }]);

  await refile('Discharge', 'Admission');
  app.platform.clock.set(instantAt(Date.parse(app.context().now) + 61_000));
  await app.worker.app.get(AnswerKeeper).finish(app.platform.readModels.of(serviceId));
  expect(await state()).toMatchObject({ days: 6, caveats: [], stopped: [], findings: [] });
  expect((await state()).rows).toContain('B meropenem');
});

it('adds a day to a running order as time passes', async () => {
  const { upload, stored, days } = await hospital();
  await upload(
    'ward-list',
    'patient_number,ward,admitted,drug,dose,unit,route,frequency,start',
    'A,North,08/03/2027 08:00,Cefazolin,1,g,IV,TDS,08/03/2027 08:00',
  );
  expect(await days()).toBe(3);
  app.platform.clock.set('2027-03-11T04:00:00.000Z');
  await eventually(async () => expect(await stored('day', 'antimicrobial_ordered')).toHaveLength(4));
});
