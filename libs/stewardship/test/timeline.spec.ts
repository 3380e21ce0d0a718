import { requestIpu, setIpuApproval, withdrawIpuRequest } from '#ipu/contract';
import { daysBefore } from '#kernel';
import { findByNumber } from '#patients/contract';
import * as calls from '#stewardship/contract';
import { findingAndSource } from '#stewardship/domain';
import { startApp } from '#testing/app';
import { IPU_REQUEST, uploadWardList } from '#testing/samples';

let app, steward, approver, doctor, now, patientId;
const ago = (days) => daysBefore(now, days);
const upload = (kind, ...lines) => uploadWardList(steward, lines.join('\n'), { kind });
const picture = (drugClass = 'antimicrobial', id = patientId) =>
  steward.call(calls.getStayTimeline, { drugClass, patientId: id });
const ask = async (drug, dose, patientNumber = 'P1') =>
  (await doctor.call(requestIpu, { ...IPU_REQUEST, patientNumber, drug, dose })).id;
const checksOf = async (...request) => approver.call(calls.getIpuChecks, { id: await ask(...request) });

beforeAll(async () => {
  app = await startApp();
  [steward, approver, doctor] = await Promise.all(['sandbox', 'sandbox-approver', 'sandbox-doctor'].map(app.as));
  now = `${app.context().now.slice(0, 16)}:00.000Z`;
  const who = `North,${ago(20)},01/02/1970,F,70,170,Gentamicin (hives)`;
  await upload(
    'ward-list',
    'patient_number,ward,admitted,date_of_birth,sex,weight_kg,height_cm,allergies,drug,dose,unit,route,frequency,start',
    `P1,${who},Ceftriaxone,2,g,IV,daily,${ago(3)}`,
    `P1,${who},Sertraline,50,mg,PO,daily,${ago(20)}`,
    `P1,${who},Warfarin,5,mg,PO,daily,${ago(20)}`,
    `P2,North,${ago(90)},,,,,,,,,,,`,
    `P3,${who},Ciclosporin,100,mg,PO,BD,${ago(3)}`,
  );
  await upload(
    'orders',
    'patient_number,drug,dose,unit,route,frequency,start,stop',
    `P1,Cefazolin,2,g,IV,8-hourly,${ago(19)},${ago(17)}`,
    `P1,Meropenem,1,g,IV,8-hourly,${ago(26)},${ago(24)}`,
  );
  await upload(
    'administrations',
    'patient_number,drug,route,given,status',
    `P1,Cefazolin,IV,${ago(18)},given`,
    `P1,Ceftriaxone,IV,${ago(2)},given`,
    `P1,Ceftriaxone,IV,${ago(1)},refused`,
  );
  await upload(
    'results',
    'patient_number,test,value,unit,taken',
    ...[25, 19, 1].map((days) => `P1,CRP,${days * 10},mg/L,${ago(days)}`),
    ...['P1', 'P3'].map((number) => `${number},Creatinine,70,umol/L,${ago(1)}`),
    ...[40, 5].map((days) => `P2,CRP,${days},mg/L,${ago(days)}`),
  );
  await upload(
    'cultures',
    'patient_number,collected,specimen,organism,Ceftriaxone,Gentamicin',
    `P1,${ago(3)},Blood,E. coli,R,S`,
  );
  patientId = (await steward.call(findByNumber, { number: 'P1' })).patient.id;
});
afterAll(() => app.close());

it("draws the whole stay, past what a list reads, with the team's drugs and nothing from before it", async () => {
  const { courses, series, marks, isCut } = await picture();
  expect(courses).toMatchObject([
    { drug: 'cefazolin', orders: [{ from: ago(19), to: ago(17) }], given: [{ at: ago(18) }], missed: [] },
    {
      drug: 'ceftriaxone',
      orders: [{ from: ago(3), to: null, directions: '2 g IV daily' }],
      given: [{ at: ago(2) }],
      missed: [{ at: ago(1), why: 'refused' }],
    },
  ]);
  expect(series.find(({ test }) => test === 'crp').points.map(({ value }) => value)).toEqual([190, 10]);
  expect(marks).toMatchObject([
    { kind: 'growth', at: ago(3), text: expect.stringContaining('Blood: Escherichia coli') },
  ]);
  expect(isCut).toBe(false);
  expect((await picture('antithrombotic')).courses.map(({ drug }) => drug)).toEqual(['warfarin']);
});

it('draws only the last 28 days of a longer stay, and says so', async () => {
  const { id } = (await steward.call(findByNumber, { number: 'P2' })).patient;
  expect(await picture('antimicrobial', id)).toMatchObject({ isCut: true, series: [{ points: [{ value: 5 }] }] });
});

it("is for the programme's own team", () =>
  expect(approver.call(calls.getStayTimeline, { drugClass: 'opioid', patientId })).rejects.toMatchObject({
    status: 403,
  }));

