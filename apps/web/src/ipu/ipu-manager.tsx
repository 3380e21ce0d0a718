import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { Link, useNavigate } from 'react-router';
import { getIpu, ipuQueue, myIpus, requestIpu, type IpuRow } from '#ipu/contract';
import { awaitsExtension, formatDuration, statusOf } from '#ipu/domain';
import { formatDay } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { patientColumn } from '../shared/patient/patient-column';
import { Empty, Loaded } from '../shared/states';
import type { Column } from '../shared/table/columns';
import { LiveTable } from '../shared/table/live-table';
import { useTime, type Time } from '../shared/time';
import { TwoLines } from '../shared/two-lines';
import { useAddress } from '../shared/use-address';
import { formatCost } from './facts';
import { STATUSES, StatusBadge } from './ipu-details';
import { IpuPanel } from './ipu-panel';
import { ListingPrompts } from './listing-prompts';

function columnsFor(time: Time): Column<IpuRow>[] {
  const progress = ({ decision, approvalEndDate, waitingSince, completion }: IpuRow) => {
    if (!decision) return `for ${time.since(waitingSince)}`;
    if (completion) return `by ${completion.by.name}`;
    return `by ${decision.elsewhere?.decider ?? decision.by.name}${approvalEndDate ? `, until ${formatDay(approvalEndDate)}` : ''}`;
  };
  return [
    {
      id: 'status',
      title: 'Status',
      share: 3,
      text: (ipu) => `${STATUSES[statusOf(ipu, time.today)].label} ${progress(ipu)}${ipu.urgent ? ' (urgent)' : ''}`,
      cell: (ipu) => <TwoLines first={<StatusBadge ipu={ipu} on={time.today} />} second={progress(ipu)} />,
      // Waiting requests first, urgent then oldest; then extensions that are asked for; then decisions, newest first.
      sortKey: (ipu) =>
        ipu.decision
          ? `${awaitsExtension(ipu) ? 2 : 3} ${1e14 - Date.parse(ipu.decision.at)}`
          : `${ipu.urgent ? 0 : 1} ${ipu.waitingSince}`,
    },
    patientColumn,
    {
      id: 'medicine',
      title: 'Medicine',
      share: 5,
      text: (ipu) => `${ipu.drug} ${ipu.dose}, ${formatDuration(ipu)}, ${formatCost(ipu)}`,
      cell: (ipu) => (
        <TwoLines
          first={<strong>{ipu.drug}</strong>}
          second={[ipu.dose, formatDuration(ipu), formatCost(ipu)].join(' · ')}
        />
      ),
    },
    {
      id: 'requested',
      title: 'Requested',
      share: 3,
      text: (ipu) => time.signed(ipu.requestedBy, ipu.requestedAt),
      cell: (ipu) => <TwoLines first={ipu.requestedBy.name} second={time.at(ipu.requestedAt)} />,
      sortKey: (ipu) => ipu.requestedAt,
    },
  ];
}

/** A link may name an IPU that ended too long ago to be in the list. */
function UnlistedIpuPanel({ id }: { id: string }) {
  return <Loaded call={useCall(getIpu, { id })}>{(ipu) => <IpuPanel ipu={ipu} />}</Loaded>;
}

export function IpuManager() {
  const time = useTime();
  const navigate = useNavigate();
  const tab = useAddress().get('tab');
  const isApprover = useMay(ipuQueue.access);
  const mayRequest = useMay(requestIpu.access);
  const showsQueue = isApprover && tab !== 'mine';

  return (
    <>
      <div className="cluster spread no-print">
        {isApprover ? (
          <nav className="tabs" aria-label="IPU lists">
            <Link to="?" aria-current={showsQueue && 'page'}>
              All requests
            </Link>
            <Link to="?tab=mine" aria-current={!showsQueue && 'page'}>
              My requests
            </Link>
          </nav>
        ) : (
          <p>Your requests for Individual Patient Use of a medicine that is not on the formulary.</p>
        )}
        {mayRequest && (
          <Button
            intent="primary"
            icon={<PlusIcon />}
            text="Request an IPU"
            onClick={() => void navigate('/IPUManagementDash/new')}
          />
        )}
      </div>
      {showsQueue && <ListingPrompts />}
      <LiveTable
        key={String(showsQueue)}
        list={showsQueue ? ipuQueue : myIpus}
        label="IPUs"
        noun="IPU"
        columns={columnsFor(time)}
        facets={[{ id: 'status', title: 'Status', values: (ipu) => [STATUSES[statusOf(ipu, time.today)].label] }]}
        defaultSort="status"
        empty={<Empty title="No IPUs">A request appears here the moment that it is made.</Empty>}
        panelTitle="IPU"
        panel={(ipu) => <IpuPanel ipu={ipu} />}
        panelWithoutRow={(id) => <UnlistedIpuPanel id={id} />}
      />
    </>
  );
}
