import { getDrugPage, getLocalCover } from '#antimicrobials/contract';
import { SANDBOX } from '#demo/domain';
import { uploadFile } from '#intake/contract';
import { PRIVILEGES, daysBefore } from '#kernel';
import { myNotifications } from '#notifications/contract';
import { doseLineOf } from '#pathways/contract';
import { treat } from '#pathways/domain/templates';
import { ReadModels } from '#platform/projector';
import { eventually, startApp } from '#testing/app';
import { contentOf, publishNew } from '#testing/pathways';
import { WatchCoverHandler } from '../server/cover-watch.job.js';

let app, owner, doctor;
beforeAll(async () => {
  app = await startApp();
  [owner, doctor] = [await app.newUser(PRIVILEGES), await app.newUser(['medicalTeam'])];
});
afterAll(() => app.close());

function grow(prefix, count, interpretation) {
  const day = daysBefore(new Date().toISOString(), 20).slice(0, 10);
  const rows = Array.from(
    { length: count },
    (_, index) =>
      `${prefix}${index},${day},Blood,E. coli,metronidazole,R\n${prefix}${index},${day},Blood,E. coli,co-trimoxazole,${interpretation}`,
  );
  const file = ['patient_number,collected,specimen,organism,antimicrobial,interpretation', ...rows].join('\n');
  return owner.call(uploadFile, { kind: 'cultures', wait: true }, { file });
}
const cover = async () => (await doctor.call(getLocalCover, { indication: 'Sepsis', regimen: 'co-trimoxazole' })).cover;

async function watch(daysOn) {
  await app.platform.progress.catchUp();
  const context = app.context();
  const reads = app.worker.app.get(ReadModels).of(SANDBOX.id);
  await app.worker.app
    .get(WatchCoverHandler)
    .run({}, { ...context, now: daysBefore(context.now, -daysOn), reads, isLastTry: true });
}

it("shows a doctor local cover and susceptibility, and tells a pathway's owner when cover falls", async () => {
  const line = doseLineOf('co-trimoxazole', { dose: 160, frequency: '12-hourly' });
  const id = await publishNew(
    contentOf({ only: ['Treat', treat('A test', [line])] }, { title: 'Sepsis' }),
    owner,
    await app.newUser(PRIVILEGES),
  );
  await grow('A', 10, 'S');
  await eventually(async () => expect(await cover()).toEqual({ site: 'the blood', isolates: 10, estimate: null }));
  await grow('B', 28, 'S');
  await eventually(async () => expect((await cover()).estimate?.percent).toBe(100));
  await watch(1);

  await grow('C', 20, 'R');
  await eventually(async () => expect((await cover()).isolates).toBe(58));
  const page = await doctor.call(getDrugPage, { name: 'Co-trimoxazole' });
  expect(page.spectrum.find(({ organism }) => organism === 'Escherichia coli').local).toEqual({
    percent: expect.closeTo(65.5, 0),
    tested: 58,
  });
  expect(page.advised).toMatchObject([{ line: { dose: 160 }, pathways: [{ id }] }]);
  expect(page.ranges.length).toBeGreaterThan(3);

  const bell = await owner.watch(myNotifications);
  const told = () => bell.rows.map(({ title }) => title).filter((title) => title.startsWith('Local cover'));
  for (const days of [10, 31, 62]) await watch(days);
  await eventually(() => expect(told()).toEqual([expect.stringMatching(/"Sepsis": co-trimoxazole from 100% to 66%/)]));
});

it('keeps the ranges from prescribers until they are signed off', async () => {
  const elsewhere = await app.newUser(['medicalTeam'], await app.newService());
  expect((await elsewhere.call(getDrugPage, { name: 'meropenem' })).ranges).toBeNull();
});
