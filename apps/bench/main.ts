import { availableParallelism, cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { Teardown } from '#platform/time';
import { BENCHMARKS } from './benchmarks.js';

const command = new Command('npm run bench --')
  .addArgument(new Argument('<name>', 'the benchmark to run').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print the figures as one line of JSON', false)
  .parse();
const [name] = command.processedArgs as [keyof typeof BENCHMARKS];
const { json } = command.opts<{ json: boolean }>();

console.error(`${name}, on ${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
const teardown = new Teardown();
const measured = await (await BENCHMARKS[name]()).measure(teardown).finally(() => teardown.run());
const figures = Object.entries(measured).map(([figure, value]) => [figure, Number(value.toFixed(2))] as const);

if (json) console.log(JSON.stringify({ name, figures: Object.fromEntries(figures) }));
else for (const [figure, value] of figures) console.log(figure.padEnd(24), value);
process.exit(0);
