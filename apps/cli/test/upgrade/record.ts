// Writes an installation with this checkout's program, for later releases to upgrade. See docs/testing.md.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO, SANDBOX } from '#demo/domain';
import { issueApiToken } from '#identity/contract';
import { uploadFile } from '#intake/contract';
import { requestIpu, setIpuApproval } from '#ipu/contract';
import { placeInput } from '#kernel';
import { migrations } from '#migrations';
import { Messenger } from '#platform/messaging';
import { Teardown, pause } from '#platform/time';
import { backUp } from '#platform/transfer';
import { startApp } from '#testing/app';
import { IPU_REQUEST } from '#testing/samples';
import { migratedPostgres } from '#testing/services';
import { skipMinutes } from '../../../../libs/identity/test/accounts.js';
import { PASSWORD } from '../../../../libs/identity/test/people.js';
import { freshSession, gatherSamples } from '../../../api/test/samples.js';
import { answerTo } from './answers.js';
import { addHardCases, enrol, extendAfterExpiry } from './hard-cases.js';
import { checksumsOf, pgDump } from './storage.js';

/** A later release may answer these otherwise with nothing lost. */
const NOT_RECORDS = [
  // Advice and figures, which are worked out.
  /^.api.(calculators\/|lists\/|cds-trials|report(s|-rows|-pack)|vancomycin.(advice|similar|accuracy|patients))/,
  /drug-check|custom-reports.run|preview|yields|hints.use|audit.lists|pdf$/,
  // What ships with the program.
  /formulary.(copy|search)|^.api.reference|vocabulary|choices|pathways.drugs|wording/,
  // The moment, the caller and the process.
  /presence|audit.(activity|dashboard|access)|export$|state$|upkeep|^.api.(me|profile|setup|data-sources)$/,
];

const [folder] = process.argv.slice(2);
mkdirSync(folder);
const teardown = new Teardown();

async function atRest({ platform, sql }) {
  for (let quietChecks = 0; quietChecks < 5; await pause(300)) {
    await platform.progress.catchUp();
    const due = await sql('select from outbox where finished_at is null and due_at <= $1', [platform.clock.now()]);
    quietChecks = due.length > 0 ? 0 : quietChecks + 1;
  }
}

/** Makes every call once, and returns the queries among them. */
async function doEverything(app) {
  const { owner, samples } = await gatherSamples(app);
  const guarded = samples.filter(({ call }) => call);
  for (const { call, input, patientId, ...options } of guarded) {
    const caller = await freshSession(app, owner, SANDBOX.id, call.access, patientId);
    await (await caller.send(call, input, options)).arrayBuffer();
  }
  return guarded.filter(
    ({ call }) => call.kind === 'query' && !call.file && !NOT_RECORDS.some((pattern) => pattern.test(call.path)),
  );
}

/** In the other health service, so that what these jobs do changes none of the recorded answers. */
async function leaveJobsWaiting(app) {
  const [doctor, approver, boss] = [await app.as('doctor'), await app.as('approver'), await app.as('super')];
  const { id: ipuId } = await doctor.call(requestIpu, { ...IPU_REQUEST, patientNumber: '1234567' });
  await approver.call(setIpuApproval, { id: ipuId, approved: true });
  await atRest(app);
  await app.worker.close();

  const file = 'patient_number,test,value,unit,taken\n1234567,Creatinine,123,umol/L,1/7/2026 08:30';
  const { id: importId } = await boss.call(uploadFile, { kind: 'results' }, { file });
  const message = { channel: 'email', to: 'waiting@demo.example', subject: 'Waiting', text: 'It was queued.' };
  await app.api.app.get(Messenger).send(message, app.context(DEMO.id));
  return { ipuId, importId, mailTo: message.to };
}

try {
  const postgres = teardown.closing(await migratedPostgres());
  process.env.TEST_DATABASE_URL = postgres.url;
  const app = teardown.closing(await startApp());
  const { config, clock } = app.platform;

  const queries = [await extendAfterExpiry(app), ...(await doEverything(app))];
  const { user, ...person } = await enrol(app);
  queries.push(...(await addHardCases(app, user)));
  const { token: apiToken } = await user.call(issueApiToken, { name: 'Feed', scopes: ['imports'], days: 30 });
  // A chart names whoever saved it in the last few minutes.
  skipMinutes(app, 10);
  await atRest(app);
  const answers = [];
  for (const { call, input } of queries) {
    const request = { method: call.method, ...placeInput(call, input) };
    const answer = await answerTo(request, user);
    if (answer.status === 200) answers.push({ request, answer });
  }
  const waiting = await leaveJobsWaiting(app);

  await backUp(app.platform, join(folder, 'backup'));
  const flags = ['--no-owner', '--no-privileges', '--rows-per-insert=100', config.settings.DATABASE_URL];
  const dump = execFileSync(pgDump(), flags, { encoding: 'utf8', maxBuffer: Infinity });
  // Without psql's own commands, any client can run it.
  writeFileSync(join(folder, 'dump.sql'), dump.replace(/^\\(un)?restrict .*\n/gm, ''));

  const about = {
    recordedAt: clock.now(),
    // These were made up for this recording, and protect nothing.
    secret: config.settings.WARDLIGHT_SECRET,
    person: { ...person, password: PASSWORD, session: user.headers },
    apiToken,
    waiting,
    migrations: checksumsOf(migrations),
  };
  writeFileSync(join(folder, 'about.json'), `${JSON.stringify(about, null, 2)}\n`);
  writeFileSync(join(folder, 'answers.json'), `[\n${answers.map((each) => JSON.stringify(each)).join(',\n')}\n]\n`);
} finally {
  await teardown.run();
}
