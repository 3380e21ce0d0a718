import { randomUUID } from 'node:crypto';
import { SANDBOX } from '#demo/domain';
import { requestIpu, setIpuApproval } from '#ipu/contract';
import { daysBefore } from '#kernel';
import { myNotifications } from '#notifications/contract';
import { mergePatients } from '#patients/contract';
import * as calls from '#stewardship/contract';
import { ApprovalCodes, readWardList } from '#stewardship/server';
import { eventually, startApp } from '#testing/app';
import { IPU_REQUEST, admit, uploadWardList } from '#testing/samples';

const { main, other } = calls.wardLists.antimicrobial;
const drugClass = 'antimicrobial';
let app, steward, colleague, doctor, list;
const rowOf = (number) => list.rows.find(({ patientNumber }) => patientNumber === number);
const rulesOf = (number) => rowOf(number)?.flags.map(({ rule }) => rule);
const fetched = async (number) => (await steward.call(main.call)).rows.find((row) => row.patientNumber === number);

beforeAll(async () => {
  app = await startApp();
  [steward, colleague, doctor] = await Promise.all(['sandbox', 'sandbox-approver', 'sandbox-doctor'].map(app.as));
  list = await steward.watch(main.live);
});
afterAll(() => app.close());

it('moves a patient from Other to the main list as time passes, with no event', async () => {
  const { now } = app.context();
  const start = daysBefore(now, 2 - 5 / 1440);
  await uploadWardList(
    steward,
    `patient_number,ward,drug,route,start,indication\nT1,Timed,Cefazolin,IV,${start},Sepsis`,
  );
  expect((await steward.call(other.call)).rows).toMatchObject([{ patientNumber: 'T1', flags: [] }]);
  const head = await app.platform.log.head();

  app.platform.clock.set(daysBefore(now, -6 / 1440));
  await eventually(() => expect(rulesOf('T1')).toEqual(['reviewDue']));
  expect((await steward.call(other.call)).rows).toEqual([]);
  expect(await app.platform.log.head()).toBe(head);
});

it("issues a pathway's code once, for a patient who is not yet known, and takes a request to extend it", async () => {
  const codes = app.api.app.get(ApprovalCodes);
  const caller = { ...app.context(), reads: app.platform.readModels.of(SANDBOX.id) };
  const source = {
    kind: 'pathway',
    pathwayId: randomUUID(),
    version: 2,
    consultationId: randomUUID(),
    title: 'Sepsis',
    route: 'Adult > Shock',
  };
  const wanted = {
    patient: { number: 'P1' },
    drugs: [{ drug: 'Merrem', route: 'IV' }],
    indication: 'Sepsis',
    days: 2,
    source,
  };
  const [{ code }, again] = await Promise.all([codes.issue(wanted, caller), codes.issue(wanted, caller)]);
  expect(again.code).toBe(code);

  const shown = [{ code, source, drugs: [{ drug: 'meropenem' }] }];
  await eventually(() => expect(rowOf('P1')?.approvals).toMatchObject(shown));
  expect((await doctor.call(calls.checkCode, { code: code.toLowerCase() })).approvals).toMatchObject(shown);
  await expect(doctor.call(calls.checkCode, { code: code.slice(1) })).rejects.toMatchObject({ code: 'CODE_MISTYPED' });
  expect((await codes.askToContinue(wanted, caller)).code).toBe(code);
  await eventually(() => expect(rulesOf('P1')).toContain('approvalWaiting'));
});

it('gives an emergency code only after hours, and puts it first until the team confirm it', async () => {
  await admit(steward, 'E1', 'Linezolid');
  const wanted = { patientNumber: 'E1', drug: 'Linezolid', indication: 'VRE' };
  const hours = { from: '00:00', until: '23:59', atWeekends: true, closedDays: [] };
  await steward.call(calls.setTeamHours, { ...hours, until: '00:00' });
  await steward.call(main.call);
  const retried = { headers: { 'idempotency-key': randomUUID() } };
  const { id, expiresAt } = await doctor.call(calls.takeEmergencyCode, wanted, retried);
  expect(Math.round((Date.parse(expiresAt) - Date.parse(app.context().now)) / 3_600_000)).toBe(24);
  await app.platform.progress.catchUp();
  expect((await steward.call(main.call)).rows[0].flags[0]).toMatchObject({ rule: 'emergencyCode', weight: 100 });

  await steward.call(calls.extendApproval, { id, days: 2 });
  expect((await fetched('E1')).flags).toEqual([]);
  const isLastMinute = /T15:5[89]/.test(app.context().now);
  await steward.call(calls.setTeamHours, hours);
  await app.platform.progress.catchUp();
  if (isLastMinute) app.platform.clock.set(daysBefore(app.context().now, -3 / 1440));
  await expect(doctor.call(calls.takeEmergencyCode, wanted)).rejects.toMatchObject({ code: 'TEAM_IS_IN' });
  expect(await doctor.call(calls.takeEmergencyCode, wanted, retried)).toMatchObject({ id });
});

