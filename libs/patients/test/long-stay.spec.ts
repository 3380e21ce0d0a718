import { randomUUID } from 'node:crypto';
import { postHl7, withdrawImport } from '#intake/contract';
import { daysBefore } from '#kernel';
import { findByNumber, findPatients, getChart, getChartPage, mergePatients, recordResult } from '#patients/contract';
import { chartStream } from '#patients/domain';
import { eventually, startApp } from '#testing/app';
import { uploadWardList } from '#testing/samples';

let app, user, now;
beforeAll(async () => {
  app = await startApp();
  user = await app.as('sandbox');
  now = app.context().now;
});
afterAll(() => app.close());

const hoursAgo = (hours) => daysBefore(now, hours / 24);
const stamp = (hours) => `${hoursAgo(hours).slice(0, 19).replace(/\D/g, '')}+0000`;

/** Creatinines from the feed, one for each of these hours ago. */
async function send(number, hours, value = 80, status = 'F', sentHoursAgo = 0.5) {
  if (hours.length > 200) await send(number, hours.splice(0, hours.length - 200), value);
  const segments = [
    `MSH|^~\\&|Lab|H|W||${stamp(sentHoursAgo)}||ORU^R01|${randomUUID()}|P|2.5`,
    `PID|||${number}^^^^MR`,
  ];
  for (const each of hours) {
    segments.push(`OBR|1||${number}-${each}|^Bloods|||${stamp(each)}`);
    segments.push(`OBX|1|NM|^Creatinine||${value}|umol/L|||||${status}`);
  }
  expect(await (await user.send(postHl7, {}, { file: segments.join('\r') })).text()).toContain('MSA|AA');
  await app.platform.progress.catchUp();
}
const countDown = (from) => Array.from({ length: from }, (_, index) => from - index);
const idOf = async (number) => (await user.call(findByNumber, { number })).patient.id;
const snapshotsOf = (id) => app.sql('select version, sealed from snapshots where patient_id = $1', [id]);

/** With its snapshot made. */
async function longStay(number) {
  await send(number, countDown(400));
  const id = await idOf(number);
  await user.call(getChartPage, { id });
  expect(await snapshotsOf(id)).toMatchObject([{ version: 401, sealed: expect.not.stringContaining('Creatinine') }]);
  return id;
}
const valuesOf = async (id) => (await user.call(getChart, { id })).results.map(({ value }) => value);

it('takes a new result without reading the old ones, and an old one again, corrected or taken back', async () => {
  const id = await longStay('LS1');
  const [{ log }, revisions] = [app.platform, new Set()];
  const readStream = log.readStream.bind(log);
  log.readStream = (name, from) => (name.endsWith(id) && revisions.add(from), readStream(name, from));
  await send('LS1', [0.7], 90);
  delete log.readStream;
  expect([...revisions]).toEqual([400]);

  await send('LS1', [400], 80);
  await send('LS1', [399], 222, 'C', 0.4);
  await send('LS1', [398], 80, 'D', 0.4);
  await send('LS1', [399], 80, 'F', 0.45);
  expect(await valuesOf(id)).toEqual([80, 222, ...Array(397).fill(80), 90]);
});

it('gives a retry its first answer from behind a snapshot, and sees a change that the caller has not', async () => {
  const id = await longStay('LS2');
  const [input, headers] = [{ id, test: 'crp', amount: '50', taken: hoursAgo(1) }, { 'idempotency-key': randomUUID() }];
  const first = await user.call(recordResult, input, { headers });
  await send(
    'LS2',
    countDown(60).map((hours) => hours + 0.5),
  );
  await user.call(getChartPage, { id });
  expect(await snapshotsOf(id)).toMatchObject([{ version: first.version + 60 }]);
  expect(await user.call(recordResult, input, { headers })).toMatchObject({ version: first.version });

  const change = app.platform.streams.execute(chartStream, id, { ...app.context(), expectedVersion: 5 }, () => []);
  await expect(change).rejects.toMatchObject({ code: 'VERSION_CONFLICT' });
});

it('ignores a snapshot that is damaged or of another log, and lets one go with its patient', async () => {
  const id = await longStay('LS3');
  await app.sql('update snapshots set version = 300 where patient_id = $1', [id]);
  await send('LS3', [0.7], 90);
  expect([(await valuesOf(id)).length, await snapshotsOf(id)]).toMatchObject([401, [{ version: 401 }]]);
  await app.sql('update snapshots set sealed = left(sealed, 200) where patient_id = $1', [id]);
  await send('LS3', [0.6], 90);
  expect([(await valuesOf(id)).length, await snapshotsOf(id)]).toMatchObject([402, [{ version: 402 }]]);
  await app.platform.vault.destroyKeys([id]);
  expect(await snapshotsOf(id)).toEqual([]);
});

it('withdraws an upload from a merged record, from behind a snapshot', async () => {
  const file = `patient_number,test,value,unit,taken\nLS4,Creatinine,333,umol/L,${hoursAgo(500)}`;
  const upload = await uploadWardList(user, file, { kind: 'results' });
  await send('LS4', countDown(400));
  await send('LS5', [0.7], 90);
  const [id, intoId] = [await idOf('LS4'), await idOf('LS5')];
  await user.call(mergePatients, { id, intoId });
  await user.call(withdrawImport, { id: upload.id });
  await eventually(async () => expect(await valuesOf(intoId)).toHaveLength(401));
  expect(await snapshotsOf(id)).toHaveLength(1);
  expect(await valuesOf(intoId)).not.toContain(333);
});

it('gives a page that is the end of the whole chart', async () => {
  const id = await longStay('LS6');
  await send('LS6', [3], 80, 'D', 0.4);
  const [whole, page] = [await user.call(getChart, { id }), await user.call(getChartPage, { id, count: 100 })];
  expect(page.results).toEqual(whole.results.filter(({ taken }) => taken.at >= page.from));
  expect(page.results.length).toBeGreaterThan(95);
  expect(page.results.length).toBeLessThan(100);
  expect(await user.call(getChartPage, { id })).toMatchObject({ from: null, results: whole.results });
});

it('does not bring back, at the edge of a page, a result that another source took back', async () => {
  const copy = `LS7,Creatinine,300,umol/L,${hoursAgo(3 - 1 / 120)}`;
  await uploadWardList(user, `patient_number,test,value,unit,taken\n${copy}`, { kind: 'results' });
  await send('LS7', [3], 300);
  await send('LS7', [3], 300, 'W', 0.4);
  await send('LS7', [2], 90);
  const page = await user.call(getChartPage, { id: await idOf('LS7'), count: 2 });
  expect([page.from > hoursAgo(3), page.results]).toMatchObject([true, [{ value: 90 }]]);
});

it('finds a patient by any part of a name or number, however short', async () => {
  await uploadWardList(user, "patient_number,ward,family_name,given_name\nZX4471,West,O'Nguyễn-Test,Al");
  for (const text of ['guyễ', "al o'n", '447', 'zx'])
    expect([text, (await user.call(findPatients, { text })).patients]).toMatchObject([text, [{ number: 'ZX4471' }]]);
  expect((await user.call(findPatients, { text: '4417' })).patients).toEqual([]);
});
