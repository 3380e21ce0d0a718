import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serve } from '#apps/cli';
import { getMe, logIn, staffHeaders, verifySecondFactor } from '#identity/contract';
import { listHeldMessages, retryMessage, uploadFile } from '#intake/contract';
import { DAY_MS, instantAt } from '#kernel';
import { migrations } from '#migrations';
import { Config, readSettings } from '#platform/config';
import { runSql } from '#platform/database';
import { Logger } from '#platform/logging';
import { Clock, Teardown } from '#platform/time';
import { openArchive, prepareTables } from '#platform/transfer';
import { wardLists } from '#stewardship/contract';
import { SHAPES, startApp } from '#testing/app';
import { Client, eventually } from '#testing/client';
import { eventStoreUnderTest } from '#testing/eventstore';
import { MailServer } from '#testing/mail';
import { wardlight } from '#testing/program';
import { holdRebuilds, newDatabase, runOn, sharedService, uniqueName } from '#testing/services';
import { CODE, appCode } from '../../../../libs/identity/test/people.js';
import { answerTo, differences } from './answers.js';
import { asItReadsToday } from './intended-changes.js';
import { checksumsOf, pgDump } from './storage.js';

const FOLDER = 'apps/cli/test/upgrade';
const FORMATS = readdirSync(FOLDER).filter((name) => /^format-\d+$/.test(name));

const teardown = new Teardown();
afterEach(() => teardown.run());

/**
 * Every statement that would make the database's tables, in no particular order. The job queue's are BullMQ's own.
 * Which years the access record has partitions for follows from the date and its rows, and the pruning test covers it.
 */
