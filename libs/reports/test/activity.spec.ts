import { randomUUID } from 'node:crypto';
import { extendIpu, requestIpu, setIpuApproval } from '#ipu/contract';
import { PRIVILEGES } from '#kernel';
import { doseLineOf, issuePathwayCodes, recordConsultation } from '#pathways/contract';
import { approval, ask, say, treat } from '#pathways/domain/templates';
import * as calls from '#reports/contract';
import * as stewardship from '#stewardship/contract';
import { answering, contentOf, publishNew } from '#testing/pathways';
import { IPU_REQUEST } from '#testing/samples';
import { valuesIn } from './scene.js';
import { WEEK, app, at, lead, openWeek, patients, report, second, serviceId } from './week.js';

beforeAll(openWeek);
afterAll(() => app.close());

it('counts interventions by ward and by person, their uptake and the time until review', async () => {
  await at('03T10:00');
  const advise = async (user, number, drugClass, reason) =>
    (
      await user.call(stewardship.recordIntervention, {
        patientId: patients[number],
        drugClass,
        reason,
        drug: 'Cefazolin',
      })
    ).id;
  const ids = [
    await advise(lead, 'A', 'antimicrobial', 'cease'),
    await advise(lead, 'B', 'antimicrobial', 'cease'),
    await advise(second, 'B', 'antimicrobial', 'doseIncorrect'),
    await advise(second, 'C', 'opioid', 'cease'),
    await advise(lead, 'C', 'antimicrobial', 'cease'),
    await advise(lead, 'D', 'antimicrobial', 'cease'),
  ];
  await lead.call(stewardship.reviewPatient, { drugClass: 'antimicrobial', patientId: patients.A });
  for (const [index, time, outcome] of [
    [0, '03T12:00', 'accepted'],
    [1, '03T16:00', 'partlyAccepted'],
    [2, '04T10:00', 'declined'],
    [3, '04T11:00', 'noLongerRelevant'],
  ]) {
    await at(time);
    await lead.call(stewardship.recordOutcome, { id: ids[index], outcome });
  }
  expect((await report('uptake')).totals.interventions).toBe(6);
  await lead.call(stewardship.retractIntervention, { id: ids[5], why: 'Wrong patient' });

  expect((await report('uptake')).totals).toEqual({
    interventions: 5,
    uptake: 200 / 3,
    hoursToReview: expect.closeTo(6, 1),
    awaited: 1,
  });
  // Each ward has two patients for the six midnights from Sunday to Friday, five of them since the first intervention.
  expect(valuesIn(await report('interventions-per-ward'), 'By ward')).toEqual({ North: 300, South: 200 });
  expect((await report('my-interventions')).totals).toEqual({ interventions: 3, uptake: 100, awaited: 1, reviews: 1 });
  const leftOutOf = async (name) => (await report(name)).leftOut.map(({ count }) => count);
  expect([await leftOutOf('my-interventions'), await leftOutOf('uptake')]).toEqual([[1], [2]]);
  expect((await report('uptake', { team: 'Surgery' })).totals.interventions).toBe(2);

  const opioidTeam = await app.newUser(['opioidTeam'], serviceId);
  const rows = await opioidTeam.call(calls.getRowsBehind, {
    ...WEEK,
    dataSet: 'interventions',
    measure: 'interventions',
  });
  expect([rows.rows.map(({ patient }) => patient.number), rows.notShown]).toEqual([['C'], { count: 4, counts: 4 }]);
  const seen = await app.sql(
    "select patient_ids from access_record where user_id = $1 and viewed = '/api/report-rows'",
    [opioidTeam.id],
  );
  expect(seen).toEqual([{ patient_ids: [patients.C] }]);
});

it('counts VTE assessments and pharmacy care against admissions', async () => {
  const assess = (number, risk, prophylaxis) =>
    lead.call(stewardship.assessVte, { patientId: patients[number], risk, bleedingRisk: 'low', prophylaxis });
  const task = (number, kind, discrepancies, isDone = true) =>
    lead.call(stewardship.recordTask, { patientId: patients[number], task: kind, isDone, discrepancies });
  await at('02T10:00');
  await Promise.all([assess('A', 'high', 'lmwh'), task('A', 'reconciliation', 3), task('A', 'profile', null)]);
  await at('03T07:58');
  await assess('B', 'high', 'notNeeded');
  await at('03T08:02');
  await Promise.all([
    assess('C', 'low', 'notNeeded'),
    assess('A', 'high', 'lmwh'),
    task('B', 'reconciliation', 0),
    task('C', 'discharge', null, false),
  ]);

  expect((await report('vte')).totals).toEqual({
    assessedInADay: 50,
    hoursToAssessment: expect.closeTo(24, 1),
    neverAssessed: 1,
    suitsRisk: 75,
    vteAssessments: 4,
  });
  expect((await report('pharmacy-services')).totals).toEqual({
    reconciledInADay: 25,
    withProfile: 25,
    tasksDone: 3,
    tasksOpen: 1,
    discrepancies: 1.5,
  });
});

