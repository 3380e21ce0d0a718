import { wardLists } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { WARD_LIST, uploadWardList } from '#testing/samples';

let app, user;
beforeAll(async () => (app = await startApp()));
beforeEach(async () => (user = await app.newUser(['wardListManager', 'amsTeam'], await app.newService())));
afterAll(() => app.close());

const { call, live } = wardLists.antimicrobial.main;
const listed = async () => (await user.call(call)).rows.map(({ patientNumber }) => patientNumber);
const onMeropenem = (...places) =>
  ['patient_number,ward,drug', ...places.map((each) => `${each},Meropenem`)].join('\n');
const count = async (rows) => (await app.sql(`select count(*) from ${rows}`))[0].count;

it('shows in a dry run how each row was understood, and keeps nothing', async () => {
  const before = await count('events');
  const { rows } = await uploadWardList(user, WARD_LIST.csv, { dryRun: true });
  expect(rows[2]).toMatchObject({
    patientNumber: '8E5544',
    dateOfBirth: '1961-04-13',
    start: '2021-04-12T16:00:00.000Z',
    matchedDrug: 'cefalexin',
    drugClass: 'antimicrobial',
  });
  expect([await count('events'), await count('files')]).toEqual([before, 0]);
});

it('keeps nothing of an unreadable file', async () => {
  const before = await count('events');
  await expect(uploadWardList(user, '%PDF-1.7')).rejects.toThrow('The file is a PDF');
  expect([await count('events'), await count('files')]).toEqual([before, 0]);
});

it('changes no chart when the same file comes twice, and deletes the file once applied', async () => {
  await uploadWardList(user, WARD_LIST.csv);
  const before = await count(`events where stream like 'chart-%'`);
  await uploadWardList(user, WARD_LIST.csv);
  expect(await count(`events where stream like 'chart-%'`)).toBe(before);
  await eventually(async () => expect(await count('files')).toBe(0));
});

it('ends stays only on the wards that it covers', async () => {
  await uploadWardList(user, onMeropenem('A,North', 'B,North', 'C,South'));
  await uploadWardList(user, onMeropenem('A,North'));
  expect(await listed()).toEqual(['A', 'C']);
});

it('asks before it discharges most of a ward', async () => {
  await uploadWardList(user, onMeropenem('A,North', 'B,North', 'C,North', 'D,North'));
  await expect(uploadWardList(user, onMeropenem('A,North'))).rejects.toThrow('3 patients from North');
  expect(await listed()).toHaveLength(4);
  await uploadWardList(user, onMeropenem('A,North'), { confirm: true });
  expect(await listed()).toEqual(['A']);
});

it('takes a patient off an open list when their order stops, with no event', async () => {
  const stopsMs = Date.parse(app.platform.clock.now()) + 3_600_000;
  await uploadWardList(user, `patient_number,ward,drug,stop\nA,North,Meropenem,${new Date(stopsMs).toISOString()}`);
  const list = await user.watch(live);
  expect(list.rows).toHaveLength(1);
  app.platform.clock.set(new Date(stopsMs).toISOString());
  await eventually(() => expect(list.rows).toEqual([]));
});
