import { statusKey, type StatusMeaning, type StatusSubject, type StatusWord } from '#health-services/contract';
import { keysOf } from '#kernel';
import { BadCell, isMissing, nameCell, quoted, type CellReader } from '#kernel/tables';

const IN_ERROR =
  'entered in error, in error, error, charted in error, recorded in error, documented in error, ordered in error, ' +
  'erroneous, cancelled, canceled, cancel, cancelled entry, canceled entry, void, voided, deleted, removed, ' +
  'retracted, revoked, struck out, uncharted, wrong patient, duplicate, draft';
const NOT_TESTED =
  `${IN_ERROR}, x, w, d, rejected, specimen rejected, not done, not performed, not tested, not processed, ` +
  'not collected, not received, unsuitable, insufficient, insufficient sample, qns, haemolysed, hemolyzed, clotted';
const FINAL =
  'final, f, final report, final result, finalised, finalized, complete, completed, verified, auth verified, ' +
  'authorised, authorized, validated, resulted, reported, released, signed, reviewed, done';
const CORRECTED = 'corrected, c, correction, amended, modified, edited, revised, updated, changed, appended';
const PRELIMINARY =
  'preliminary, p, prelim, preliminary report, preliminary result, interim, provisional, partial, unverified, ' +
  'not verified, unauthorised';
const PENDING =
  'pending, i, result pending, results pending, culture pending, in progress, culture in progress, in process, ' +
  'processing, in lab, incubating, received, registered, collected, ordered, requested, awaited, awaiting result, ' +
  'to follow, incomplete';

/** A word that could mean either, such as a dose's "Stopped", is left for the health service to explain. */
const COMMON: { [Subject in StatusSubject]: Record<StatusMeaning<Subject>, string> } = {
  dose: {
    given:
      'given, administered, admin, completed, complete, done, taken, yes, y, true, given late, given early, late, ' +
      'administered late, delayed administered, self administered, self admin, given by other, given by patient, ' +
      'partially given, partial dose, applied, patch applied, infused, infusing, in progress, started, new bag, ' +
      'bolus, auth verified',
    notGiven:
      'not given, not administered, not done, not taken, no, n, false, held, hold, on hold, mar hold, hold dose, ' +
      'dose held, automatically held, withheld, suspended, omitted, dose omitted, missed, missed dose, skipped, ' +
      'refused, patient refused, pt refused, refused by patient, declined, patient declined, fasting, ' +
      'patient fasting, nil by mouth, nbm, npo, absent, patient absent, on leave, off ward, away, asleep, ' +
      'not available, unavailable, drug not available, medication not available, drug unavailable, ' +
      'medication unavailable, patient unavailable, patient not available, out of stock, no stock, nil stock, ' +
      'no access, no iv access, vomiting, not required, contraindicated',
    due: 'due, overdue, scheduled, pending, planned, future, not yet given, to be given, delayed, deferred, rescheduled',
    inError: IN_ERROR,
  },
  order: {
    // An order that is held or has yet to start still needs its review.
    active:
      'active, current, open, ordered, prescribed, charted, verified, unverified, approved, signed, dispensed, new, ' +
      'started, in progress, ongoing, continued, resumed, renewed, modified, changed, scheduled, pending, ' +
      'pending verification, future, held, hold, on hold, mar hold, withheld, suspended, paused, ' +
      'admitted, inpatient, in patient, current inpatient',
    ended:
      'ceased, cease, discontinued, discontinue, dc, dcd, stopped, stop, completed, complete, course completed, ' +
      'finished, ended, expired, inactive, closed, terminated, superseded, replaced',
    inError: `${IN_ERROR}, rejected, not done, not given, not administered`,
  },
  result: { final: FINAL, corrected: CORRECTED, preliminary: PRELIMINARY, pending: PENDING, inError: NOT_TESTED },
  culture: {
    final: `${FINAL}, ${CORRECTED}`,
    preliminary: `${PRELIMINARY}, no growth to date, ngtd`,
    pending: PENDING,
    inError: NOT_TESTED,
  },
};

/** Whatever follows one of these is its reason, as in "Held: fasting". "Given: ..." may go on to say anything. */
const TAKE_A_REASON = ['notGiven', 'ended', 'inError'];

export interface Status<Subject extends StatusSubject> {
  readonly words: string;
  readonly meaning: StatusMeaning<Subject>;
}

/** What words mean, or undefined. A health service's own words outrank the common ones. */
export function statusReader<Subject extends StatusSubject>(subject: Subject, own: readonly StatusWord[] = []) {
  const common: Record<string, string> = COMMON[subject];
  const meanings = new Map([
    ...keysOf(common).flatMap((meaning) =>
      (common[meaning] ?? '').split(', ').map((word) => [statusKey(word), meaning] as const),
    ),
    ...own.filter(({ of }) => of === subject).map(({ word, meaning }) => [statusKey(word), meaning] as const),
  ]);
  function inParts(words: string) {
    const [first, ...rest] = words
      .split(/\s[-–]\s|[:;,(/]/)
      .map((part) => (part.trim().length > 1 ? meanings.get(statusKey(part)) : undefined));
    if (rest.includes('inError')) return 'inError';
    return TAKE_A_REASON.includes(first ?? '') && !rest.includes('given') ? first : undefined;
  }
  return (words: string) => (meanings.get(statusKey(words)) ?? inParts(words)) as StatusMeaning<Subject> | undefined;
}

export function statusCell<Subject extends StatusSubject>(
  subject: Subject,
  own?: readonly StatusWord[],
): CellReader<Status<Subject>> {
  const meaningOf = statusReader(subject, own);
  return (text, cells) => {
    const words = nameCell(100)(text, cells);
    if (typeof words !== 'string') return words;
    const meaning = meaningOf(words);
    if (meaning) return { words, meaning };
    // On a medication chart, N/A may be "not available" or "not administered".
    if (isMissing(words) && !(subject === 'dose' && statusKey(words) === 'na')) return null;
    return new BadCell(
      `${quoted(words)} is not a known status for ${subject}s. An administrator can add it under Status words`,
    );
  };
}

export const doseMeaning = statusReader('dose');

/** With no status, a dose was still not given if its row has a reason for that, or "Held" where its amount goes. */
export function impliedStatus(row: { status: Status<'dose'> | null; reason: string | null; dose: string | null }) {
  const { status, reason, dose } = row;
  if (status) return {};
  if (dose && /^\p{L}{2}/u.test(dose) && doseMeaning(dose) === 'notGiven')
    return { dose: null, status: { words: dose, meaning: 'notGiven' } };
  return reason ? { status: { words: 'Not given', meaning: 'notGiven' } } : {};
}

/** What an order's status adds to it. A ceased order's stop may be the one that was planned, and still to come. */
export function orderMarks(
  { status, stop }: { status: Status<'order'> | null; stop: { at: string } | null },
  now: string,
): { inError?: true; hasEnded?: true } {
  if (status?.meaning === 'inError') return { inError: true };
  return status?.meaning === 'ended' && (!stop || stop.at > now) ? { hasEnded: true } : {};
}