it('counts approvals, and the restricted use that they cover', async () => {
  await at('02T12:00');
  const doctor = await app.newUser(['medicalTeam'], serviceId);
  const request = (patientNumber) =>
    doctor.call(stewardship.requestApproval, { patientNumber, drug: 'Meropenem', indication: 'Sepsis', days: 2 });
  const [granted, declined] = [await request('A'), await request('B'), await request('C')];
  await at('02T12:10');
  await lead.call(stewardship.grantApproval, { id: granted.id });
  await at('02T12:30');
  await lead.call(stewardship.declineApproval, { id: declined.id, why: 'Not needed' });
  // A has meropenem on all seven days, and the code lasts into the third.
  expect((await report('approvals')).totals).toEqual({
    codes: 1,
    approvalRate: 50,
    minutesToAnswer: expect.closeTo(20, 0),
    extendedShare: 0,
    restrictedDays: 7,
    approvedUse: 300 / 7,
  });
});

it('shares a census among assessors, and reports its indicators and a named score', async () => {
  await at('05T10:00');
  const { id } = await lead.call(calls.takeCensus, {
    title: 'Autumn',
    day: '2031-03-04',
    assessorIds: [lead.id, second.id],
  });
  const audit = await lead.call(calls.getPrevalenceAudit, { id });
  expect(audit).toMatchObject({
    at: '2031-03-04T00:00:00.000Z',
    inpatients: 4,
    patients: 3,
    prescriptions: 4,
    assessed: 0,
  });
  expect(new Set(audit.items.map(({ assessor }) => assessor.name))).toEqual(new Set(['Lead', 'Second']));
  await expect(
    lead.call(calls.takeCensus, { title: 'Early', day: '2031-03-01', assessorIds: [lead.id] }),
  ).rejects.toThrow('No inpatient');

  const findings = [
    { score: 1, compliance: 'national', planRecorded: true },
    { score: 4, compliance: 'nonCompliant', reasons: ['tooBroad', 'tooLong'], planRecorded: false },
    { score: 5, compliance: 'notAssessable' },
  ];
  for (const [index, found] of findings.entries()) {
    const { patient, drug, orderKey } = audit.items[index];
    await lead.call(stewardship.assessAppropriateness, {
      patientId: patient.id,
      drug,
      orderKey,
      auditId: id,
      ...found,
    });
  }
  await lead.call(stewardship.assessAppropriateness, {
    patientId: patients.C,
    drug: 'cefazolin',
    score: 2,
    compliance: 'directed',
    planRecorded: true,
  });
  expect((await lead.call(calls.listPrevalenceAudits, {})).audits).toMatchObject([{ assessed: 3 }]);
  expect((await report('care-standard', { audit: audit.label })).totals).toMatchObject({
    assessments: 3,
    concordant: 50,
    planRecorded: 50,
    reviewedInTwoDays: null,
  });

  expect((await report('appropriateness')).notes).toContain('RAPA has not been defined by this health service.');
  const score = {
    name: 'RAPA',
    meaning: 'Optimal',
    numerator: [{ grouping: 'score', anyOf: ['Optimal'] }],
    denominator: [{ grouping: 'planRecorded', anyOf: ['Yes'] }],
  };
  await expect(
    lead.call(calls.defineScore, { ...score, numerator: [{ grouping: 'constructor', anyOf: ['x'] }] }),
  ).rejects.toThrow('no field');
  await lead.call(calls.defineScore, score);
  const appropriateness = await report('appropriateness');
  expect(appropriateness.totals).toEqual({ appropriate: 200 / 3, RAPA: 50, concordant: 50, assessments: 4 });
  expect(valuesIn(appropriateness, 'Why prescriptions fall short')).toEqual({
    'Duration too long': 1,
    'Spectrum too broad': 1,
  });
});

