import { randomUUID } from 'node:crypto';
import * as calls from '#audit/contract';
import { addCarePoint, deleteCarePoint } from '#care-plans/contract';
import { SANDBOX } from '#demo/domain';
import { issueApiToken, logIn, revokeApiToken } from '#identity/contract';
import { Accounts } from '#identity/server';
import { postFhir, uploadFile } from '#intake/contract';
import { requestIpu, setIpuApproval } from '#ipu/contract';
import { ERASED, daysBefore } from '#kernel';
import { issuePathwayCodes, recordConsultation } from '#pathways/contract';
import { approval, ask, say } from '#pathways/domain/templates';
import { findByNumber, getChart, mergePatients } from '#patients/contract';
import { AccessRecord } from '#platform/access-record';
import { getReport } from '#reports/contract';
import { interventionStream } from '#stewardship/domain';
import { recordIntervention, wardLists } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { answering, contentOf, publishNew } from '#testing/pathways';
import { IPU_REQUEST, WARD_LIST, admit, uploadWardList } from '#testing/samples';
import { confirmErasure, listDisposals, requestErasure, setRetention } from '#upkeep/contract';

let app, pharmacist, doctor, approver, auditor, patientId, ipuId, adviceId;
const now = () => app.context().now;
const pass = (minutes) => app.platform.clock.set(daysBefore(now(), -minutes / 1440));
const audit = async (call, input) => app.platform.progress.catchUp().then(() => auditor.call(call, input));
const search = async (input) => (await audit(calls.searchHistory, input)).entries;
const sentences = async (input) => (await search(input)).map(({ sentence }) => sentence);
const looks = async (input) => (await audit(calls.searchAccess, input)).lines;

beforeAll(async () => {
  app = await startApp();
  [pharmacist, doctor, approver] = await Promise.all(['sandbox', 'sandbox-doctor', 'sandbox-approver'].map(app.as));
  auditor = await app.newUser(['auditor'], SANDBOX.id, 'Test Auditor');
  await uploadWardList(pharmacist, WARD_LIST.csv);
  patientId = (await doctor.call(findByNumber, { number: '0012345' })).patient.id;
  ({ id: ipuId } = await doctor.call(requestIpu, IPU_REQUEST));
  pass(10);
  await approver.call(setIpuApproval, { id: ipuId, approved: true });
  const advice = { patientId, drugClass: 'antimicrobial', drug: 'meropenem', reason: 'cease', rule: 'noApproval' };
  ({ id: adviceId } = await pharmacist.call(recordIntervention, { ...advice, note: 'Cultures are clear' }));
});
afterAll(() => app.close());

