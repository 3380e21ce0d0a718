import { replayStay } from '#audit/contract';
import type { Instant } from '#kernel';
import type { ProgrammeClass } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';
import { StayPanel } from '../stewardship/stay/stay-panel';

/** The timeline that a team's panel would have shown, at an instant or just after an event. */
export function PastTimeline(moment: { id: string; drugClass: ProgrammeClass; at?: Instant; ordinal?: number }) {
  const { data, error } = useCall(replayStay, moment);
  return <StayPanel timeline={data} error={error} />;
}
