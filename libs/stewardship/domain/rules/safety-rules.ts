import type { Knowledge } from '#formulary/domain';
import { unique } from '#kernel';
import type { ProgrammeClass } from '#stewardship/contract';
import { contraindicationRule } from './contraindication-rules.js';
import { harmRule } from './harm-rules.js';
import { interactionRule } from './interaction-rules.js';
import { omissionRule } from './omission-rules.js';

/** Each programme has its own, which its team can tune. */
export const safetyRules = (drugClass: ProgrammeClass) => [
  interactionRule(`${drugClass}Interaction`, drugClass),
  contraindicationRule(`${drugClass}Contraindication`, drugClass),
  harmRule(`${drugClass}Harm`, drugClass),
  omissionRule(`${drugClass}Omission`, drugClass),
];

/** The names of the tests that these rules, and those of levels, may read. */
export const testsInTables = (drugClass: ProgrammeClass, { data }: Knowledge): string[] =>
  unique([
    ...[...data.harms, ...data.interactions].flatMap(({ test }) => test ?? []),
    ...(drugClass === 'antimicrobial' || drugClass === 'general' ? data.levels.map(({ drug }) => `${drug} level`) : []),
  ]);