it('tells tested from inferred and unknown, and marks an allergen', async () => {
  const cellsOf = ({ picture: { grid } }) =>
    Object.fromEntries(grid.drugs.map((drug, index) => [drug.name, { ...drug, ...grid.organisms[0].cells[index] }]));
  expect(cellsOf(await checksOf('Daptomycin', '350 mg IV daily'))).toMatchObject({
    ceftriaxone: { isCurrent: true, verdict: 'inactive', basis: 'tested' },
    gentamicin: { isCurrent: false, isAllergen: true },
    daptomycin: { isCurrent: false, isAllergen: false, verdict: 'inactive', basis: 'inferred' },
  });
  expect(cellsOf(await checksOf('Ciprofloxacin', '400 mg IV BD')).ciprofloxacin).toMatchObject({ basis: 'unknown' });
});

it.each([
  ['Linezolid', '600 mg orally twice daily', ['interaction'], true],
  ['Zyvox', '6000mg PO BD', ['dose', 'interaction'], true],
  ['Linezolid', '600 mg', ['interaction'], false],
  ['Linezolid', 'as advised by ID', ['interaction'], false],
  ['Linezolid', '600 mg IV whenever', ['interaction'], false],
  ['Gentamicin', 'by levels', ['allergy'], false],
  ['Gentamicin', '9000 mg topical daily', ['allergy'], false],
  ['Chloramphenicol eye drops', '9000 mg QID', [], false],
  ['Linezolid', '0 mg PO BD', ['interaction'], false],
  ['Meropenem and vancomycin', '1 g IV 8-hourly', [], false],
  ['Unheardofimab', '1 mg IV daily', [], false],
])('checks a request for %s %s, and says if the dose was not checked', async (drug, dose, concerns, isDoseChecked) => {
  const checks = await checksOf(drug, dose);
  expect([...new Set(checks.flags.map(({ concern }) => concern))].sort()).toEqual(concerns);
  expect([checks.isDoseChecked, checks.unchecked.length === 0]).toEqual([isDoseChecked, isDoseChecked]);
});

it('holds a requested dose to the lower limit that another charted drug sets', async () => {
  const dosesOf = async (number) =>
    (await checksOf('Edoxaban', '60 mg PO daily', number)).flags.filter(({ concern }) => concern === 'dose');
  expect(await dosesOf('P3')).toMatchObject([{ evidence: expect.stringContaining('with ciclosporin') }]);
  expect(await dosesOf('P1')).toEqual([]);
});

it('says so when there are no allergies to check a request against', async () =>
  expect((await checksOf('Linezolid', '600 mg PO BD', 'P2')).unchecked).toContainEqual(
    expect.stringContaining('Allergies are not recorded'),
  ));

it("gives earlier decisions on the drug under any of its names, this patient's first", async () => {
  const [own, another, takenBack] = [
    await ask('Merrem', '1 g'),
    await ask('Meropenem', '1 g', 'P2'),
    await ask('Meropenem', '1 g'),
  ];
  await approver.call(setIpuApproval, { id: own, approved: false, comment: 'Too broad' });
  await approver.call(setIpuApproval, { id: another, approved: true });
  await doctor.call(withdrawIpuRequest, { id: takenBack });
  expect((await checksOf('meropenem', '1 g IV 8-hourly')).earlier).toMatchObject({
    approved: 1,
    declined: 1,
    latest: [
      { id: own, status: 'declined', comment: 'Too broad', isThisPatient: true, indication: IPU_REQUEST.indication },
      { id: another, status: 'approved', isThisPatient: false },
    ],
  });
});

it('ranks a patient who was added by hand under an uncovered blood culture, and over a routine flag', async () => {
  const { id } = (await steward.call(findByNumber, { number: 'P2' })).patient;
  await steward.call(calls.addPatient, { drugClass: 'antimicrobial', patientId: id, why: 'Fever' });
  const { rows, untreated } = await steward.call(calls.wardLists.antimicrobial.main.call);
  const [routine] = (await steward.call(calls.wardLists.antithrombotic.main.call)).untreated;
  expect(routine.flags).toMatchObject([{ title: 'No VTE assessment' }]);
  expect(untreated[0].rank).toBeLessThan(rows[0].rank);
  expect(untreated[0].rank).toBeGreaterThan(routine.rank);
});

it.each([
  ['interaction', 'A with B. Avoid it. Source: A label', 'A with B. Avoid it', 'A label'],
  ['interaction', 'A with B. Unverified', 'A with B', 'a table row that is unverified'],
  ['reviewDue', 'A review is due', 'A review is due', 'a built-in rule that is unverified'],
  ['de300000-0000-4000-8000-0000000000a1', 'On A', 'On A', "your health service's own rule"],
])('parts the evidence of %s, "%s", from its source', (rule, evidence, finding, source) =>
  expect(findingAndSource({ rule, evidence })).toEqual({ finding, source }),
);
