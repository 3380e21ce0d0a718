import { OUTCOMES, REASONS, type Intervention } from '#stewardship/contract';
import { Badge } from '../shared/badge';
import { Details } from '../shared/details';
import { useTime } from '../shared/time';

const TONES = { accepted: 'good', partlyAccepted: 'good', declined: 'danger', noLongerRelevant: 'plain' } as const;

export const formatOutcome = ({ result }: Intervention) => (result ? OUTCOMES[result.outcome] : 'Awaiting outcome');

export function OutcomeBadge({ intervention }: { intervention: Intervention }) {
  return (
    <Badge tone={intervention.result ? TONES[intervention.result.outcome] : 'caution'}>
      {formatOutcome(intervention)}
    </Badge>
  );
}

export function InterventionDetails({ intervention }: { intervention: Intervention }) {
  const time = useTime();
  const { reason, drug, note, recordedBy, recordedAt, result } = intervention;
  return (
    <Details
      items={{
        Advice: <strong>{REASONS[reason]}</strong>,
        About: drug ?? 'The treatment as a whole',
        Note: note,
        'Recorded by': time.signed(recordedBy, recordedAt),
        Outcome: <OutcomeBadge intervention={intervention} />,
        'Outcome note': result?.note,
        'Outcome by': result && time.signed(result.by, result.at),
      }}
    />
  );
}