it('searches by drug under any name, ward, person, kind and period, and gives each cause', async () => {
  expect(await search({ drug: 'Merrem' })).toMatchObject([
    { type: 'InterventionRecorded', cause: { text: expect.stringMatching(/^The rule "/) } },
    {
      sentence: 'Sandbox Pharmacist reported an order: Meropenem 1 g IV.',
      cause: { text: expect.stringMatching(/^The upload \(ward list\) by Sandbox Pharmacist/) },
      changes: expect.arrayContaining([{ field: 'Indication', before: null, after: 'Septic arthritis of a knee' }]),
    },
  ]);
  expect((await search({ drug: 'dalbav' })).map(({ type }) => type)).toEqual(['IpuApproved', 'IpuRequested']);
  expect(await search({ ward: 'north', kind: 'ipu' })).toHaveLength(2);
  expect(await search({ ward: 'South', kind: 'ipu' })).toEqual([]);
  const [{ actor }] = await search({ type: 'IpuApproved' });
  expect(await sentences({ userId: actor.id, patientId })).toEqual([
    expect.stringMatching(/^Sandbox Approver approved/),
  ]);
  expect(await search({ to: '2020-01-01' })).toEqual([]);
  for (const bad of [{ from: '2030-01-02', to: '2030-01-01' }, { type: 'constructor' }, { to: '9999-12-31' }]) {
    await expect(search(bad)).rejects.toMatchObject({ status: 400 });
  }
});

it('shows a late result only from when it arrived, and its correction with the value before', async () => {
  const taken = daysBefore(now(), 1);
  const report = async (value) => {
    const before = now();
    pass(1);
    const file = `patient_number,test,value,unit,taken\n0012345,Creatinine,${value},umol/L,${taken}`;
    await pharmacist.call(uploadFile, { kind: 'results', wait: true }, { file });
    return before;
  };
  const instants = [await report(180), await report(108), now()];
  const known = [];
  for (const at of instants) {
    const { state } = await audit(calls.replayRecord, { kind: 'patient', id: patientId, at });
    known.push(state.chart.results.map(({ value }) => value));
  }
  expect(known).toEqual([[], [180], [108]]);
  const [{ changes }] = await search({ patientId, type: 'ResultReported' });
  expect(changes).toEqual([{ field: 'Amount', before: '180', after: '108' }]);
});

it('does not let an event with an earlier time bring forward those before it in the log', async () => {
  const at = now();
  pass(1);
  await admit(pharmacist, 'LATER1', 'Meropenem');
  const backdated = { ...app.context(), now: daysBefore(at, 1 / 1440) };
  await app.platform.streams.execute(interventionStream, adviceId, backdated, () => [
    { type: 'InterventionOutcomeRecorded', data: { outcome: 'declined', note: null, actedAt: null } },
  ]);
  const numbersAt = async (at) =>
    (await audit(calls.replayList, { name: 'ams', at })).rows.map((row) => row.patientNumber);
  expect(await numbersAt(at)).not.toContain('LATER1');
  expect(await numbersAt(now())).toContain('LATER1');
  await expect(numbersAt('2001-01-01T00:00:00+08:00')).rejects.toMatchObject({ code: 'BEFORE_HISTORY' });
  expect(await audit(calls.replayRecord, { kind: 'ipu', id: ipuId, at: '2001-01-01T00:00:00Z' })).toMatchObject({
    state: null,
  });
});

it('leads from a code to the version and answers that earned it, though the answers changed later', async () => {
  const content = contentOf({
    start: ['Severity', ...ask('Severe?', { Yes: 'treat', No: 'wait' })],
    treat: ['Treat', approval(['gentamicin IV'])],
    wait: ['Wait', say('InfoBox', 'Observe')],
  });
  const pathwayId = await publishNew(content, pharmacist, approver);
  await app.platform.progress.catchUp();
  const progress = { key: randomUUID(), pathwayId, number: 1, optionIds: answering(content, 'Yes') };
  const wanted = { progress, widgetId: content.pages[1].widgets[0]._id, patientNumber: 'C3', drugs: ['gentamicin IV'] };
  const [{ code }] = (await doctor.call(issuePathwayCodes, wanted)).codes;
  await doctor.call(recordConsultation, { ...progress, optionIds: answering(content, 'No') });

  const [{ id }] = (await audit(calls.traceCode, { code: code.toLowerCase() })).approvals;
  const { state } = await audit(calls.replayRecord, { kind: 'approval', id });
  expect(state.earnedBy).toMatchObject({ pathwayId, number: 1, pages: [{ answer: 'Yes' }, { heading: 'Treat' }] });
  const [{ cause }] = (await audit(calls.listSteps, { kind: 'approval', id })).steps;
  expect((await audit(calls.replayRecord, cause.record)).state.followed.pages).toMatchObject([{ answer: 'No' }, {}]);

  const record = { kind: 'pathway', id: pathwayId };
  const [{ ordinal }] = (await audit(calls.listSteps, record)).steps;
  expect((await audit(calls.replayRecord, { ...record, ordinal })).state).toMatchObject({ live: null });
  expect((await audit(calls.replayRecord, record)).state).toMatchObject({ live: { number: 1 } });
  for (const each of [record, { kind: 'approval', id }]) {
    expect(await (await auditor.send(calls.exportCase, { ...each, format: 'pdf' })).text()).toMatch(/^%PDF/);
  }
});

it('replays a care plan with a point that was later deleted', async () => {
  const newCarePoint = { type: 'test', test: 'bloodGlucoseTest', title: 'Morning glucose' };
  const { carePointID } = await pharmacist.call(addCarePoint, { patientInfoID: patientId, newCarePoint });
  const at = now();
  pass(1);
  await pharmacist.call(deleteCarePoint, { patientInfoID: patientId, deletedCarePointID: carePointID });
  const pointsAt = async (at) =>
    (await audit(calls.replayRecord, { kind: 'carePlan', id: patientId, at })).state.plan.points;
  expect([await pointsAt(at), await pointsAt(now())]).toMatchObject([[{ title: 'Morning glucose' }], []]);
  expect(await sentences({ type: 'CarePointDeleted' })).toEqual([
    'Sandbox Pharmacist deleted a care point: Morning glucose.',
  ]);
});

it('exports a case with its events as they were recorded', async () => {
  const answer = await auditor.send(calls.exportCase, { kind: 'ipu', id: ipuId, format: 'json' });
  expect(await answer.json()).toMatchObject({
    patient: { number: '0012345' },
    state: { ipu: { decision: { status: 'approved' } } },
    events: [{ version: 1, data: { reasons: IPU_REQUEST.reasons } }, { type: 'IpuApproved' }],
  });
  expect(await looks({ userId: auditor.id, kind: 'export', patientId })).toHaveLength(1);
});

it('names and finds the order that was ended, and exports the patient as they are now', async () => {
  const list = (name, drugs) =>
    uploadWardList(
      pharmacist,
      [
        'patient_number,ward,family_name,drug,dose,unit',
        ...drugs.map((drug) => `END1,East,${name},${drug},600,mg`),
      ].join('\n'),
    );
  await list('Mispelt', ['Linezolid', 'Rifampicin']);
  const { id } = await doctor.call(requestIpu, { ...IPU_REQUEST, patientNumber: 'END1' });
  pass(1);
  await list('Misspelt', ['Rifampicin']);
  expect(await sentences({ drug: 'linezolid' })).toEqual([
    'Sandbox Pharmacist reported the end of an order: Linezolid 600 mg.',
    'Sandbox Pharmacist reported an order: Linezolid 600 mg.',
  ]);
  expect(await search({ drug: 'rifampicin', type: 'OrderEndReported' })).toEqual([]);
  const answer = await auditor.send(calls.exportCase, { kind: 'ipu', id, format: 'json' });
  expect((await answer.json()).patient.familyName).toBe('Misspelt');
});

it('finds by its drug an order that was cancelled, and the end that went with it', async () => {
  const subject = { identifier: { value: 'END1' } };
  const order = {
    resourceType: 'MedicationRequest',
    id: 'r',
    subject,
    medicationCodeableConcept: { text: 'Colistin' },
  };
  for (const status of ['active', 'stopped', 'entered-in-error']) {
    pass(1);
    await pharmacist.call(postFhir, {}, { file: JSON.stringify({ ...order, status }) });
  }
  expect(await sentences({ drug: 'colistin' })).toEqual([
    'Sandbox Pharmacist took back an order: Colistin.',
    'Sandbox Pharmacist reported the end of an order: Colistin.',
    'Sandbox Pharmacist reported an order: Colistin.',
  ]);
});

it('counts decisions and turnaround, privilege changes and failed sign-ins', async () => {
  const user = await app.newUser(['nursingTeam'], SANDBOX.id, 'Test Nurse');
  const accounts = app.api.app.get(Accounts);
  await accounts.record(await accounts.read(SANDBOX.id, user.id), () => [
    { type: 'PrivilegesChanged', data: { granted: ['admin'], revoked: [] } },
  ]);
  for (const email of [user.email, user.email, 'nobody@demo.example']) {
    await expect(app.anonymous.call(logIn, { email, password: 'wrong' })).rejects.toMatchObject({ status: 400 });
  }
  const look = { kind: 'view', viewed: '/api/my-care', description: 'My plan', patientIds: [patientId] };
  await app.api.app.get(AccessRecord).note(SANDBOX.id, [patientId], look);
  const { decisions, people, teams, privilegeChanges, failedSignIns } = await audit(calls.getAuditDashboard, {});
  expect(decisions.slice(0, 2)).toMatchObject([
    { decisions: 1, medianMinutes: expect.closeTo(10, 0) },
    { decisions: 0 },
  ]);
  expect(people.find(({ person }) => person.name === 'Sandbox Approver').decisions).toBe(2);
  expect(teams.find(({ team }) => team === 'Antimicrobial').decisions).toBe(2);
  expect(people.filter(({ teams }) => teams.includes('Patients at home'))).toMatchObject([
    { person: { id: patientId, name: `Patient at home ${patientId.slice(0, 8)}` }, looks: 1 },
  ]);
  expect(privilegeChanges.latest[0].changes).toEqual([
    { field: 'Privileges', before: 'nursingTeam', after: 'nursingTeam, admin' },
  ]);
  expect(failedSignIns).toMatchObject([{ person: { name: 'Test Nurse' }, cause: 'Wrong password', count: 2 }]);
});

it('records lists and exports that show nobody, and auditing, and finds looks at a record since merged', async () => {
  const user = await app.newUser(['thromboticTeam', 'amsTeam', 'kpiUser'], await app.newService());
  await user.call(wardLists.antithrombotic.main.call);
  await user.watch(wardLists.antithrombotic.main.live);
  await user.send(getReport, { name: 'stays', format: 'csv' });
  await user.call(calls.noteExport, { name: 'ams', format: 'paper', patientIds: [patientId] });
  expect(
    await app.sql('select kind, patient_ids from access_record where user_id = $1 order by id', [user.id]),
  ).toEqual(['view', 'view', 'export', 'export'].map((kind) => ({ kind, patient_ids: [] })));

  const duplicateId = await admit(pharmacist, 'TWICE1');
  const nurse = await app.newUser(['nursingTeam']);
  await nurse.call(getChart, { id: duplicateId });
  await pharmacist.call(mergePatients, { id: duplicateId, intoId: patientId });
  expect((await search({ type: 'MergeReported' }))[0].changes).toEqual([
    { field: 'Record', before: null, after: 'TWICE1' },
    { field: 'Merged into', before: null, after: '0012345' },
  ]);
  const admin = await app.newUser(['admin', 'auditor']);
  const token = await admin.call(issueApiToken, { name: 'Inquiry', scopes: ['audit'], days: 1 });
  await fetch(`${app.url}${calls.searchHistory.path}`, { headers: { authorization: `Bearer ${token.token}` } });
  await admin.call(revokeApiToken, { id: token.id });
  expect(await looks({ userId: token.id })).toMatchObject([{ user: { name: 'Inquiry (API token)' } }]);
  expect(await looks({ patientId, userId: nurse.id })).toMatchObject([{ kind: 'view', patientCount: 1 }]);
  await search({ drug: 'Testcase' });
  expect((await looks({ userId: auditor.id })).slice(0, 2)).toMatchObject([
    { kind: 'audit', description: 'History, by drug', patientCount: 0 },
    { kind: 'audit', description: `The access record, by patientId ${patientId}, userId ${nurse.id}` },
  ]);
});

it('still replays, searches and exports a patient who has been erased, with nothing personal', async () => {
  const header = 'patient_number,ward,family_name,date_of_birth,allergies,drug,indication';
  await uploadWardList(pharmacist, `${header}\nGONE1,West,Zyxwvut,17/08/1951,Zebra milk,Meropenem,Zebra fever`);
  const { id } = (await doctor.call(findByNumber, { number: 'GONE1' })).patient;
  const ipu = await doctor.call(requestIpu, { ...IPU_REQUEST, patientNumber: 'GONE1', reasons: 'Keeps a zebra' });
  const newCarePoint = { type: 'test', test: 'bloodGlucoseTest', title: 'Zebra glucose' };
  await pharmacist.call(addCarePoint, { patientInfoID: id, newCarePoint });
  const at = now();
  pass(1);
  await uploadWardList(pharmacist, `${header}\nNEXT1,West,,,,,`, { confirm: true });
  pass(3 * 1440);
  const [boss, admin] = [await app.newUser(['superAdmin', 'auditor']), await app.newUser(['admin'])];
  await admin.call(setRetention, { years: 0, untilAge: 0 });
  await boss.call(requestErasure, { patientNumber: 'GONE1', reason: 'Court order' });
  await admin.call(confirmErasure, { id });
  await eventually(async () => expect((await admin.call(listDisposals, {})).disposals[0].erasedAt).toBeTruthy());

  const { rows } = await boss.call(calls.replayList, { name: 'ams', at });
  expect(rows.find((row) => row.id === id)).toMatchObject({ patientNumber: ERASED, courses: [{ drug: 'meropenem' }] });
  await app.platform.progress.catchUp();
  expect((await boss.call(calls.searchHistory, { patientId: id, kind: 'disposal' })).entries.slice(0, 3)).toMatchObject(
    ['PatientErased', 'ErasureConfirmed', 'ErasureRequested'].map((type) => ({ type, patient: { id } })),
  );
  const answers = [
    rows,
    await boss.call(calls.searchHistory, { patientId: id }),
    await boss.call(calls.searchAccess, { patientId: id }),
  ];
  for (const record of [
    { kind: 'patient', id },
    { kind: 'carePlan', id },
    { kind: 'ipu', id: ipu.id },
  ]) {
    const past = await boss.call(calls.replayRecord, { ...record, at });
    expect(past).toMatchObject({ patient: { number: ERASED }, state: { kind: record.kind } });
    answers.push(past, await (await boss.send(calls.exportCase, { ...record, format: 'json' })).json());
    expect((await boss.send(calls.exportCase, { ...record, format: 'pdf' })).status).toBe(200);
  }
  expect(JSON.stringify(answers)).not.toMatch(/GONE1|Zyxwvut|1951-08|Aug 1951|zebra/i);
});
