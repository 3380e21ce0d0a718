import { isMarkerTest, isNegative, isPositive } from '#formulary/domain';
import type { ImportKind } from '#intake/contract';
import { dayOf, isInFuture, type Day, type Instant } from '#kernel';
import { quoted, type RejectedRow } from '#kernel/tables';
import type { ClinicalTime } from '#patients/contract';
import { readResult, stopsBeforeItStarts } from '#patients/domain';
import type { UploadConventions } from './cells.js';
import { statusReader } from './statuses.js';
import type { UploadRow } from './upload-row.js';

export type Fault = Omit<RejectedRow, 'row'> | undefined;

const backwards = { column: 'stop', reason: 'The order stops before it starts' };

const inFuture = (column: string, time: Pick<ClinicalTime, 'at'> | null, now: Instant): Fault =>
  time && isInFuture(time.at, now) ? { column, reason: 'This is in the future' } : undefined;

const monthInFuture = ({ month }: { month: Day }, { now }: UploadConventions) =>
  inFuture('month', { at: `${month}T00:00:00.000Z` }, now);

/** What can be wrong with a row whose every cell could be read. Only what can be planned may be in the future. */
export const FAULTS: { [Kind in ImportKind]: (row: UploadRow<Kind>, conventions: UploadConventions) => Fault } = {
  'ward-list': (row, { timeZone, now }) => {
    if (!row.drug && row.dose) return { column: 'drug', reason: 'There is a dose but no drug' };
    return stopsBeforeItStarts(row, timeZone) ? backwards : inFuture('admitted', row.admitted, now);
  },
  orders: (row, { timeZone, now }) => {
    if (stopsBeforeItStarts(row, timeZone)) return backwards;
    return row.status?.meaning === 'inError' ? undefined : inFuture('ordered', row.ordered, now);
  },
  stays: ({ admitted, discharged, died }, { timeZone, now }) => {
    if (died && !discharged) return { column: 'discharged', reason: 'The patient died, but the stay has no end' };
    if (died && inFuture('discharged', discharged, now))
      return { column: 'discharged', reason: 'The patient died, but the stay ends in the future' };
    const isBackwards = stopsBeforeItStarts({ start: admitted, stop: discharged }, timeZone);
    return isBackwards
      ? { column: 'discharged', reason: `This is before the admission on ${dayOf(admitted.at, timeZone)}` }
      : undefined;
  },
  administrations: ({ given, status }, { now }) =>
    (status?.meaning ?? 'given') === 'given' ? inFuture('given', given, now) : undefined,
  results: ({ test, value, unit, taken, specimen, status }, { now }) => {
    if (status?.meaning === 'pending' || status?.meaning === 'inError') return undefined;
    const written = { testText: test, loinc: null, amount: value.amount, unitText: unit };
    const { problem } = readResult({ ...written, specimen: specimen ?? undefined });
    return problem ? { column: 'unit', reason: problem } : inFuture('taken', taken, now);
  },
  cultures: ({ collected, status, organism, antimicrobial, interpretation, susceptibilities = [] }, { now }) => {
    if (interpretation && !antimicrobial)
      return { column: 'antimicrobial', reason: 'There is an interpretation but no antimicrobial' };
    if (
      interpretation &&
      antimicrobial &&
      (isPositive(interpretation) || isNegative(interpretation)) &&
      !isMarkerTest(antimicrobial)
    )
      return { column: 'interpretation', reason: `${quoted(interpretation)} is not S, SDD, I, R or NS` };
    const isTested = interpretation !== null || susceptibilities.length > 0;
    if (isTested && !organism) return { column: 'organism', reason: 'There is a susceptibility but no organism' };
    return status?.meaning === 'inError' ? undefined : inFuture('collected', collected, now);
  },
  dispensing: monthInFuture,
  'bed-days': monthInFuture,
};

const resultStatusOf = statusReader('result');

/** A result that is pending or cancelled needs no value. "Pending" may also stand where the value goes. */
export function excuseValue(row: Partial<UploadRow<'results'>>): void {
  const said = row.value?.words ?? '';
  if (said.length > 3 && resultStatusOf(said) === 'pending') row.status ??= { words: said, meaning: 'pending' };
  if (row.status?.meaning === 'pending' || row.status?.meaning === 'inError')
    row.value ??= { amount: null, words: null };
}

export function movePercentSign(row: UploadRow<'results'>): Fault {
  if (!row.value.isPercent) return undefined;
  row.value = { amount: row.value.amount, words: null };
  return /^(%|per ?cent)/i.test((row.unit ??= '%'))
    ? undefined
    : { column: 'unit', reason: `The value is a percentage, but the unit is ${quoted(row.unit)}` };
}
