import { unique } from '#kernel';
import { PHARMACY_TASKS, REASONS } from '#stewardship/contract';
import type { ListRow, ProgrammeClass } from '#stewardship/contract';
import { adviceOn, formatMorphine, hasEmergencyCode, isUnchecked } from '#stewardship/domain';
import { Badge } from '../../shared/badge';
import {
  Allergies,
  Conditions,
  PatientLine,
  formatAllergies,
  formatPatient,
} from '../../shared/patient/patient-banner';
import type { Column } from '../../shared/table/columns';
import type { Time } from '../../shared/time';
import { ApprovalLine, formatApproval } from '../approvals/approval-details';
import { CourseLine, formatCourse, formatCulture, formatKidney, formatTrend, shortDay } from '../course';
import { OutcomeBadge, formatOutcome } from '../intervention-details';
import { formatVte } from '../vte';
import { FlagBadge } from './flag-badge';

/** The rest are named, and their evidence is in the panel and on paper. */
const FLAGS_WITH_EVIDENCE = 2;

const joined = (parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join('; ');
export const siteOf = ({ patient }: ListRow) => patient.placement?.site ?? '';
export const teamOf = ({ patient }: ListRow) => patient.placement?.team ?? '';
const bedOf = ({ ward, patient: { placement } }: ListRow) =>
  placement ? `${ward}${placement.bed ? `, bed ${placement.bed}` : ''}` : 'Not on a ward';
export const indicationsOf = ({ courses }: ListRow) =>
  unique(courses.flatMap(({ orders }) => orders.flatMap(({ indication }) => indication ?? []))).join('; ');
const soonest = ({ rank }: ListRow) => String(9_999_999 - rank);

function Why({ row: { flags, gaps, added, disagreements, interventions } }: { row: ListRow }) {
  return (
    <>
      {flags.map((flag, index) => (
        <span key={flag.key} className={index < FLAGS_WITH_EVIDENCE ? 'flag-line' : 'flag-name'}>
          <FlagBadge flag={flag} />
          {adviceOn(flag, interventions) && <Badge tone="good">✓ Acted on</Badge>} <span>{flag.evidence}</span>
        </span>
      ))}
      {disagreements.length > 0 && (
        <span className="flag-line">
          <Badge tone="caution">Sources disagree</Badge> <span>{disagreements[0]?.text}</span>
        </span>
      )}
      {added && <div>Added by hand: {added.why}</div>}
      {gaps.length > 0 && (
        <div className="muted">
          ? {gaps[0]?.evidence}
          {gaps.length > 1 && ` (and ${gaps.length - 1} more missing)`}
        </div>
      )}
    </>
  );
}

function resultsOf(row: ListRow, time: Time): string[] {
  if (isUnchecked(row)) return [];
  return [
    formatKidney(row.kidney, time),
    row.trends.map((trend) => formatTrend(trend, time).replaceAll(' ', '\u00a0')).join(' · '),
    ...row.cultures.slice(0, 2).map((culture) => formatCulture(culture, time)),
  ].filter(Boolean);
}

export function notesOf({ morphine, vte, tasks }: ListRow): string[] {
  const done = unique(tasks.flatMap(({ task, done }) => (done ? PHARMACY_TASKS[task].toLowerCase() : [])));
  const notes = [morphine && `Morphine equivalent: ${formatMorphine(morphine)}`, vte && formatVte(vte)];
  return [...notes, done.length > 0 && `Done: ${done.join(', ')}`].filter((note) => typeof note === 'string');
}

export function reviewLinesOf({ review, nextReviewAt, snooze }: ListRow, time: Time): string[] {
  const isOverdue = nextReviewAt !== null && nextReviewAt <= time.now;
  return [
    snooze && `Snoozed until ${snooze.until ? shortDay(time, snooze.until) : 'something changes'}`,
    review ? `Reviewed ${shortDay(time, review.at)} by ${review.by.name}` : 'Not reviewed',
    nextReviewAt && `${isOverdue ? 'Was due' : 'Next due'} ${shortDay(time, nextReviewAt)}`,
  ].filter((line) => typeof line === 'string');
}

const Lines = ({ lines, className }: { lines: string[]; className?: string }) =>
  lines.map((line) => (
    <div key={line} className={className}>
      {line}
    </div>
  ));

/** `viewersOf` names the colleagues who have a patient open. */
export const columnsFor = (
  drugClass: ProgrammeClass,
  time: Time,
  viewersOf: (id: string) => string,
): Column<ListRow>[] => [
  {
    id: 'patient',
    title: 'Patient',
    share: 4.4,
    text: ({ patient }) => formatPatient(patient),
    cell: ({ patient }) => (
      <>
        <PatientLine patient={patient} />
        <Allergies patient={patient} /> <Conditions patient={patient} />
      </>
    ),
  },
  {
    id: 'ward',
    title: 'Ward',
    share: 2.7,
    text: (row) => joined([siteOf(row), bedOf(row), teamOf(row)]),
    sortKey: (row) => `${siteOf(row)} ${drugClass === 'general' ? `${row.ward} ${soonest(row)}` : bedOf(row)}`,
    cell: (row) => (
      <>
        <div>{bedOf(row)}</div>
        <Lines className="muted" lines={unique([siteOf(row), teamOf(row)])} />
      </>
    ),
  },
  {
    id: 'priority',
    title: 'Why',
    share: 7.5,
    text: ({ flags, gaps, added, disagreements, interventions }) =>
      joined([
        ...flags.map((flag) => `${flag.title}${adviceOn(flag, interventions) ? ' (acted on)' : ''}: ${flag.evidence}`),
        ...disagreements.map(({ text }) => `Sources disagree: ${text}`),
        added && `Added by hand: ${added.why}`,
        ...gaps.map(({ evidence }) => `Missing: ${evidence}`),
      ]),
    sortKey: (row) => `${soonest(row)} ${bedOf(row)}`,
    cell: (row) => <Why row={row} />,
  },
  {
    id: 'treatment',
    title: 'Treatment',
    share: 6.4,
    text: (row) =>
      joined([
        row.isUntreated && 'Not on treatment',
        ...row.courses.map(formatCourse),
        indicationsOf(row),
        ...row.approvals.map((each) => formatApproval(each, time)),
        ...notesOf(row),
        formatAllergies(row.patient),
        ...(row.patient.conditions ?? []),
      ]),
    cell: (row) => (
      <>
        {row.isUntreated && <Badge>Not on treatment</Badge>}
        {row.courses.map((course) => (
          <CourseLine key={course.drug} course={course} />
        ))}
        <Lines className="muted" lines={[indicationsOf(row), ...notesOf(row)]} />
        {row.approvals.slice(0, 2).map((approval) => (
          <ApprovalLine key={approval.id} approval={approval} time={time} />
        ))}
      </>
    ),
  },
  {
    id: 'results',
    title: 'Results',
    share: 5,
    text: (row) => joined(resultsOf(row, time)),
    sortKey: ({ kidney }) => String(kidney?.mlMin ?? 999),
    cell: (row) => <Lines lines={resultsOf(row, time)} />,
  },
  {
    id: 'review',
    title: 'Review',
    share: 4.2,
    text(row) {
      const [{ claim, handover }, [last]] = [row, row.interventions];
      const advice = last && `${REASONS[last.reason]}: ${formatOutcome(last)}`;
      return joined([claim && `Claimed by ${claim.by.name}`, ...reviewLinesOf(row, time), advice, handover?.note]);
    },
    sortKey: ({ nextReviewAt }) => nextReviewAt ?? '9999',
    cell(row) {
      const [{ claim, handover }, [last], viewers] = [row, row.interventions, viewersOf(row.id)];
      return (
        <>
          {claim && <Badge>Claimed by {claim.by.name}</Badge>}
          {viewers && <Badge>Viewing: {viewers}</Badge>}
          <Lines className="muted" lines={reviewLinesOf(row, time)} />
          {last && (
            <div>
              {REASONS[last.reason]} <OutcomeBadge intervention={last} />
            </div>
          )}
          {handover?.note && <div className="handover">✎ {handover.note}</div>}
          <div className="pen-space" />
        </>
      );
    },
  },
];

export const isPinned = ({ flags }: ListRow) => hasEmergencyCode(flags);
