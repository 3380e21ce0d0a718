import type { ReferenceRow } from '#formulary/contract';
import { keysOf, unique } from '#kernel';
import { split } from '../family.js';
import { FUNGI } from './fungi.js';
import { readGenera, significanceOf } from './genera.js';
import { GRAM_NEGATIVES } from './gram-negatives.js';
import { GRAM_POSITIVES } from './gram-positives.js';
import { GROUPS, MEMBERS, MORE_NAMES, NOT_SKIN_FLORA } from './groups.js';
import { OTHER_BACTERIA } from './other-bacteria.js';

type Organism = ReferenceRow<'organisms'>;

const COAGULASE_NEGATIVE = 'Coagulase-negative Staphylococcus';

function readLine(line: string) {
  const [naming, codes] = line.split('|');
  const [placing, aliases] = split(naming, ':');
  const [head = '', groups] = split(placing, '<');
  return {
    name: head.replace(/[*!~]/, ''),
    groups: split(groups, ','),
    ...significanceOf(head),
    aliases: split(aliases, ','),
    codes: split(codes, ' '),
  };
}

const groups = keysOf(GROUPS).flatMap((kind) =>
  split(GROUPS[kind], '\n').map((line): Organism => ({
    ...readLine(line),
    kind,
    family: null,
    snomed: null,
    source: 'Model-written and unverified.',
  })),
);

const more = new Map(split(MORE_NAMES, '\n').map((line) => [readLine(line).name, readLine(line)]));

const groupOf = new Map(
  Object.entries(MEMBERS).flatMap(([group, members]) =>
    split(members, ';').flatMap((item) => {
      const [genus = '', ...species] = split(item, ' ');
      return (species.length > 0 ? species.map((each) => `${genus} ${each}`) : [genus]).map((name) => [name, group]);
    }),
  ),
);

function completed(row: Organism): Organism {
  const isStaphylococcus = /^Staphylococcus [a-z]+$/.test(row.name);
  const group = groupOf.get(row.name) ?? (isStaphylococcus ? COAGULASE_NEGATIVE : undefined);
  const own = more.get(row.name);
  if (!group && !own && !NOT_SKIN_FLORA.includes(row.name)) return row;
  const isHarmless = own?.elsewhere !== 'pathogen' && !NOT_SKIN_FLORA.includes(row.name);
  return {
    ...row,
    groups: [...(row.groups ?? []), ...(group ? [group] : [])],
    aliases: unique([...row.aliases, ...(own?.aliases ?? [])]),
    codes: unique([...(row.codes ?? []), ...(own?.codes ?? [])]),
    skinFlora: isHarmless && (row.skinFlora || group === COAGULASE_NEGATIVE),
    elsewhere: own?.elsewhere ?? row.elsewhere,
  };
}

export const ORGANISMS = [
  ...groups,
  ...[...GRAM_POSITIVES, ...GRAM_NEGATIVES, ...OTHER_BACTERIA, ...FUNGI].flatMap(readGenera),
].map(completed);
