import { phraseOf } from '#formulary/domain';
import { daysBefore } from '#kernel';
import type { ChartResult, Disagreement, Measurement, Result } from '#patients/contract';
import type { Moment } from '../moment.js';
import { DISAGREEMENT_DAYS, disagreement, when, who, type Reconciled } from './disagreements.js';
import { matchEvents } from './matching.js';
import { isFeed, isTold, latestWords, sourcesOf, surestFirst, type Said, type Told } from './said.js';
import { agree } from './times.js';

export type ReportedResult = Result & { readonly inError?: true };
type Report = Told<ReportedResult>;

/** Half of the last digit that was written, in the unit of `value`. */
function roundingOf({ written, value }: Result): number {
  const [amount = '0', decimals = ''] = /\d*\.(\d+)|\d+/.exec(written) ?? [];
  return (0.5 / 10 ** decimals.length) * (Number(amount) === 0 || !value ? 1 : Math.abs(value / Number(amount)));
}

/** Words are sealed, so two results in words are taken to agree. */
function isSameValue(a: Result, b: Result): boolean {
  if (a.value === null || b.value === null) return a.value === b.value;
  const allowed = Math.max(roundingOf(a), roundingOf(b)) * (1 + 1e-9);
  return a.comparator === b.comparator && Math.abs(a.value - b.value) <= allowed;
}

function distance(a: Report, b: Report, timeZone: string): number | null {
  const [one, other] = [a.value, b.value];
  if (!agree(one.taken, other.taken, timeZone)) return null;
  const isTimed = one.taken.hasTime && other.taken.hasTime;
  const isOneDoor = a.source.kind === b.source.kind;
  if (isOneDoor && (isFeed(a) || (isTimed && a.record === b.record && one.taken.at === other.taken.at))) return null;
  if (isSameValue(one, other) && (isTimed || one.value !== null))
    return (isTimed ? 0 : 1) + (one.inError === other.inError ? 0 : 2) + (one.value === other.value ? 0 : 0.5);
  // One sample cannot have two values. But a day holds many samples, and each of two records had its own.
  const isRival = isTimed && !isOneDoor && a.record === b.record && one.unit === other.unit;
  return isRival && !one.inError && !other.inError ? 4 : null;
}

function disagreementIn([lead, ...others]: readonly Report[], { now, timeZone }: Moment): Disagreement[] {
  const rival = lead && others.find(({ value }) => !isSameValue(value, lead.value));
  // A person who enters another value for the same time is correcting it.
  if (!rival || lead.source.kind === 'manual' || lead.value.taken.at < daysBefore(now, DISAGREEMENT_DAYS)) return [];
  const says = (each: Report) =>
    `${who(each)} ${each.value.value === null ? 'has words' : `says ${each.value.written}`}`;
  const text = `${lead.value.name} on ${when(lead.value.taken, timeZone)}: ${says(lead)}, and ${says(rival)}. The first is shown.`;
  return [{ ...disagreement('result', [text], text), test: lead.value.test ?? undefined }];
}

/** Results with only a day share a key and stand side by side, so a taking back must reach each that came before it. */
function standing<Value>(said: readonly Said<Value>[]): Told<Value>[] {
  const words = latestWords(said, (each) => !isFeed(each));
  if (words.every(isTold)) return [...words];
  const slotOf = ({ key, source, record }: Said<Value>) => key + source.kind + record;
  const takenBack = new Map(words.flatMap((each) => (isTold(each) ? [] : [[slotOf(each), each.source.time]])));
  return words.filter(isTold).filter((each) => each.source.time > (takenBack.get(slotOf(each)) ?? ''));
}

/** Each result once, oldest first. */
export function reconcileResults(said: readonly Said<ReportedResult>[], moment: Moment): Reconciled<ChartResult> {
  const { timeZone } = moment;
  const groups = matchEvents(standing(said), {
    subjectOf: ({ test, name }) => test ?? phraseOf(name),
    timeOf: ({ taken }) => taken,
    distance: (a, b) => distance(a, b, timeZone),
  }).filter((same) => !same.some(({ value }) => value.inError));

  // A list reads tens of thousands of these, and spreading an object costs several times more than naming its fields.
  const facts: ChartResult[] = [];
  const disagreements: Disagreement[] = [];
  for (const same of groups) {
    const [lead] = same.length > 1 ? same.sort(surestFirst) : same;
    if (!lead) continue;
    const { test, name, comparator, value, unit, written, specimen } = lead.value;
    const taken = same.find((each) => each.value.taken.hasTime)?.value.taken ?? lead.value.taken;
    const fact: ChartResult = { test, name, comparator, value, unit, written, taken, sources: sourcesOf(same) };
    if (specimen && value === null) fact.specimen = specimen;
    facts.push(fact);
    if (same.length > 1) disagreements.push(...disagreementIn(same, moment));
  }
  return {
    facts: facts.sort((a, b) => Number(a.taken.at > b.taken.at) - Number(a.taken.at < b.taken.at)),
    disagreements,
  };
}

export interface ReportedMeasure {
  readonly value: number;
  readonly takenAt: string | null;
  readonly inError?: true;
}

/** Weights, or heights, oldest first. One with no date is taken to be a day older than the list that first gave it. */
export function reconcileMeasures(said: readonly Said<ReportedMeasure>[]): Measurement[] {
  const told = standing(said).sort((a, b) => surestFirst(b, a));
  const idOf = ({ value, takenAt }: ReportedMeasure, key: string) =>
    takenAt ? `${takenAt.slice(0, 16)} ${value}` : key;
  const rankOf = ({ at, isDated }: Measurement) => (isDated ? at : daysBefore(at, 1));
  const inError = new Set(told.flatMap(({ value, key }) => (value.inError ? [idOf(value, key)] : [])));
  const distinct = new Map(told.map((each) => [idOf(each.value, each.key + each.record), each]));
  return [...distinct]
    .filter(([id]) => !inError.has(id))
    .map(
      ([
        ,
        {
          value: { value, takenAt },
          source,
        },
      ]) => ({ value, at: takenAt ?? source.time, isDated: takenAt !== null }),
    )
    .sort((a, b) => rankOf(a).localeCompare(rankOf(b)));
}
