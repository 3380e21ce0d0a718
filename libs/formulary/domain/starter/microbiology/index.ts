import { LABORATORY } from '#formulary/contract';
import { BREAKPOINTS } from './breakpoints.js';
import { EXPERT_RULES } from './expert-rules.js';
import { INTRINSIC_RESISTANCE } from './intrinsic-resistance.js';
import { ORGANISMS } from './organisms.js';
import { REACH } from './reach.js';
import { SPECIMENS } from './specimens.js';
import { SPECTRUM } from './spectrum.js';
import { SURROGATE_RULES } from './surrogate-rules.js';

export const STARTER_MICROBIOLOGY = {
  organisms: ORGANISMS,
  specimens: SPECIMENS,
  'laboratory-texts': [],
  activity: [...INTRINSIC_RESISTANCE, ...EXPERT_RULES, ...SURROGATE_RULES, ...REACH, ...SPECTRUM],
  breakpoints: BREAKPOINTS,
  laboratory: [{ name: LABORATORY, standard: null }] as const,
};
