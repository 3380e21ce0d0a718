import type { ReactNode } from 'react';
import type { LiveList } from '#kernel';
import { APPROVAL_SOURCES, APPROVAL_STATUSES, approvalList, type ApprovalRow } from '#stewardship/contract';
import { formatApprovedDrugs, statusOf, waitsForTeam } from '#stewardship/domain';
import { Badge } from '../../shared/badge';
import { PatientBanner } from '../../shared/patient/patient-banner';
import { patientColumn } from '../../shared/patient/patient-column';
import { Empty } from '../../shared/states';
import type { Column, Facet } from '../../shared/table/columns';
import { LiveTable } from '../../shared/table/live-table';
import { useTime, type Time } from '../../shared/time';
import { TwoLines } from '../../shared/two-lines';
import { ProgrammeTabs } from '../programme-tabs';
import { ApprovalCard } from './approval-card';
import { StatusBadge, formatApproval, shownCode } from './approval-details';

const columnsFor = (time: Time): Column<ApprovalRow>[] => [
  patientColumn,
  {
    id: 'status',
    title: 'Code',
    share: 4,
    text: (row) => formatApproval(row, time),
    cell: (row) => (
      <>
        <div className="approval-code">{shownCode(row)}</div>
        <StatusBadge approval={row} time={time} /> {row.extensionAsked && <Badge tone="caution">Extension asked</Badge>}
      </>
    ),
  },
  {
    id: 'drug',
    title: 'For',
    share: 5,
    text: (row) => `${formatApprovedDrugs(row)}: ${row.indication}`,
    cell: (row) => <TwoLines first={<strong>{formatApprovedDrugs(row)}</strong>} second={row.indication} />,
  },
  {
    id: 'requested',
    title: 'Requested',
    share: 5,
    text: ({ requested }) => time.signed(requested.by, requested.at),
    cell: ({ requested, source }) => (
      <TwoLines first={time.signed(requested.by, requested.at)} second={APPROVAL_SOURCES[source.kind]} />
    ),
    sortKey: ({ requested }) => requested.at,
  },
];

const facetsFor = (time: Time): Facet<ApprovalRow>[] => [
  { id: 'status', title: 'Status', values: (row) => [APPROVAL_STATUSES[statusOf(row, time.now)]] },
  { id: 'source', title: 'Source', values: ({ source }) => [APPROVAL_SOURCES[source.kind]] },
];

export function ApprovalTable({ list, empty }: { list: LiveList<ApprovalRow>; empty: ReactNode }) {
  const time = useTime();
  return (
    <LiveTable
      list={list}
      label="Approval codes"
      noun="code"
      columns={columnsFor(time)}
      facets={facetsFor(time)}
      defaultSort="-requested"
      isPinned={waitsForTeam}
      empty={<Empty title="No recent codes">{empty}</Empty>}
      panelTitle="Approval code"
      panel={(row) => (
        <>
          <PatientBanner patient={row.patient} />
          <ApprovalCard approval={row} />
        </>
      )}
    />
  );
}

export function ApprovalsPage() {
  return (
    <>
      <ProgrammeTabs drugClass="antimicrobial" />
      <ApprovalTable list={approvalList} empty="Requests appear here as they are made." />
    </>
  );
}
