import { STANDINGS, URGENT_WEIGHT, type Concern, type Flag, type ListRow } from '#stewardship/contract';
import type { Facet } from '../../shared/table/columns';
import { siteOf, teamOf } from './columns';

const CONCERNS: Record<Concern, string> = {
  cover: 'Cover',
  infection: 'Infection',
  allergy: 'Allergy',
  toxicity: 'Toxicity',
  dose: 'Dose',
  interaction: 'Interaction',
  contraindication: 'Contraindication',
  omission: 'Omission',
  monitoring: 'Monitoring',
  unneeded: 'Unneeded',
  narrower: 'Narrower',
  oral: 'IV to oral',
  duration: 'Duration',
  other: 'Other',
};

/** The counts above a list that a flag is part of. */
export const countsOf = (flag: Flag) => [CONCERNS[flag.concern], ...(flag.weight >= URGENT_WEIGHT ? ['Urgent'] : [])];

export const facetsFor = (isNew: (row: ListRow) => boolean): Facet<ListRow>[] => [
  {
    id: 'concern',
    title: 'Concern',
    counted: ['Urgent', 'New', ...Object.values(CONCERNS)],
    values: (row) => [...row.flags.flatMap(countsOf), ...(isNew(row) ? ['New'] : [])],
  },
  { id: 'site', title: 'Site', values: (row) => [siteOf(row)] },
  { id: 'ward', title: 'Ward', values: ({ ward }) => [ward] },
  { id: 'team', title: 'Team', values: (row) => [teamOf(row)] },
  { id: 'drug', title: 'Drug', values: ({ courses }) => courses.map(({ drug }) => drug) },
  {
    id: 'flag',
    title: 'Flag',
    values: ({ flags, gaps, disagreements }) => [
      ...flags.map(({ title }) => title),
      gaps.length > 0 ? 'Missing data' : '',
      disagreements.length > 0 ? 'Sources disagree' : '',
    ],
  },
  {
    id: 'status',
    title: 'Status',
    values: ({ standing, claim }) => [STANDINGS[standing], claim ? `Claimed by ${claim.by.name}` : 'Unclaimed'],
  },
];