it("keeps an outsider's external code unverified, and finds it by its reference", async () => {
  const external = {
    patientNumber: 'E1',
    drug: 'Daptomycin',
    indication: 'VRE',
    days: 3,
    approver: 'On call',
    reference: 'ID-42',
  };
  const { id } = await doctor.call(calls.addExternalCode, external);
  expect((await doctor.call(calls.checkCode, { code: 'id 42' })).approvals).toMatchObject([{ id, isUnverified: true }]);
  await steward.call(calls.grantApproval, { id });
  expect((await steward.call(calls.checkCode, { code: 'ID42' })).approvals).toMatchObject([{ isUnverified: false }]);
});

it('gives one of two claims, and never overwrites a handover unseen', async () => {
  const input = { drugClass, patientId: await admit(steward, 'C1', 'Meropenem') };
  const tries = await Promise.allSettled([steward, colleague].map((each) => each.call(calls.claimPatient, input)));
  expect(tries.map(({ reason }) => reason?.code).sort()).toEqual(['ALREADY_CLAIMED', undefined]);
  await steward.call(calls.writeHandover, { ...input, note: 'First', replaces: null });
  await expect(colleague.call(calls.writeHandover, { ...input, note: 'Second', replaces: null })).rejects.toMatchObject(
    { status: 409 },
  );
  await expect(colleague.call(calls.claimPatient, { ...input, drugClass: 'opioid' })).rejects.toMatchObject({
    status: 403,
  });
});

it('carries notes through a merge, where they can still be undone', async () => {
  const [id, intoId] = [rowOf('C1').id, await admit(steward, 'C2', 'Meropenem')];
  await steward.call(mergePatients, { id, intoId });
  expect(await fetched('C2')).toMatchObject({ handover: { note: 'First' }, claim: { at: expect.any(String) } });
  await steward.call(calls.releasePatient, { drugClass, patientId: intoId });
  expect([(await fetched('C2')).claim, await fetched('C1')]).toEqual([null, undefined]);
});

it("replays a past list with that day's rules", async () => {
  const [{ ordinal }] = await app.sql('select max(ordinal) as ordinal from event_index');
  const [{ now }, before] = [app.context(), await steward.call(main.call)];
  await steward.call(calls.tuneRule, { rule: 'noApproval', isOn: false, weight: 70, thresholds: [] });
  await steward.call(calls.reviewPatient, { drugClass, patientId: rowOf('T1').id });
  await eventually(() => expect([rulesOf('C2'), rowOf('T1')]).toEqual([['noIndication'], undefined]));

  const reads = app.platform.readModels.of(SANDBOX.id).asOf(Number(ordinal));
  expect(main.call.output.parse(await readWardList(main, { reads, now }))).toEqual(before);
});

it('counts what each rule and hint led to, without what was entered in error', async () => {
  const { id: patientId } = rowOf('C2');
  const advice = { patientId, drugClass, reason: 'clarifyIndication', rule: 'noIndication', hintID: 17 };
  await steward.call(calls.recordOutcome, {
    id: (await steward.call(calls.recordIntervention, advice)).id,
    outcome: 'accepted',
  });
  const mistake = await steward.call(calls.recordIntervention, { ...advice, patientId: rowOf('E1').id });
  await steward.call(calls.retractIntervention, { id: mistake.id, why: 'Wrong patient' });
  const another = await admit(steward, 'D1', 'Meropenem');
  await steward.call(calls.dismissFlag, {
    drugClass,
    patientId: another,
    key: (await fetched('D1')).flags[0].key,
    why: 'In the notes',
  });

  const { rules } = await steward.call(calls.getRuleYields, { drugClass });
  expect(rules).toContainEqual({ rule: 'noIndication', flaggedNow: 1, seen: 2, dismissed: 1, intervened: 1 });
  expect((await steward.call(calls.getHintUse)).hints).toEqual([{ hintID: 17, sent: 1, answered: 1, followed: 1 }]);
  expect((await steward.call(calls.getStewardshipSettings)).hints).toHaveLength(42);
});

it('names an IPU in "No approval" for as long as it stands', async () => {
  await steward.call(calls.tuneRule, { rule: 'noApproval', isOn: true, weight: 70, thresholds: [] });
  await admit(steward, 'I1', 'Meropenem');
  const said = async () => (await fetched('I1')).flags[0].evidence;
  const { id } = await doctor.call(requestIpu, { ...IPU_REQUEST, patientNumber: 'I1', drug: 'Meropenem' });
  expect(await said()).toBe('Meropenem is restricted, and has no approval');
  await colleague.call(setIpuApproval, { id, approved: true });
  expect(await said()).toMatch(/has an IPU until .*, but no approval code$/);
  await colleague.call(setIpuApproval, { id, approved: false, comment: 'Wrong patient' });
  expect(await said()).toBe('Meropenem is restricted, and has no approval');
});

