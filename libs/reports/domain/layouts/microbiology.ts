import type { Knowledge } from '#formulary/domain';
import { formatNumber, groupBy, unique } from '#kernel';
import type { Group, Section } from '#reports/contract';
import { regimensIn } from '../data-sets/empiric-cover.js';
import { NO_DATA } from '../engine/index.js';
import { from, type LayOut } from './layout.js';

const STANDARD_NOTES = {
  EUCAST:
    'The laboratory uses EUCAST, so I means susceptible at increased exposure. A cell counts S and I, and says how much of it is I.',
  CLSI: 'The laboratory uses CLSI, so I is intermediate. A cell counts S alone, and shows SDD and I beside it.',
  none: 'The health service has not said whether its laboratory uses EUCAST or CLSI. A cell counts S alone and shows I beside it: under EUCAST that I would be susceptible at increased exposure.',
};

const figureIn = ({ measures }: Section, { figures }: Group, measure: string) =>
  figures[measures.findIndex(({ id }) => id === measure)];

/** Says in each cell what is not plainly S, and marks the drugs that every isolate of a species resists. */
function remarked(section: Section, { organisms, activities, standard }: Knowledge): Section {
  const drugs = unique(section.groups.map(({ keys }) => keys.at(-1) ?? ''));
  const remarkOn = (group: Group) => {
    const part = (measure: string, words: string) => {
      const value = figureIn(section, group, measure)?.value;
      return value ? `${standard === 'EUCAST' ? '' : '+'}${formatNumber(value, 0)}% ${words}` : [];
    };
    return [part('increasedExposure', standard === 'EUCAST' ? 'as I' : 'SDD'), part('intermediate', 'I')]
      .flat()
      .join(' ');
  };
  const groups = [...groupBy(section.groups, ({ keys }) => keys.slice(0, -1).join('\n')).values()].flatMap((own) => {
    const down = own[0]?.keys.slice(0, -1) ?? [];
    const organism = organisms.read(down.at(-1) ?? '');
    const isIntrinsic = (drug = '') => organism !== null && activities.isIntrinsic(organism, drug);
    const isReported = own.some(({ figures }) => figures[0]?.value !== null);
    const untested = drugs.filter(
      (drug) => isReported && isIntrinsic(drug) && !own.some(({ keys }) => keys.at(-1) === drug),
    );
    const figures = section.measures.map(() => NO_DATA);
    return [...own, ...untested.map((drug) => ({ keys: [...down, drug], labels: [...down, drug], figures }))].map(
      (group) => ({
        ...group,
        ...(isIntrinsic(group.keys.at(-1)) && { isIntrinsic: true }),
        ...(remarkOn(group) && { remark: remarkOn(group) }),
      }),
    );
  });
  return { ...section, groups };
}

export const antibiogram: LayOut = ({ scope: { by }, sources: { knowledge } }) => {
  const first = from('isolates');
  const part = by === 'site' ? 'pool' : by;
  const isEucast = knowledge.standard === 'EUCAST';
  const matrix = (dataSet: 'susceptibilities' | 'resistantStrains', title: string) => ({
    ...from(dataSet).matrix(title, 'organism', 'drug', 'susceptible'),
    groupings: [...(part ? [part] : []), 'organism', 'drug'],
    measures: isEucast
      ? ['treatable', 'susceptible', 'increasedExposure']
      : ['susceptible', 'increasedExposure', 'intermediate'],
  });
  const rowsOf = (section: Section) =>
    section.groups.flatMap((group) => {
      const {
        keys,
        figures: [figure],
        isIntrinsic = false,
      } = group;
      if (!figure || (!figure.denominator && !isIntrinsic)) return [];
      const [organism = null, antimicrobial = null] = keys.slice(-2);
      const counted = (measure: string) =>
        figure.value === null ? null : (figureIn(section, group, measure)?.numerator ?? 0);
      return {
        ...(by ? { [by]: keys[0] ?? null } : {}),
        organism,
        antimicrobial,
        tested: figure.denominator ?? 0,
        susceptible: counted('susceptible'),
        increasedExposure: counted('increasedExposure'),
        intermediate: counted('intermediate'),
        withheld: figure.withheld ?? false,
        intrinsic: isIntrinsic,
        percent: figure.value,
        lower: figure.interval?.[0] ?? null,
        upper: figure.interval?.[1] ?? null,
      };
    });
  const isMatrix = ({ chart }: Section) => chart === 'matrix';
  return {
    headlines: [first.headlines('firstIsolates')],
    views: [
      matrix('susceptibilities', 'Percent susceptible'),
      matrix('resistantStrains', 'MRSA, VRE, ESBL and CRE'),
      first.bars('First isolates by organism', 'organism', 'firstIsolates'),
      first.bars('First isolates by specimen', 'specimen', 'firstIsolates'),
    ],
    notes: [STANDARD_NOTES[knowledge.standard ?? 'none'], 'R marks a drug that every isolate of the species resists.'],
    mostGroups: 100_000,
    finish: (section) => (isMatrix(section) ? remarked(section, knowledge) : section),
    rowsOf: (_, all) => all.filter(isMatrix).flatMap(rowsOf),
  };
};

export const empiricCover: LayOut = ({ scope, sources: { knowledge } }) => {
  // A mistyped drug is refused even where there is no isolate to set it against.
  regimensIn(scope.regimen, knowledge);
  const cover = from('empiricCover');
  return {
    headlines: [],
    views: [
      cover.bars('Expected cover', 'regimen', 'cover', 'coverIsolates', 'coverUnknown'),
      cover.table('Regimens side by side', ['regimen'], 'cover', 'coverIsolates', 'uncovered', 'coverUnknown'),
      cover.matrix('Isolates not covered', 'organism', 'regimen', 'uncovered'),
    ],
    notes: [
      'A syndrome stands for the isolates from its site. Cultures miss whatever does not grow, and are sent more often from patients whose treatment has failed.',
    ],
    rowsOf: ({ groups }) =>
      groups.map(({ keys: [regimen = null], figures: [figure, isolates, unknown] }) => ({
        regimen,
        isolates: isolates?.value ?? 0,
        percent: figure?.value ?? null,
        unknown: unknown?.value ?? 0,
        lower: figure?.interval?.[0] ?? null,
        upper: figure?.interval?.[1] ?? null,
      })),
  };
};
