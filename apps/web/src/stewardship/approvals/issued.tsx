import { Callout } from '@blueprintjs/core';
import { myApprovals, type IssuedCode } from '#stewardship/contract';
import { formatApprovedDrugs } from '#stewardship/domain';
import { useLiveList } from '../../shared/live/use-live-list';
import { formatPatient } from '../../shared/patient/patient-banner';
import { useTime } from '../../shared/time';
import '../stewardship.css';

/** With the patient and drug as they were typed. */
export type JustIssued = IssuedCode & { patientNumber: string; drug: string };

/** What to do about a code that was just asked for. It follows what the team decide. */
export function Issued({ issued }: { issued: JustIssued }) {
  const time = useTime();
  const row = useLiveList(myApprovals).rows?.find(({ id }) => id === issued.id);
  const { code, expiresAt } = row ?? issued;
  const subject = row
    ? `${formatApprovedDrugs(row)}, for ${formatPatient(row.patient)}`
    : `${issued.drug}, for patient ${issued.patientNumber}`;
  const ending = row?.ended
    ? `was ${row.ended.how} by ${row.ended.by.name}: ${row.ended.why}`
    : expiresAt && expiresAt <= time.now && `expired at ${time.at(expiresAt)}.`;
  if (ending) {
    return (
      <Callout intent="danger" role="alert">
        The approval of {subject}, {ending}
      </Callout>
    );
  }
  return (
    <Callout intent={expiresAt ? 'success' : 'primary'} role="status">
      {expiresAt ? (
        <>
          Chart the code <strong className="approval-code">{code}</strong> on the order of {subject}. It expires at{' '}
          {time.at(expiresAt)}.
        </>
      ) : (
        `The team has your request for ${subject}. You will be told as soon as they decide.`
      )}
    </Callout>
  );
}