it('guards and records every fetch of an unchanged list, and compresses it only if asked', async () => {
  const viewings = async () => (await app.sql(`select 1 from access_record where viewed = '${main.call.path}'`)).length;
  const fetchAs = (encoding) => steward.send(main.call, {}, { headers: { 'accept-encoding': encoding } });
  const before = await viewings();
  const [packed, plain] = [await fetchAs('gzip'), await fetchAs('identity')];
  expect([packed, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
  expect(await packed.json()).toEqual(await plain.json());
  await expect(doctor.call(main.call)).rejects.toMatchObject({ status: 403 });
  expect(await viewings()).toBe(before + 2);
});

it('pushes who has a patient open, as they move, leave or go silent', async () => {
  const viewers = await steward.watch(calls.listViewers.antimicrobial);
  const here = { id: drugClass, tab: randomUUID() };
  const shows = (patientIds) =>
    eventually(() => expect(viewers.rows.map(({ patientId }) => patientId)).toEqual(patientIds));
  for (const at of ['first', 'second', null, 'third']) {
    await steward.call(calls.listPresence, { ...here, at });
    await shows(at ? [at] : []);
  }
  await steward.call(calls.listPresence, { ...here, leaving: true });
  await shows([]);

  await steward.call(calls.listPresence, { ...here, at: 'fourth' });
  await shows(['fourth']);
  await app.sql(`update presence set seen_at = now() - interval '2 minutes'`);
  app.platform.clock.set(app.platform.clock.now());
  await shows([]);
});

it('gives no code, and makes no patient, for a misspelt drug', async () => {
  const head = await app.platform.log.head();
  const wanted = { patientNumber: 'NEW9', drug: 'Linezolod', indication: 'VRE', days: 3 };
  await expect(steward.call(calls.requestApproval, wanted)).rejects.toMatchObject({ fields: [{ field: 'drug' }] });
  expect(await app.platform.log.head()).toBe(head);
});

it("leaves a colleague's claim, review note and planned day, and keeps every earlier note", async () => {
  const input = { drugClass, patientId: await admit(steward, 'N1', 'Meropenem') };
  const row = async () => (await steward.call(calls.getListRow, input)).row;
  await steward.call(calls.writeHandover, { ...input, note: 'Ring ID' });
  await steward.call(calls.writeHandover, { ...input, note: 'ID rang' });
  await colleague.call(calls.reviewPatient, { ...input, note: 'Await cultures', nextInDays: 1 });
  await colleague.call(calls.claimPatient, input);
  await app.platform.progress.catchUp();
  const { nextReviewAt, review, claim } = await row();
  await steward.call(calls.reviewPatient, input);
  await steward.call(calls.snoozePatient, input);
  expect(await row()).toMatchObject({
    nextReviewAt,
    claim,
    standing: 'snoozed',
    review: { by: { name: 'Sandbox Pharmacist' }, note: 'Await cultures', noted: { by: review.by } },
  });
  await colleague.call(calls.reviewPatient, { ...input, nextInDays: 5 });
  await steward.call(calls.assessVte, {
    ...input,
    risk: 'low',
    bleedingRisk: 'low',
    prophylaxis: 'notNeeded',
    note: 'Walks',
  });
  expect(await row()).toMatchObject({ claim: null, review: { note: 'Await cultures' } });
  const { notes } = await steward.call(calls.listEarlierNotes, input);
  expect(notes.map(({ note }) => note)).toEqual(['Walks', null, null, 'Await cultures', 'ID rang', 'Ring ID']);
});

it('tells a prescriber that advice is withdrawn, and keeps it in their sight', async () => {
  const prescriber = await app.newUser(['medicalTeam']);
  const [bell, advice] = [await prescriber.watch(myNotifications), await prescriber.watch(calls.myAdvice)];
  const input = { drugClass, patientId: rowOf('C2').id, reason: 'cease', prescriberId: prescriber.id };
  const { id } = await steward.call(calls.recordIntervention, input);
  await eventually(() => expect(bell.rows).toHaveLength(1));
  await steward.call(calls.retractIntervention, { id, why: 'Wrong patient' });
  await eventually(() => expect(bell.rows.map(({ title }) => title).join()).toContain('withdrew advice'));
  await eventually(() => expect(advice.rows).toMatchObject([{ id, inError: { why: 'Wrong patient' } }]));
});

it('records a task once for two taps, and again later', async () => {
  const input = { patientId: rowOf('C2').id, task: 'review', isDone: true };
  const tap = async (more) => (await steward.call(calls.recordTask, { ...input, ...more })).id;
  const [id, atOnce] = await Promise.all([tap(), tap()]);
  expect([atOnce, await tap()]).toEqual([id, id]);
  const raised = await tap({ isDone: false });
  await steward.call(calls.completeTask, { id: raised });
  expect(await tap()).toBe(raised);
  app.platform.clock.set(daysBefore(app.context().now, -11 / 1440));
  expect([id, raised]).not.toContain(await tap());
});
