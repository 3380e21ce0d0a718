import { noteOpening } from '#audit/contract';
import { SANDBOX_SITES } from '#demo/domain';
import { getMailbox } from '#demo/contract';
import { daysBefore } from '#kernel';
import { myNotifications } from '#notifications/contract';
import { findByNumber, mergePatients, recordResult, startOrder } from '#patients/contract';
import { getListRow, listAlerts, reviewPatient, seeFlags } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { uploadWardList } from '#testing/samples';

const drugClass = 'antimicrobial';
let app, steward;

/** In Perth, from noon on a Wednesday. Sessions end as the clock jumps. */
async function jumpTo(minutes) {
  app.platform.clock.set(daysBefore('2031-03-19T04:00:00.000Z', -minutes / 1440));
  await app.platform.signals.send('jobs');
  steward = await app.as('sandbox');
}
const settled = (minutes) => jumpTo(minutes).then(idle);
const idle = () =>
  eventually(async () => {
    await app.platform.progress.catchUp();
    const due = 'select 1 from outbox where finished_at is null and due_at <= $1';
    expect(await app.sql(due, [app.context().now])).toEqual([]);
    expect(app.platform.progress.reached).toBe(await app.platform.log.head());
  });
const texts = async () =>
  (await app.anonymous.call(getMailbox)).messages.filter(({ to }) => to === SANDBOX_SITES[0].onCallPhone).reverse();
const bell = async () =>
  (await steward.watch(myNotifications)).rows
    .filter(({ title }) => /urgent flag/.test(title))
    .map(({ title }) => title);
const idOf = async (number) => (await steward.call(findByNumber, { number })).patient.id;
const alertsOf = async (number) =>
  (await steward.call(listAlerts)).alerts.filter(({ patient }) => patient.number === number);
const admit = (...rows) =>
  uploadWardList(steward, ['patient_number,ward,family_name,allergies,drug,route', ...rows].join('\n'));

beforeAll(async () => {
  app = await startApp();
  await jumpTo(0);
});
afterAll(() => app.close());

it('rings the bell once with no list open, and records how long a look took', async () => {
  const rows = ['A1,North,Testcase,Penicillin,Amoxicillin,PO', 'A2,North,Sample,NKDA,Amoxicillin,PO'];
  await admit(...rows);
  await settled(1);
  await admit(...rows, 'A1,North,Testcase,Penicillin,Paracetamol,PO');
  await settled(12);
  const told = (await bell()).sort();
  expect(told).toEqual([
    'A new urgent flag is on the antimicrobial list.',
    'A new urgent flag is on the pharmacy list.',
  ]);
  expect(await texts()).toEqual([]);

  const patientId = await idOf('A1');
  const { row } = await steward.call(getListRow, { drugClass, patientId });
  await steward.call(seeFlags, { drugClass, patientId, keys: row.flags.map(({ key }) => key) });
  await settled(100);
  expect(await alertsOf('A1')).toMatchObject([
    { title: 'Allergy conflict', escalations: 0, minutesToLook: expect.closeTo(12, 0) },
  ]);
  expect([(await bell()).sort(), await texts()]).toEqual([told, []]);
});

it('texts whoever is on call once for a file out of hours, naming nobody, and escalates what nobody looks at', async () => {
  await jumpTo(600);
  await admit(...['B1', 'B2', 'B3'].map((number) => `${number},South,Mockford,Sulfa,Bactrim,PO`));
  await settled(601);
  expect((await texts()).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Wardlight: A new urgent flag is on a ward list\. \S+\/UrgentAlerts$/),
  ]);

  await steward.call(reviewPatient, { drugClass, patientId: await idOf('B2') });
  await admit(
    'B1,South,Mockford,Sulfa,Bactrim,PO',
    'B2,South,Mockford,Sulfa,Bactrim,PO',
    'B3,South,Mockford,Sulfa,Senna,PO',
  );
  await settled(632);
  expect((await texts()).map(({ text }) => text)[1]).toContain(
    'Nobody has looked at an urgent flag on a ward list for 30 minutes',
  );
  await settled(692);
  expect(await texts()).toHaveLength(3);
  expect(await bell()).toContainEqual(expect.stringContaining('Find someone who can'));
  expect((await Promise.all(['B1', 'B2', 'B3'].map(alertsOf))).flat()).toMatchObject([
    { escalations: 2, seen: null },
    { escalations: 0, seen: { at: expect.stringContaining('T14:01') } },
    { escalations: 0, lapsedAt: expect.any(String) },
  ]);
});

