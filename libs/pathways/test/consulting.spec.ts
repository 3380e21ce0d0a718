import { randomUUID } from 'node:crypto';
import { getMailbox } from '#demo/contract';
import { SANDBOX } from '#demo/domain';
import { patientHeaders } from '#identity/contract';
import { Sessions } from '#identity/server';
import { withdrawImport } from '#intake/contract';
import { daysBefore } from '#kernel';
import * as calls from '#pathways/contract';
import { approval, ask, part, say, treat } from '#pathways/domain/templates';
import { findByNumber, getChart } from '#patients/contract';
import { approvalList, checkCode } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { answering, contentOf, publishNew } from '#testing/pathways';
import { uploadWardList } from '#testing/samples';

const referralSettings = {
  emailFrom: 'team@example.org',
  emailTo: 'one@example.org, two@example.org',
  referralMessage: 'Please see',
};
const content = contentOf({
  allergy: ['Allergy', ...ask('Allergic?', { No: 'treat', Yes: 'refer' })],
  treat: [
    'Treat',
    treat('', [calls.doseLineOf('ceftriaxone'), calls.doseLineOf('doxycycline', { route: 'PO' })]),
    approval(['ceftriaxone IV', 'cefotaxime IV'], true),
    approval(['gentamicin IV', 'vancomycin']),
    say('Ongoing approval', 'Longer'),
  ],
  refer: ['Refer', part('Referral', { referralSettings })],
});
const [, chosen, fixed, ongoing] = content.pages[1].widgets.map(({ _id }) => _id);

let app, doctor, steward, pathwayId;
beforeAll(async () => {
  app = await startApp();
  [doctor, steward] = [await app.as('sandbox-doctor'), await app.as('sandbox-approver')];
  const builder = await app.as('sandbox');
  await uploadWardList(
    builder,
    'patient_number,ward,family_name,allergies\nA1,East,Testcase,Cefotaxime\nB2,West,Sample,',
  );
  pathwayId = await publishNew(content, builder, steward);
  await app.platform.progress.catchUp();
});
afterAll(() => app.close());

const at = (...answers) => ({ key: randomUUID(), pathwayId, number: 1, optionIds: answering(content, ...answers) });
const idOf = async (number) => (await doctor.call(findByNumber, { number })).patient?.id;
const refused = (work, code) => expect(work).rejects.toMatchObject({ code });
const issue = (progress, more) =>
  doctor.call(calls.issuePathwayCodes, {
    progress,
    widgetId: chosen,
    patientNumber: 'A1',
    drugs: ['cefotaxime IV'],
    ...more,
  });
async function stored(id) {
  await app.platform.progress.catchUp();
  return (await app.sql('select state from consultations where id = $1 and replaced_ordinal is null', [id]))[0].state;
}

it('records the ward, pages, answers and treatment, and forgets a treatment that was stepped back from', async () => {
  const progress = { ...at('No'), patientId: await idOf('A1') };
  const { id } = await doctor.call(calls.recordConsultation, progress);
  expect(await stored(id)).toMatchObject({
    number: 1,
    ward: 'East',
    patientId: progress.patientId,
    finished: true,
    visits: [{ title: 'Allergy', answer: 'No' }, { title: 'Treat' }],
    treatments: [{ label: 'ceftriaxone IV + doxycycline PO' }],
  });
  await doctor.call(calls.recordConsultation, { ...progress, optionIds: [] });
  expect(await stored(id)).toMatchObject({ treatments: [], finished: false });
  await refused(doctor.call(calls.recordConsultation, { ...at(), optionIds: [randomUUID()] }), 'NO_SUCH_ROUTE');
});

it('issues one code, for the chosen drug, live to the team, and makes a record for an unknown number', async () => {
  const [watch, progress] = [await steward.watch(approvalList), at('No')];
  const { codes } = await issue(progress, { patientNumber: 'NEW9' });
  expect((await issue(progress, { patientNumber: 'new9' })).codes).toEqual(codes);
  const expected = {
    code: codes[0].code,
    days: 2,
    drugs: [{ drug: 'cefotaxime', route: 'IV' }],
    source: { route: 'Allergy: No → Treat' },
  };
  await eventually(() => expect(watch.rows).toMatchObject([{ ...expected, patient: { number: 'NEW9' } }]));
  const { id } = await doctor.call(calls.recordConsultation, progress);
  expect(await stored(id)).toMatchObject({ patientId: await idOf('NEW9'), codes: [{ code: codes[0].code }] });
  const listed = await doctor.call(calls.listConsultations, { patientId: await idOf('NEW9') });
  expect(listed.consultations).toMatchObject([{ id, codes: [{ code: codes[0].code }] }]);
});

it('covers every drug where there is no selection, and asks to extend that code', async () => {
  const [{ code }] = (await issue(at('No'), { widgetId: fixed, drugs: ['vancomycin'] })).codes;
  const check = async () => (await doctor.call(checkCode, { code })).approvals[0];
  expect((await check()).drugs.map(({ drug }) => drug)).toEqual(['gentamicin', 'vancomycin']);
  const asked = {
    progress: at('No'),
    widgetId: ongoing,
    patientNumber: 'A1',
    drug: 'vancomycin',
    days: 3,
    why: 'MRSA grown',
  };
  expect(await doctor.call(calls.askOngoingApproval, asked)).toMatchObject({ code });
  expect((await check()).extensionAsked).toMatchObject({ days: 3, why: 'MRSA grown' });
});