async function schemaOf(url) {
  const { stdout } = await promisify(execFile)(pgDump(), ['--schema-only', '--schema=public', url]);
  return stdout
    .replace(/^(--|\\).*\n/gm, '')
    .replace(/(?<=FROM \(MINVALUE\) TO \(')\d{4}/, 'year')
    .split(/;\n\n+/)
    .filter((statement) => !/\baccess_record_\d{4}/.test(statement))
    .sort();
}

let freshSchema;
beforeAll(async () => {
  const { platform, close } = await startApp();
  freshSchema = await schemaOf(platform.database.url).finally(close);
});

it('has the installation of each released format', () => expect(FORMATS).toContain('format-1'));

describe.each(FORMATS)('an installation of %s', (format) => {
  const pathOf = (name) => join(FOLDER, format, name);
  const [about, answers] = ['about', 'answers'].map((name) => JSON.parse(readFileSync(pathOf(`${name}.json`), 'utf8')));
  const { person, waiting } = about;

  it('was made by migrations that have not changed, and each later one comes after them', () => {
    const names = Object.keys(migrations).sort();
    const released = Object.keys(about.migrations);
    expect(checksumsOf(migrations, names.slice(0, released.length))).toEqual(about.migrations);
    const numbered = Object.keys(migrations).filter((name) => name >= '2');
    expect(numbered.map((name) => /^\d+(?=-[a-z])/.exec(name)?.[0])).toEqual(
      numbered.map((_, index) => `${2001 + index}`),
    );
  });

  /** The built program, at the time of the recording: which jobs are due must not depend on the day of the test. */
  async function run(args, settings) {
    const shift = `const{now}=Date;Date.now=()=>now()+${Date.parse(about.recordedAt) - Date.now()}`;
    const program = wardlight(args, { ...settings, NODE_OPTIONS: `--import=data:text/javascript,${shift}` });
    teardown.add(() => program.stop());
    const { code, output } = await program.ended;
    expect({ code, output }).toMatchObject({ code: 0 });
  }

  const WAYS = {
    async 'opens in place'({ EVENTSTORE_URL, ...settings }) {
      await runOn(settings.DATABASE_URL, readFileSync(pathOf('dump.sql'), 'utf8'));
      if (EVENTSTORE_URL) await run(['copy-events', '--demo', '--to', EVENTSTORE_URL], settings);
    },
    'is restored from its backup': (settings) => run(['restore', pathOf('backup')], settings),
  };

  async function start(settings) {
    const clock = new Clock();
    clock.set(about.recordedAt);
    const config = new Config(readSettings(settings), true);
    const { url, platform } = teardown.closing(await serve(config, { clock, logger: new Logger('silent') }));
    await platform.progress.catchUp();
    const sql = async (text, values) => (await platform.database.pool.query(text, values)).rows;
    return { platform, sql, anonymous: new Client(url) };
  }

  /** Until its read models are rebuilt, a record may also read as it used to. */
  async function expectSameRecords(user, { isRebuilt }) {
    const faults = [];
    for (const { request, answer } of answers) {
      const now = await answerTo(request, user);
      const [sinceThen, unintended] = [answer, asItReadsToday(request, answer)].map((expected) =>
        differences(now, expected, request.url),
      );
      faults.push(...(isRebuilt ? unintended : unintended.filter((each) => sinceThen.includes(each))));
    }
    expect(faults).toEqual([]);
  }

  async function expectToSignIn({ anonymous, platform }, mail) {
    const { id } = await anonymous.with(person.session).call(getMe);
    const emailed = () => eventually(() => CODE.exec(mail.taken.findLast(({ to }) => to === person.email).words)[0]);
    for (const [authenticationType, codeOf] of [
      ['authenticator', () => appCode(person.authenticatorSecret, platform.clock.now())],
      ['authenticator', () => person.recoveryCode],
      ['email', emailed],
    ]) {
      const pending = await anonymous.call(logIn, {
        email: person.email,
        password: person.password,
        authenticationType,
      });
      const grant = await anonymous.with(staffHeaders(pending)).call(verifySecondFactor, { code: await codeOf() });
      expect(await anonymous.with(staffHeaders(grant)).call(getMe)).toMatchObject({ id });
    }
  }

  async function expectJobsToRunOnce({ platform, sql }, mail, { areMessagesHeldBack }) {
    const unfinished =
      'select job, failure from outbox where failure is not null or (finished_at is null and due_at <= $1)';
    const jobsDone = () => eventually(async () => expect(await sql(unfinished, [platform.clock.now()])).toEqual([]));
    const typesIn = async (stream) => (await platform.log.readStream(stream)).map(({ type }) => type);
    await jobsDone();
    expect(await typesIn(`import-${waiting.importId}`)).toEqual(['ImportReceived', 'ImportApplied']);
    expect(mail.taken.filter(({ to }) => to === waiting.mailTo)).toHaveLength(areMessagesHeldBack ? 0 : 1);

    const before = await typesIn(`ipu-${waiting.ipuId}`);
    platform.clock.set(instantAt(Date.parse(about.recordedAt) + 16 * DAY_MS));
    const aboutIpu = () => mail.taken.filter(({ words }) => words.includes(waiting.ipuId));
    await eventually(() => expect(aboutIpu()).not.toEqual([]));
    await platform.progress.catchUp();
    await jobsDone();
    expect(await typesIn(`ipu-${waiting.ipuId}`)).toEqual([...before, 'IpuExpired']);
    const letters = aboutIpu().map(({ to, words }) => to + words);
    expect(letters).toEqual([...new Set(letters)]);
  }

  it.each(Object.keys(WAYS).flatMap((way) => SHAPES.map((shape) => [way, shape])))(
    '%s on %s',
    async (way, shape) => {
      const mail = teardown.closing(await MailServer.start());
      const settings = {
        PORT: '0',
        DATABASE_URL: await newDatabase(),
        WARDLIGHT_SECRET: about.secret,
        SMTP_URL: mail.url,
        MAIL_FROM: 'wardlight@demo.example',
        EVENTSTORE_PREFIX: uniqueName(),
        ...(shape === 'EventStoreDB and Redis' && {
          EVENTSTORE_URL: teardown.closing(await eventStoreUnderTest()).url,
          REDIS_URL: sharedService('TEST_REDIS_URL'),
        }),
      };
      await WAYS[way](settings);

      const rebuilds = teardown.closing(await holdRebuilds({ url: settings.DATABASE_URL }));
      const app = await start(settings);
      const { platform, anonymous } = app;
      const user = anonymous.with(person.session);
      // A read model that is new lacks the past for now, and its screens say so.
      const isAnyNew = platform.catalogue.projections.some(({ name }) => platform.progress.isUnfilled(name));
      if (isAnyNew) for (const { request } of answers) expect((await answerTo(request, user)).status).toBeLessThan(500);
      else await expectSameRecords(user, { isRebuilt: false });
      await rebuilds.close();
      await eventually(async () => {
        expect((await platform.maintenance.followers()).filter((each) => each.isUpgrading || each.failure)).toEqual([]);
        expect(platform.progress.isStale()).toBe(false);
      });
      await expectSameRecords(user, { isRebuilt: true });
      expect(await schemaOf(settings.DATABASE_URL)).toEqual(freshSchema);
      await expectToSignIn(app, mail);

      // A held message is read again from its encrypted file, and a script's token charts for a patient of that release.
      const { id, reason } = (await user.call(listHeldMessages)).messages.find(({ label }) => label.includes('HELD'));
      expect((await user.call(retryMessage, { id })).problems).toEqual([reason]);
      const script = anonymous.with({ authorization: `Bearer ${about.apiToken}` });
      await script.call(
        uploadFile,
        { kind: 'orders', wait: true },
        { file: `patient_number,drug,start\nKEPT,Linezolid,${platform.clock.now()}` },
      );
      const { rows } = await user.call(wardLists.antimicrobial.main.call);
      expect(rows.map(({ patientNumber }) => patientNumber)).toContain('KEPT');

      await expectJobsToRunOnce(app, mail, { areMessagesHeldBack: way.includes('backup') });
      expect(await platform.maintenance.verify()).toEqual({
        isSound: true,
        findings: [expect.stringContaining('intact'), 'Every read model equals a fresh fold.'],
      });
    },
    300_000,
  );

  it("is not restored into a later release's tables, whose migrations would miss its rows", async () => {
    const { platform } = teardown.closing(await startApp());
    const later = { ...migrations, '9999-later': runSql('select 1') };
    await platform.database.pool.query(`insert into kysely_migration values ('9999-later', now())`);
    const archive = await openArchive(pathOf('backup'), about.secret);
    await expect(prepareTables(platform.database, archive, later)).rejects.toThrow('upgraded as it loads');
  });
});
