import { Callout } from '@blueprintjs/core';
import type { DrugPage } from '#antimicrobials/contract';
import { isTooHeavyToWorkOut, rangesToShow, type Reader } from '#antimicrobials/domain';
import { capitalised } from '#kernel';
import { checkPathwayDrugs, unbroken } from '#pathways/contract';
import { useCall } from '../shared/api/use-call';

interface Props {
  page: DrugPage;
  patient: Reader | undefined;
  patientId: string | undefined;
}

/** The dose table's rows, for checking a dose. They are never open at first, nor shown for a drug that the patient should not have. */
export function UsualRanges({ page, patient, patientId = '' }: Props) {
  const { data } = useCall(checkPathwayDrugs, { patientId, drugs: [page.name] }, { enabled: patientId !== '' });
  const isBarred =
    data && (data.allergies.length > 0 || data.alerts.some(({ concern }) => concern === 'contraindication'));
  const ranges = isBarred ? [] : rangesToShow(page.ranges ?? [], patient);
  if (ranges.length === 0) {
    return (
      <p className="muted">
        {page.ranges
          ? `No usual range is given${patient ? ' for this patient' : ''}.`
          : 'Your health service has not signed off the usual ranges.'}{' '}
        Use a pathway, a calculator or your usual reference.
      </p>
    );
  }
  return (
    <details>
      <summary>Usual ranges</summary>
      <div className="stack tight">
        <Callout intent="warning" compact>
          Check a dose against these, but do not choose one from them: each is as wide as any source allows. A
          combination counts its first ingredient.
          {patient && isTooHeavyToWorkOut(patient) && ' In obesity, ask a pharmacist which weight to use.'}
        </Callout>
        {ranges.map(({ row, doses, isUnadjusted }) => (
          <div key={row.title}>
            <strong>{capitalised(row.title)}:</strong> {unbroken(doses.join('; '))}.{' '}
            {isUnadjusted && <strong>This is not adjusted for these kidneys. </strong>}
            <small className="muted">{row.source}</small>
          </div>
        ))}
      </div>
    </details>
  );
}
