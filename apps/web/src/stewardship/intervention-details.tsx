import { OUTCOMES, REASONS, type Intervention } from '#stewardship/contract';
import { Badge } from '../shared/badge';
import { Details } from '../shared/details';
import { formatSpan, useTime } from '../shared/time';

const TONES = { accepted: 'good', partlyAccepted: 'good', declined: 'danger', noLongerRelevant: 'plain' } as const;

export const formatOutcome = ({ result, inError }: Intervention) =>
  inError ? 'Withdrawn: entered in error' : result ? OUTCOMES[result.outcome] : 'Awaiting outcome';

export function OutcomeBadge({ intervention }: { intervention: Intervention }) {
  const { result, inError } = intervention;
  return (
    <Badge tone={inError ? 'plain' : result ? TONES[result.outcome] : 'caution'}>{formatOutcome(intervention)}</Badge>
  );
}

export function InterventionDetails({ intervention }: { intervention: Intervention }) {
  const time = useTime();
  const { reason, drug, note, evidence, hint, prescriberId, recordedBy, recordedAt, result, reviewedAt, inError } =
    intervention;
  return (
    <Details
      items={{
        Advice: <strong>{REASONS[reason]}</strong>,
        About: drug ?? 'The treatment as a whole',
        Because: evidence,
        Hint: hint?.hintDescription,
        Note: note,
        'Recorded by': time.signed(recordedBy, recordedAt),
        Notice: prescriberId && 'Sent to the prescriber',
        Outcome: <OutcomeBadge intervention={intervention} />,
        'Outcome note': result?.note,
        'Outcome by': result && time.signed(result.by, result.at),
        'Time to review':
          reviewedAt && formatSpan(Math.floor((Date.parse(reviewedAt) - Date.parse(recordedAt)) / 60_000)),
        Error: inError && `${inError.why} (${time.signed(inError.by, inError.at)})`,
      }}
    />
  );
}
