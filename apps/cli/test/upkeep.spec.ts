import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '#apps/cli';
import { getMailbox } from '#demo/contract';
import { DEMO_PASSWORD, emailOf } from '#demo/domain';
import { getMe, logIn } from '#identity/contract';
import { uploadFile } from '#intake/contract';
import { getIpu, requestIpu } from '#ipu/contract';
import { readSettings } from '#platform/config';
import { Logger } from '#platform/logging';
import { Teardown } from '#platform/time';
import { getReport } from '#reports/contract';
import { Client, eventually } from '#testing/client';
import { EventStoreStandIn, eventStoreUnderTest } from '#testing/eventstore';
import { wardlight } from '#testing/program';
import { IPU_REQUEST } from '#testing/samples';
import { newDatabase, runOn, temporaryFolder, uniqueName } from '#testing/services';
import { openStorage } from '../storage.js';

const teardown = new Teardown();
afterEach(() => teardown.run());

const BASE = { PORT: '0', WARDLIGHT_DEMO_DAYS: '0' };
const folder = () => teardown.closing(temporaryFolder()).path;
const said = (code, text) => ({ code, output: expect.stringMatching(text) });

function run(args, settings) {
  const program = wardlight(args.split(' '), settings);
  teardown.add(() => program.stop());
  return program;
}

/** The demo, in this process. The commands under test run beside it, each as a process of its own. */
async function start(given) {
  const own = new Teardown();
  teardown.add(() => own.run());
  const storage = own.closing(await openStorage(readSettings(given), { demo: true, share: false }));
  const { url } = own.closing(await serve(storage.config, { logger: new Logger('silent') }));
  const anonymous = new Client(url);
  return { stop: () => own.run(), anonymous, user: await anonymous.signIn('sandbox') };
}

const STAYS = 'patient_number,admitted,discharged\nA,1/3/2025,5/3/2025\nB,2/3/2025,4/3/2025';
const staysReport = (user) => user.call(getReport, { name: 'stays', from: '2025-01-01', to: '2025-12-31' });

it('backs up under load, refuses damage, and restores the same reports, records and sign-ins without sending again', async () => {
  const [old, fresh, shelf] = [{ ...BASE, WARDLIGHT_DATA: folder() }, { ...BASE, WARDLIGHT_DATA: folder() }, folder()];
  const file = join(shelf, 'backup');
  const { user, anonymous, stop } = await start(old);
  await user.call(uploadFile, { kind: 'stays', wait: true }, { file: STAYS });
  const first = await user.call(requestIpu, IPU_REQUEST);
  await eventually(async () => expect((await anonymous.call(getMailbox)).messages).toHaveLength(1));

  const backingUp = run(`backup --demo ${file}`, old).ended;
  const load = { isOver: false };
  void backingUp.then(() => (load.isOver = true));
  while (!load.isOver) await user.call(requestIpu, IPU_REQUEST);
  expect(await backingUp).toEqual(said(0, /Saved \d+ events/));
  const report = await staysReport(user);
  await stop();
  const stoppedAt = new Date().toISOString();

  const whole = readFileSync(file);
  const flipped = Buffer.from(whole).fill(whole[whole.length >> 1] ^ 1, whole.length >> 1, (whole.length >> 1) + 1);
  for (const damaged of [flipped, whole.subarray(0, -100)]) {
    writeFileSync(file, damaged);
    expect(await run(`restore ${file}`, fresh).ended).toEqual(said(1, /is damaged/));
  }
  writeFileSync(file, whole);
  expect(await run(`restore ${file}`, { ...fresh, WARDLIGHT_SECRET: 'abcdefghij'.repeat(4) }).ended).toEqual(
    said(1, /not the secret/),
  );
  expect(readdirSync(fresh.WARDLIGHT_DATA)).toEqual([]);
  expect(await run(`restore ${file}`, old).ended).toEqual(said(1, /not empty/));
  expect(await run(`restore ${file}`, { ...BASE, DATABASE_URL: await newDatabase() }).ended).toEqual(
    said(0, /Restored the backup[^\n]*\nSet WARDLIGHT_SECRET to the secret in \S+backup\.secret/),
  );

  expect(await run(`restore ${file}`, fresh).ended).toEqual(said(0, /Restored the backup[^\n]*\nRun/));
  expect(await run('rotate-secret --demo', fresh).ended).toEqual(said(0, /new secret/));
  const restored = await start(fresh);
  const oldSession = restored.anonymous.with(user.headers);
  expect(await staysReport(oldSession)).toEqual(report);
  expect(await oldSession.call(getIpu, { id: first.id })).toMatchObject({ reasons: IPU_REQUEST.reasons });

  // A new request's notice comes after whatever an old one might have caused.
  const { id } = await restored.user.call(requestIpu, IPU_REQUEST);
  const sentSince = async () => (await restored.anonymous.call(getMailbox)).messages.filter(({ at }) => at > stoppedAt);
  await eventually(async () => expect((await sentSince()).map(({ text }) => text.includes(id))).toEqual([true]));
  const login = { email: emailOf('doctor'), password: DEMO_PASSWORD, authenticationType: 'email' };
  expect((await restored.anonymous.send(logIn, login)).status).toBe(200);
  expect(await run('verify --demo', fresh).ended).toEqual(said(0, /intact.*\nEvery read model equals/));
  expect(await run(`verify --demo --save-checkpoints ${file}/kept/a.json`, fresh).ended).toEqual(
    said(1, /Cannot write/),
  );
  expect(await run('doctor --demo', fresh).ended).toEqual(said(0, /ok +Worker +One is projecting/));
}, 300_000);

