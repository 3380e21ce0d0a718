import type { Disagreement } from '#patients/contract';
import type { Identity } from '../identity.js';
import { disagreement } from './disagreements.js';

/** Who the patient is: what the surviving record says, with its blanks filled from those that were merged into it. */
export function reconcileIdentity<Known extends Partial<Identity>>(survivor: Known, merged: readonly Known[]): Known {
  const given = [...merged.toReversed(), survivor].flatMap((each) =>
    Object.entries(each).filter(([, value]) => value !== null),
  );
  return merged.length === 0 ? survivor : { ...survivor, ...Object.fromEntries(given) };
}

/** Age decides doses, so two birth dates are put to a person. */
export function identityDisagreements(records: readonly Identity[]): Disagreement[] {
  const dated = records.filter(({ birthDate }) => birthDate !== null);
  if (dated.every(({ birthDate }) => birthDate === dated[0]?.birthDate)) return [];
  const text =
    'Merged records give different birth dates. Check that they are one person, and that the date shown is right.';
  return [disagreement('identity', [String(dated.length)], text)];
}
