import { Dice } from '#demo/domain';
import { importReferenceRows, searchFormulary } from '#formulary/contract';
import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { getEnvironment } from '#health-services/contract';
import type { Teardown } from '#platform/time';
import { startDemo } from './demo-program.js';
import { alternate, percentile, timed } from './method.js';

const ENTRIES = 5000;
const REQUESTS_PER_ROUND = 300;
const SYLLABLES = 'ba ce di flu ga lo me ni pra ro sul ta ve xa zo tri mo ke'.split(' ');
const STEMS = 'statin pril olol sartan mab tinib azole dipine gliptin setron'.split(' ');

const dice = new Dice(1);
const inventedWord = (ending: string) => [1, 2, 3].map(() => dice.pick(SYLLABLES)).join('') + ending;

/** A third are the start of a name, a third a whole name, and a third a name with two letters swapped. */
function typed(name: string, kind: number): string {
  const at = dice.between(1, name.length - 2);
  return (
    [name.slice(0, at), name, name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2)][
      kind % 3
    ] ?? name
  );
}

export async function measure(teardown: Teardown) {
  const { anonymous } = await startDemo(teardown);
  const user = await anonymous.signIn('sandbox');
  const invented = new Set<string>();
  while (invented.size + STARTER_KNOWLEDGE.drugs.length < ENTRIES) invented.add(inventedWord(dice.pick(STEMS)));
  const rows = [...invented].map((name, index) => `${name},other,${name.slice(-4)} class,${inventedWord('x')}${index}`);
  await user.call(
    importReferenceRows,
    { table: 'drugs' },
    { file: ['name,category,family,aliases', ...rows].join('\n') },
  );
  await user.call(importReferenceRows, { table: 'listings' }, { file: ['drug', ...invented].join('\n') });

  const names = [...invented, ...STARTER_KNOWLEDGE.drugs.map(({ name }) => name)];
  const round = (request: (index: number) => Promise<unknown>) => async () => {
    const times = [];
    while (times.length < REQUESTS_PER_ROUND) times.push(await timed(() => request(times.length)));
    return times;
  };
  const { medianOf } = await alternate(
    round((index) => user.call(searchFormulary, { text: typed(dice.pick(names), index) })),
    round(() => anonymous.call(getEnvironment)),
  );
  return {
    entries: (await user.call(searchFormulary, {})).total,
    p50Ms: medianOf(({ ours }) => percentile(ours, 50)),
    p95Ms: medianOf(({ ours }) => percentile(ours, 95)),
    floorP50Ms: medianOf(({ floor }) => percentile(floor, 50)),
    floorP95Ms: medianOf(({ floor }) => percentile(floor, 95)),
  };
}
