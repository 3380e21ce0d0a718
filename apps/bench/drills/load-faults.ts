import { addIpuNote, setIpuApproval } from '#ipu/contract';
import { HEADERS } from '#kernel';
import { readCheckpoints, type Checkpoint } from '#platform/projector';
import { requestUpkeep } from '#upkeep/contract';
import type { Fault } from './process-faults.js';
import { upgradeUnderLoad } from './upgrade-fault.js';
import { addNote, newIpu } from './work.js';

const WRITERS = 50;

export const rebuildUnderLoad: Fault = async (run) => {
  const { ground, ledger } = run;
  const { database, catalogue } = ground.platform;
  const isReadModel = ({ name }: Checkpoint) => catalogue.projections.some((each) => each.name === name);
  const admin = await ground.deployment.anonymous.signIn('super');
  const failed = () => ledger.failedTries.command + ledger.failedTries.query;
  const before = failed();
  const generation = async () =>
    Math.min(
      ...[...(await readCheckpoints(database.pool)).values()].flatMap((each) =>
        isReadModel(each) ? each.generation : [],
      ),
    );
  const old = await generation();
  await ledger.call(admin, requestUpkeep, { kind: 'rebuild', projections: [] });
  await run.expect('every read model is rebuilt', async () => (await generation()) > old);
  await run.expectResumed();
  if (failed() > before) ledger.faults.add('Calls failed during a rebuild.');
  await upgradeUnderLoad(run);
};

/** Every socket is cut at once, and again while they are coming back. */
export const reconnectStorm: Fault = async (run, round) => {
  const { toSockets } = run.ground;
  if (round === 0) run.addWatchers(run.isShort ? 10 : 100);
  await run.expectResumed();
  for (let cuts = 0; cuts < 2; cuts++) {
    toSockets.cut();
    toSockets.mend();
    await run.moment(400, 1000);
  }
};

/** Fifty notes must all be kept. Of fifty that name one version, and of fifty approvals, only one may be. */
export const contention: Fault = async ({ ground, ledger }) => {
  const { user, approver, platform } = ground;
  const together = <Result>(write: () => Promise<Result>) => Promise.all(Array.from({ length: WRITERS }, write));
  const { id } = await newIpu(ground, ledger);
  await together(() => addNote(ground, ledger, id));

  const headers = { [HEADERS.ifMatch]: `${1 + WRITERS}` };
  const answers = await together(() => ledger.persist(user, addIpuNote, { id, updatedNote: 'Mine' }, { headers }));
  const countOf = (wanted: number) => answers.filter(({ status }) => status === wanted).length;
  if (countOf(200) !== 1 || countOf(409) !== WRITERS - 1)
    ledger.faults.add(`Of ${WRITERS} who had seen one version, ${countOf(200)} were saved and ${countOf(409)} told.`);

  await together(() => ledger.call(approver, setIpuApproval, { id, approved: true }));
  const { length } = await platform.log.readStream(`ipu-${id}`);
  if (length !== WRITERS + 3) ledger.faults.add(`The contested IPU has ${length} events, and not ${WRITERS + 3}.`);
};
