import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Teardown } from '#platform/time';
import { recordIntervention, recordOutcome, wardLists } from '#stewardship/contract';
import { LiveSocket, type Client } from '#testing/client';
import { uploadWardList } from '#testing/samples';
import { newDatabase } from '#testing/services';
import { startDemo } from './demo-program.js';
import { alternate, percentile, timed } from './method.js';

const WATCHERS = 200;
const PATIENTS = 50;
const COMMANDS_PER_ROUND = 200;

/** Connects the watchers. Gives a round: the times from sending each command until the last of them has its patch. */
export async function watchedBy(
  teardown: Teardown,
  connect: () => Promise<LiveSocket>,
  command: () => Promise<unknown>,
) {
  let waitingFor = 0;
  let allHaveIt = () => undefined as unknown;
  for (let count = 0; count < WATCHERS; count++) {
    teardown.closing(await connect()).socket.on('patch', () => --waitingFor === 0 && allHaveIt());
  }
  return async () => {
    const times = [];
    while (times.length < COMMANDS_PER_ROUND) {
      waitingFor = WATCHERS;
      let answered: Promise<unknown> | undefined;
      const delivered = () =>
        new Promise((resolve, reject) => {
          allHaveIt = () => resolve(undefined);
          answered = command().catch(reject);
        });
      times.push(await timed(delivered));
      await answered;
    }
    return times;
  };
}

/** Fills a ward with patients on meropenem, and gives their ids. */
export async function admitWard(user: Client): Promise<string[]> {
  const rows = Array.from({ length: PATIENTS }, (_, n) => `L${n},North,Testcase,Alfa,Codeine,Meropenem,1,g,IV,Sepsis`);
  const header = 'patient_number,ward,family_name,given_name,allergies,drug,dose,unit,route,indication';
  await uploadWardList(user, [header, ...rows].join('\n'));
  const listed = await user.call(wardLists.antimicrobial.main.call);
  return listed.rows.filter(({ ward }) => ward === 'North').map(({ id }) => id);
}

/** Each command changes one patient's row on the antimicrobial list, in turn. */
export async function liveRound(teardown: Teardown, anonymous: Client) {
  const user = await anonymous.signIn('sandbox');
  const { call, live } = wardLists.antimicrobial.main;
  const ids: string[] = [];
  for (const patientId of await admitWard(user)) {
    ids.push((await user.call(recordIntervention, { patientId, drugClass: 'antimicrobial', reason: 'cease' })).id);
  }
  await user.call(call);

  let serial = 0;
  const round = await watchedBy(
    teardown,
    async () => {
      const watcher = await LiveSocket.connect(user.url, user.headers);
      await watcher.socket.emitWithAck('watch', live.name);
      return watcher;
    },
    () => user.call(recordOutcome, { id: ids[++serial % PATIENTS] ?? '', outcome: 'accepted', note: `Note ${serial}` }),
  );
  return { round, sampleRow: (await user.call(call)).rows[0] };
}

export async function measure(teardown: Teardown) {
  const { postgres, anonymous } = await startDemo(teardown);
  const { round, sampleRow } = await liveRound(teardown, anonymous);
  return againstFloor(teardown, postgres.url, round, sampleRow);
}

/** Runs `round` in turn with the bare floor, which sends `sampleRow` to as many watchers. */
export async function againstFloor(
  teardown: Teardown,
  postgresUrl: string,
  round: () => Promise<number[]>,
  sampleRow: unknown,
) {
  const bare = fork(new URL('live-floor.js', import.meta.url), [await newDatabase(postgresUrl)]);
  teardown.add(() => bare.kill());
  const [url] = (await once(bare, 'message')) as [string];
  const floor = await watchedBy(
    teardown,
    () => LiveSocket.connect(url, {}),
    () => fetch(url, { method: 'POST', body: JSON.stringify(sampleRow) }).then((answer) => answer.json()),
  );

  const { medianOf } = await alternate(round, floor);
  return {
    p95Ratio: medianOf(({ ours, floor }) => percentile(ours, 95) / percentile(floor, 95)),
    p50Ms: medianOf(({ ours }) => percentile(ours, 50)),
    p95Ms: medianOf(({ ours }) => percentile(ours, 95)),
    floorP50Ms: medianOf(({ floor }) => percentile(floor, 50)),
    floorP95Ms: medianOf(({ floor }) => percentile(floor, 95)),
  };
}