it('refuses upkeep on a database or a folder with no installation, and leaves it empty', async () => {
  const [DATABASE_URL, WARDLIGHT_DATA] = [await newDatabase(), folder()];
  for (const given of [{ DATABASE_URL, WARDLIGHT_SECRET: 'abcdefghij'.repeat(4) }, { WARDLIGHT_DATA }]) {
    const opening = openStorage(readSettings(given), { demo: false, share: true });
    await expect(opening).rejects.toThrow(/There is no Wardlight data in .* Check (DATABASE_URL|WARDLIGHT_DATA)/);
  }
  await expect(runOn(DATABASE_URL, 'select from kysely_migration')).rejects.toThrow('does not exist');
  expect(readdirSync(WARDLIGHT_DATA)).toEqual([]);
});

it('moves the log to EventStoreDB and back, only with writes stopped, and names a change to it', async () => {
  const embedded = {
    ...BASE,
    DATABASE_URL: await newDatabase(),
    WARDLIGHT_SECRET: 'abcdefghij'.repeat(4),
    EVENTSTORE_PREFIX: uniqueName(),
  };
  const { url } = teardown.closing(await eventStoreUnderTest());
  const first = await start(embedded);
  await first.user.call(uploadFile, { kind: 'stays', wait: true }, { file: STAYS });
  expect(await run(`copy-events --demo --to ${url}`, embedded).ended).toEqual(said(1, /Stop every api and worker/));
  await first.stop();
  const failing = Object.assign(teardown.closing(await EventStoreStandIn.start()), { appendsLeft: 3 });
  expect(await run(`copy-events --demo --to ${failing.url}`, embedded).ended).toEqual(
    said(1, /^wardlight: The event log stopped answering[^\n]*\n$/),
  );
  expect(await run(`copy-events --demo --to ${url}`, embedded).ended).toEqual(said(0, /Copied and verified/));

  const deployed = { ...embedded, EVENTSTORE_URL: url };
  const second = await start(deployed);
  const { id } = await second.user.call(requestIpu, IPU_REQUEST);
  expect((await staysReport(second.user)).totals.bedDays).toBe(6);
  await second.stop();
  // Postgres still holds the log's beginning, so this is also a copy that resumes.
  expect(await run('copy-events --demo --to postgres', deployed).ended).toEqual(said(0, /Unset EVENTSTORE_URL/));

  const rotated = { ...embedded, WARDLIGHT_SECRET: 'klmnopqrst'.repeat(4) };
  expect(
    await run('rotate-secret --demo --sign-out', { ...embedded, WARDLIGHT_NEW_SECRET: rotated.WARDLIGHT_SECRET }).ended,
  ).toEqual(said(0, /new secret/));
  expect(await run('doctor --demo', embedded).ended).toEqual(said(1, /FAIL Start +WARDLIGHT_SECRET is not/));
  const third = await start(rotated);
  expect(await third.user.call(getIpu, { id })).toMatchObject({ reasons: IPU_REQUEST.reasons });
  expect((await third.anonymous.with(second.user.headers).send(getMe)).status).toBe(401);
  await third.stop();

  await runOn(
    embedded.DATABASE_URL,
    `set session_replication_role = replica; delete from events where position = (select max(position) from events)`,
  );
  expect(await run('verify --demo', rotated).ended).toEqual(said(1, /^Event \d+ \(.*\) was removed/));
  await runOn(embedded.DATABASE_URL, `insert into kysely_migration values ('99-from-the-future', now())`);
  expect(await run('start --demo', rotated).ended).toEqual(said(1, /written by a newer Wardlight/));
}, 300_000);