it('counts IPUs', async () => {
  await at('04T10:00');
  const request = async (patientNumber, costDollars) =>
    (await second.call(requestIpu, { ...IPU_REQUEST, patientNumber, costDollars })).id;
  const ids = [await request('A', 900), await request('C', null), await request('C', 50), await request('D', 10)];
  await at('04T13:00');
  for (const [index, approved] of [true, true, false].entries())
    await lead.call(setIpuApproval, { id: ids[index], approved, comment: 'Decided' });
  expect((await report('ipus')).totals).toEqual({
    ipus: 4,
    ipusApproved: 2,
    ipuApprovalRate: 200 / 3,
    hoursToDecide: expect.closeTo(3, 1),
    ipuCost: 900,
  });
  expect((await report('ipus', { ward: 'South' })).totals).toMatchObject({ ipus: 3, ipuCost: null });
  await lead.call(extendIpu, { id: ids[1], approvalDuration: 1, durationUnits: 'weeks', extraCostDollars: 300 });
  expect((await report('ipus')).totals.ipuCost).toBe(1200);
});

it('counts consultations by hour, route and treatment, and across health services', async () => {
  app.platform.clock.set(new Date().toISOString());
  const [builder, publisher] = [await app.newUser(PRIVILEGES, serviceId), await app.newUser(PRIVILEGES, serviceId)];
  const line = (drug, route) => treat('A test', [doseLineOf(drug, { dose: 1, route, frequency: '24-hourly' })]);
  const content = contentOf({
    start: ['Start', ...ask('Severe?', { Yes: 'severe', No: 'mild', Unsure: 'rest' })],
    severe: ['Severe', line('gentamicin', 'IV'), approval(['gentamicin IV'])],
    mild: ['Mild', line('trimethoprim', 'PO')],
    rest: ['Rest', say('InfoBox', 'Rest'), ...ask('Again?', { Yes: 'mild' })],
  });
  const pathwayId = await publishNew(content, builder, publisher);
  const follow = async (time, ...answers) => {
    await at(time);
    const progress = {
      key: randomUUID(),
      pathwayId,
      number: 1,
      optionIds: answering(content, ...answers),
      ward: 'North',
    };
    await lead.call(recordConsultation, progress);
    return progress;
  };
  await follow('02T00:30', 'No');
  await follow('03T02:10', 'No');
  await follow('03T02:40', 'Unsure');
  const progress = await follow('06T14:00', 'Yes');
  await lead.call(issuePathwayCodes, {
    progress,
    widgetId: content.pages[1].widgets[1]._id,
    patientNumber: 'B',
    drugs: ['gentamicin IV'],
  });

  expect((await report('pathway-use')).totals).toEqual({
    consultations: 4,
    finishedShare: 75,
    treatedShare: 75,
    withCode: 1,
  });
  expect((await report('consults')).totals).toEqual({ consultations: 4, reviews: 1 });
  const heat = await report('heatmap');
  expect(Object.entries(valuesIn(heat, 'By day and hour')).filter(([, count]) => count > 0)).toEqual([
    ['Sunday / 00', 1],
    ['Monday / 02', 2],
    ['Thursday / 14', 1],
  ]);
  expect(heat.graph.pages.map(({ title, count }) => [title, count])).toEqual([
    ['Start', 4],
    ['Severe', 1],
    ['Mild', 2],
    ['Rest', 1],
  ]);
  expect(heat.graph.links.map(({ count }) => count)).toEqual([1, 2, 1, 0]);
  expect(valuesIn(await report('treatment-rates'), "Each treatment's share of its pathway")).toEqual({
    'A test pathway / trimethoprim PO': 50,
    'A test pathway / gentamicin IV': 25,
  });
  await lead.call(calls.chooseTreatments, { treatments: ['gentamicin IV'] });
  expect((await report('treatments-of-interest')).totals).toEqual({ timesReached: 1, treatmentRate: 25 });

  const elsewhere = await app.newUser(PRIVILEGES);
  expect(
    valuesIn(await elsewhere.call(calls.getReport, { name: 'state-usage', ...WEEK }), 'By health service'),
  ).toEqual({ Week: 4 });
  await expect(
    elsewhere.call(calls.getRowsBehind, { ...WEEK, dataSet: 'stateUse', measure: 'allReviews' }),
  ).rejects.toMatchObject({ status: 403 });
});
