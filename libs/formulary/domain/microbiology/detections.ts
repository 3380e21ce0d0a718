import type { Knowledge } from '../knowledge.js';
import { isPositive } from './isolates.js';

const NOT_THE_ORGANISM =
  /\b(ig[agm]|ab|antibod\w+|serology|titre|titer|immun\w+|vaccin\w+|history|quantiferon|igra|mantoux|tuberculin|spot)\b/i;

/** The organism text for a PCR, antigen or toxin test that found something: "C. difficile toxin" with "Positive". */
export function detectionIn(testName: string, value: string, { organisms }: Knowledge): string | undefined {
  if (!isPositive(value.trim()) || NOT_THE_ORGANISM.test(testName)) return undefined;
  const text = `${testName.replace(/\bcdt\b/i, 'C. difficile toxin')} detected`;
  return organisms.parse(text).kind === 'organism' ? text : undefined;
}