it('issues nothing off the route, for another drug, or for another patient', async () => {
  await refused(issue(at('Yes')), 'NO_SUCH_ROUTE');
  await refused(issue(at('No'), { drugs: ['meropenem'], patientNumber: 'NEW10' }), 'INVALID_INPUT');
  await refused(issue({ ...at('No'), patientId: await idOf('B2') }), 'INVALID_INPUT');
  expect(await idOf('NEW10')).toBeUndefined();
});

it('acts for nobody else once a consultation has a code', async () => {
  const progress = at('No');
  await issue(progress, { patientNumber: 'B2' });
  for (const patientNumber of ['A1', 'NEW11']) await refused(issue(progress, { patientNumber }), 'INVALID_INPUT');
  expect(await idOf('NEW11')).toBeUndefined();
});

it("ties a patient's allergy to the pathway's drugs", async () => {
  const evidence = 'Ceftriaxone is in the same group as a recorded allergen: Cefotaxime';
  const { allergies } = await doctor.call(calls.checkPathwayDrugs, {
    patientId: await idOf('A1'),
    drugs: ['ceftriaxone IV', 'doxycycline'],
  });
  expect(allergies).toEqual([{ drug: 'ceftriaxone IV', substance: 'Cefotaxime', tie: 'sameGroup', evidence }]);
});

it("checks a pathway's drugs against the patient's medicines and conditions, by the lists' rules", async () => {
  const header = 'patient_number,ward,allergies,conditions,drug,route';
  await uploadWardList(
    await app.as('sandbox'),
    `${header}\nI1,Checks,NKDA,pregnant,Epilim,PO\nI1,Checks,,,Warfarin,PO`,
  );
  const drugs = ['meropenem IV', 'doxycycline', 'cefazolin IV'];
  const { alerts } = await doctor.call(calls.checkPathwayDrugs, { patientId: await idOf('I1'), drugs });
  expect(alerts.map(({ drug, concern }) => `${drug}: ${concern}`)).toEqual([
    'meropenem IV: interaction',
    'doxycycline: contraindication',
    'doxycycline: interaction',
  ]);
  expect(alerts[1].evidence).toMatch(/^doxycycline is proposed, and /i);
});

it('knows of resistance that came as a result, however long ago, until its upload is withdrawn', async () => {
  const admin = await app.as('sandbox');
  await uploadWardList(admin, 'patient_number,ward\nR9,Screens');
  const long = daysBefore(app.context().now, 200);
  const lines = [`R9,MRSA PCR,Detected,${long},Nasal swab`, `R9,VRE screen,Not detected,${long},Rectal swab`];
  const file = ['patient_number,test,value,taken,specimen', ...lines].join('\n');
  const { id } = await uploadWardList(admin, file, { kind: 'results' });
  const patientId = await idOf('R9');
  const known = async () => ({
    banner: (await doctor.call(getChart, { id: patientId })).patient.resistance?.map(({ name }) => name),
    ...(await doctor.call(calls.checkPathwayDrugs, { patientId, drugs: ['flucloxacillin IV'] })),
  });
  const before = await known();
  expect(before).toMatchObject({ banner: ['MRSA'], isolates: [{ resists: ['flucloxacillin IV'] }] });
  await admin.call(withdrawImport, { id });
  // A job withdraws it.
  await eventually(async () => expect(await known()).toMatchObject({ banner: undefined, isolates: [] }));
  expect([before, await known()].map(({ facts }) => facts.includes('mrsa'))).toEqual([true, false]);
});

it("e-mails a referral to the pathway's recipients, whatever the request says", async () => {
  const widgetId = content.pages[2].widgets[0]._id;
  await doctor.call(calls.sendReferral, {
    progress: at('Yes'),
    widgetId,
    patientNumber: 'A1',
    message: 'A rash',
    contact: '123',
    emailTo: 'other@example.org',
  });
  await eventually(async () => {
    const sent = (await doctor.call(getMailbox, {})).messages.filter(({ subject }) => subject?.startsWith('Referral'));
    expect(sent.map(({ to }) => to).sort()).toEqual(['one@example.org', 'two@example.org']);
    expect(sent[0].text).toMatch(/Please see.*No\. A1.*A rash.*Allergy: Yes/s);
  });
});

it("keeps a clinicians' pathway from patients, and issues no code once it is retired", async () => {
  const patient = doctor.with(
    patientHeaders(await app.api.app.get(Sessions).startForPatient(SANDBOX.id, await idOf('A1'), 60)),
  );
  await refused(patient.call(calls.getPathwayForPatient, { id: pathwayId }), 'NOT_FOUND');
  await steward.call(calls.retireContent, { id: pathwayId, reason: 'Old' });
  await refused(issue(at('No')), 'VERSION_WITHDRAWN');
});
