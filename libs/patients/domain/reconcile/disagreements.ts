import { capitalised, formatDay, dayOf, formatInstant } from '#kernel';
import { DOORS, type ClinicalTime, type Disagreement, type Source } from '#patients/contract';
import { keyOf } from '../claims.js';
import { doorOf } from './said.js';

/** A disagreement about something that happened is put to a person for this long. */
export const DISAGREEMENT_DAYS = 3;

/** What has been reconciled, and what could not be. */
export interface Reconciled<Fact> {
  readonly facts: Fact[];
  readonly disagreements: Disagreement[];
}

/** `basis` is what stays the same for as long as it is the same disagreement. */
export const disagreement = (about: Disagreement['about'], basis: readonly string[], text: string): Disagreement => ({
  key: keyOf(about, ...basis),
  about,
  text: capitalised(text),
});

/** `the HL7 feed`, `a file` */
export const who = ({ source }: { source: Source }) => DOORS[doorOf(source)].inWords;

export const when = ({ at, hasTime }: ClinicalTime, timeZone: string) =>
  hasTime ? formatInstant(at, timeZone) : formatDay(dayOf(at, timeZone));