it('says nothing of history, and tells of a flag that comes back', async () => {
  await jumpTo(1440);
  await admit('C1,East,Example,NKDA,Senna,PO');
  await settled(1441);
  const collected = daysBefore(app.context().now, 10);
  await uploadWardList(steward, `patient_number,collected,specimen,organism\nC1,${collected},Blood,Escherichia coli`, {
    kind: 'cultures',
  });
  await settled(1442);
  const patientId = await idOf('C1');
  const { row } = await steward.call(getListRow, { drugClass, patientId });
  expect(row.flags[0].weight).toBeGreaterThanOrEqual(80);
  expect(await alertsOf('C1')).toEqual([]);

  await steward.call(startOrder, { id: await idOf('B3'), drugText: 'Bactrim', route: 'PO' });
  await settled(1443);
  expect(await alertsOf('B3')).toMatchObject([{ lapsedAt: null }, { lapsedAt: expect.any(String) }]);
  await steward.call(recordResult, { id: await idOf('B3'), test: 'potassium', amount: '6.4' });
  await settled(1444);
  await steward.call(recordResult, { id: await idOf('B3'), test: 'potassium', amount: '6.6' });
  await settled(1445);
  expect((await alertsOf('B3')).filter(({ concern }) => concern === 'toxicity')).toHaveLength(1);
});

it('escalates one alert, and not two, for a record that was merged', async () => {
  await jumpTo(9000);
  await admit('M1,East,Twin,Penicillin,Amoxicillin,PO', 'M2,East,Twin,,Paracetamol,PO');
  await settled(9001);
  await steward.call(mergePatients, { id: await idOf('M1'), intoId: await idOf('M2') });
  await settled(9002);
  await settled(9040);
  expect((await alertsOf('M2')).map(({ escalations, lapsedAt }) => [escalations, lapsedAt !== null])).toEqual([
    [1, false],
    [0, true],
  ]);
});

it("raises the others' alerts when one chart of the same upload cannot be read, and leaves that job to be tried again", async () => {
  await uploadWardList(steward, 'patient_number,ward,admitted,allergies\nX1,West,2031-03-19,\nX2,West,,Penicillin');
  await settled(9041);
  await app.sql(`update stay_reports set key = replace(key, 'Admission', 'Discharge') where chart_id = $1`, [
    await idOf('X1'),
  ]);
  const orders = ['X1', 'X2'].map((number) => `${number},Flucloxacillin,IV,${app.context().now}`);
  await uploadWardList(steward, ['patient_number,drug,route,start', ...orders].join('\n'), { kind: 'orders' });
  await jumpTo(9042);
  await eventually(async () =>
    expect(await app.sql('select job from outbox where failure is not null')).toHaveLength(1),
  );
  await eventually(async () => expect(await alertsOf('X2')).toMatchObject([{ concern: 'allergy' }]));

  const id = await idOf('X2');
  await app.sql(`update stay_reports set key = replace(key, 'Move', 'Discharge') where chart_id = $1`, [id]);
  const incomplete = { isIncomplete: true, allergies: [{ substance: 'Penicillin' }] };
  expect(await alertsOf('X2')).toMatchObject([{ patient: incomplete }]);
  await steward.call(noteOpening, { list: 'Antimicrobial list', panel: 'Patient review', rowId: id, patientId: id });
});

it('escalates an alert whose chart can no longer be read', async () => {
  await jumpTo(9075);
  await eventually(async () => expect(await alertsOf('X2')).toMatchObject([{ escalations: 1 }]));
});
