import { DAY_MS, daysBefore, groupBy, unique, type Instant } from '#kernel';
import type { Door, Source } from '#patients/contract';
import { isLater } from '../claims.js';

/** One source's latest word on one thing. A null value takes the thing back. */
export interface Said<Value> {
  readonly key: string;
  readonly value: Value | null;
  readonly source: Source;
  /** The record that it was reported under. Merged records are one patient. */
  readonly record: string;
}

/** A word that stands. */
export interface Told<Value> extends Said<Value> {
  readonly value: Value;
}

interface Sourced {
  readonly source: Source;
}

export const doorOf = ({ kind, listSince }: Source): Door => (kind !== 'upload' ? kind : listSince ? 'list' : 'file');

export const isFeed = ({ source }: Sourced) => source.kind === 'hl7' || source.kind === 'fhir';
export const isListed = ({ source }: Sourced) => source.listSince !== undefined;
export const isTold = <Value>(said: Said<Value>): said is Told<Value> => said.value !== null;

/** One feed, one file or one person's entries. What one voice tells under two keys is two things. */
export const isOneVoice = <Value>(a: Said<Value>, b: Said<Value>) =>
  a.record === b.record && a.source.importId === b.source.importId && doorOf(a.source) === doorOf(b.source);

export function sourcesOf(said: readonly Sourced[]): Door[] {
  const doors = said.map(({ source }) => doorOf(source));
  return doors.length > 1 ? unique(doors).sort() : doors;
}

export const newestFirst = (a: Sourced, b: Sourced) =>
  Number(isLater(b.source, a.source)) - Number(isLater(a.source, b.source));

/** A feed or a person speaks at a known time. A file may be much older than its upload, so it comes after them. */
export const surestFirst = (a: Sourced, b: Sourced) =>
  Number(a.source.kind === 'upload') - Number(b.source.kind === 'upload') ||
  Number(isListed(a)) - Number(isListed(b)) ||
  newestFirst(a, b);

/** For a report that is known by its shape to be a ward list's, though its source does not say so. */
export const asListed = <Item extends Sourced>(said: Item): Item =>
  said.source.kind !== 'upload' || isListed(said)
    ? said
    : { ...said, source: { ...said.source, listSince: daysBefore(said.source.time, 1) } };

/** The earliest that a source can have spoken. A ward list may take away only what had happened by then. */
export const knownTo = ({ source }: Sourced): Instant => source.listSince ?? source.time;

/**
 * Whether a ward list that names someone or something is better explained by being older than their end at `at`. After a
 * day it is believed, because to leave out a patient does more harm than to show one who has gone.
 */
export const mayPredate = (said: Sourced, at: Instant) =>
  knownTo(said) <= at && Date.parse(said.source.time) - Date.parse(at) <= DAY_MS;

/** Each source's latest word on each key, across merged records. Those that `standsApart` are not compared across records. */
export function latestWords<Value>(
  said: readonly Said<Value>[],
  standsApart: (said: Said<Value>) => boolean = () => false,
): readonly Said<Value>[] {
  if (said.every(({ record }) => record === said[0]?.record)) return said;
  const rivals = groupBy(said, (each) => `${each.key} ${doorOf(each.source)} ${standsApart(each) ? each.record : ''}`);
  const outdated = new Set(
    [...rivals.values()].flatMap((same) => {
      // One file can speak of both records at once, and every reading must then choose the same.
      const [latest] = same.toSorted((a, b) => newestFirst(a, b) || a.record.localeCompare(b.record));
      return same.filter(({ record }) => record !== latest?.record);
    }),
  );
  return said.filter((each) => !outdated.has(each));
}

/** Endings that stand. A source takes back only its own, but a person takes back any that came before. */
export function standingEnds<Value>(said: readonly Said<Value>[]): Told<Value>[] {
  if (said.length === 0) return [];
  const undoings = said.filter(({ value, source }) => value === null && source.kind === 'manual');
  return said.filter(isTold).filter((end) => !undoings.some(({ source }) => source.time >= end.source.time));
}

/** The first of `said` to give this field. */
export function firstGiven<Value, Field extends keyof Value>(said: readonly Told<Value>[], field: Field) {
  return said.find(({ value }) => (value[field] ?? null) !== null)?.value[field] ?? null;
}
