import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { plural } from '#kernel';
import { Teardown } from '#platform/time';
import { LOGS, type LogName } from '../deployment/index.js';
import { check } from './check.js';
import { DRILLS } from './drills.js';
import { prepareGround, type Ground } from './ground.js';
import { plant } from './plant.js';
import { Run } from './run.js';
import { startWork } from './work.js';

const FAULTS_SHOWN = 12;

function count(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number, from 1.');
  return Number(text);
}

const command = new Command('npm run drill --')
  .addArgument(new Argument('<names...>').choices([...DRILLS.keys(), 'all']))
  .addOption(new Option('--log <log>', 'only on this log').choices(LOGS))
  .option('--seed <number>', 'for the moments of the faults and the work', count, 1)
  .option('--rounds <number>', 'how many times each fault is injected', count)
  .option('--short', 'each fault once and briefly, with one check at the end', false)
  .option('--plant', 'afterwards, plant a loss and check again: this must fail', false)
  .option('--verbose', 'print what the processes logged', false)
  .parse();
const options = command.opts<
  { log?: LogName; seed: number; rounds?: number } & Record<'short' | 'plant' | 'verbose', boolean>
>();
const names = [...DRILLS.keys()].filter((name) => command.args.includes(name) || command.args.includes('all'));

function report(title: string, { ground, ledger }: Run, faults: string[], startedMs: number): void {
  const { acknowledged, failedTries, owedMail } = ledger;
  const figures = [
    `${acknowledged.size} acknowledged`,
    `${failedTries.command} told to try again`,
    `${plural(owedMail.length, 'e-mail')} owed`,
    `seed ${options.seed}`,
    `${Math.round((performance.now() - startedMs) / 1000)} s`,
  ];
  console.log(`${faults.length > 0 ? 'FAIL' : 'ok  '} ${title} on ${ground.log}: ${figures.join(', ')}`);
  for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`     ${fault}`);
  if (faults.length > FAULTS_SHOWN) console.log(`     And ${faults.length - FAULTS_SHOWN} more.`);
  if (faults.length > 0) process.exitCode = 1;
}

async function drill(ground: Ground, chosen: string[], isLast: boolean): Promise<void> {
  const startedMs = performance.now();
  const run = new Run(ground, options.seed, options.short);
  const work = startWork(ground, run.ledger, options.seed);
  try {
    for (const [, [fault, usualRounds]] of [...DRILLS].filter(([name]) => chosen.includes(name))) {
      const rounds = options.rounds ?? (options.short ? 1 : usualRounds);
      for (let round = 0; round < rounds && (await run.expectResumed()); round++) {
        await run.moment();
        await fault(run, round).catch((error: unknown) => run.ledger.faults.add(`The drill broke: ${String(error)}`));
      }
    }
    await run.expectResumed();
    await work.close();
    report(chosen.join(', '), run, await check(run), startedMs);
    if (!options.plant || !isLast) return;
    await plant(run);
    const caught = await check(run, 1000);
    report('a planted loss', run, caught, startedMs);
    console.log(
      `The check ${caught.length > 0 ? 'caught the planted loss, as it should' : 'MISSED the planted loss'}.`,
    );
  } finally {
    await work.close();
    run.close();
  }
}

const teardown = new Teardown();
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => void teardown.run().finally(() => process.exit(1)));
try {
  for (const log of options.log ? [options.log] : LOGS) {
    const ground = await prepareGround(teardown, log);
    if (options.verbose) teardown.add(() => ground.deployment.members.forEach(({ output }) => console.error(output)));
    const runs = options.short ? [names] : names.map((name) => [name]);
    for (const chosen of runs) await drill(ground, chosen, chosen === runs.at(-1));
    await teardown.run();
  }
} finally {
  await teardown.run();
}
process.exit();
