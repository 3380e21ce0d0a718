import { Button, Callout } from '@blueprintjs/core';
import { PrintIcon } from '@blueprintjs/icons';
import { Link, useParams } from 'react-router';
import { getIpu } from '#ipu/contract';
import { statusOf } from '#ipu/domain';
import { formatDay } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useMe } from '../shared/me';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { IpuDetails } from './ipu-details';

export function ApprovalPage() {
  const { id = '' } = useParams();
  const { today } = useTime();
  const { healthService } = useMe();
  return (
    <Loaded call={useCall(getIpu, { id })}>
      {(ipu) => (
        <div className="card stack narrow">
          <div className="cluster spread no-print">
            <Button intent="primary" icon={<PrintIcon />} text="Print" onClick={() => print()} />
            <Link to={`/IPUManagementDash?row=${id}`}>Back to the IPU Manager</Link>
          </div>
          <h2>{healthService.name}: Individual Patient Use</h2>
          {statusOf(ipu, today) !== 'approved' && <Callout intent="danger">No approval is in force.</Callout>}
          <PatientBanner patient={ipu.patient} />
          <IpuDetails ipu={ipu} on={today} />
          <p className="muted">
            For this patient, medicine and dose only. Reference {id}, version {ipu.version}, as it stood on{' '}
            {formatDay(today)}.
          </p>
        </div>
      )}
    </Loaded>
  );
}
