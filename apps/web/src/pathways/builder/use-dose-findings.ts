import { useMemo } from 'react';
import { checkPathwayDoses, type PathwayContent } from '#pathways/contract';
import { doseFindings, dosesToCheck } from '#pathways/domain';
import { useCall } from '../../shared/api/use-call';
import { useHasPaused } from '../../shared/patient/use-patient-search';

/** The dose table is the server's, so it is asked once typing pauses. */
export function useDoseFindings(content: PathwayContent) {
  const asked = useMemo(() => dosesToCheck(content), [content]);
  const enabled = useHasPaused(JSON.stringify(asked)) && asked.treatments.length > 0;
  const doubts = useCall(checkPathwayDoses, asked, { enabled }).data?.doubts;
  return useMemo(() => doseFindings(content.pages, doubts ?? []), [content.pages, doubts]);
}
