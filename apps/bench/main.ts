import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Teardown } from '#platform/time';
import { BENCHMARKS } from './benchmarks.js';

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const [name = ''] = positionals;
const load = new Map(Object.entries(BENCHMARKS)).get(name);
if (!load) {
  console.error(`Usage: npm run bench -- NAME [--json], where NAME is one of ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

console.error(`${name}, on ${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
const teardown = new Teardown();
const measured = await (await load()).measure(teardown).finally(() => teardown.run());
const figures = Object.entries(measured).map(([figure, value]) => [figure, Number(value.toFixed(2))] as const);

if (values.json) console.log(JSON.stringify({ name, figures: Object.fromEntries(figures) }));
else for (const [figure, value] of figures) console.log(figure.padEnd(24), value);
process.exit(0);
