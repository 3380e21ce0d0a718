import type { LiveList } from '#kernel';
import { REASONS, interventionLists, myAdvice, type InterventionRow, type ProgrammeClass } from '#stewardship/contract';
import { PatientBanner } from '../shared/patient/patient-banner';
import { patientColumn } from '../shared/patient/patient-column';
import { Empty } from '../shared/states';
import type { Column, Facet } from '../shared/table/columns';
import { LiveTable } from '../shared/table/live-table';
import { useTime, type Time } from '../shared/time';
import { TwoLines } from '../shared/two-lines';
import { OutcomeBadge, formatOutcome } from './intervention-details';
import { InterventionReview } from './intervention-review';
import { ProgrammeTabs } from './programme-tabs';

const columnsFor = (time: Time): Column<InterventionRow>[] => [
  patientColumn,
  {
    id: 'outcome',
    title: 'Outcome',
    share: 3,
    text: formatOutcome,
    cell: (row) => <TwoLines first={<OutcomeBadge intervention={row} />} second={row.proposal?.because} />,
    sortKey: ({ result, recordedAt }) => `${result ? 1 : 0} ${recordedAt}`,
  },
  {
    id: 'advice',
    title: 'Advice',
    share: 5,
    text: ({ reason, drug }) => [REASONS[reason], drug].filter(Boolean).join(': '),
    cell: ({ reason, drug }) => <TwoLines first={<strong>{REASONS[reason]}</strong>} second={drug} />,
  },
  {
    id: 'recorded',
    title: 'Recorded',
    share: 4,
    text: ({ recordedBy, recordedAt }) => time.signed(recordedBy, recordedAt),
    cell: ({ recordedBy, recordedAt }) => <TwoLines first={recordedBy.name} second={time.at(recordedAt)} />,
    sortKey: ({ recordedAt }) => recordedAt,
  },
];

const FACETS: Facet<InterventionRow>[] = [
  { id: 'outcome', title: 'Outcome', values: (row) => [formatOutcome(row)] },
  { id: 'ward', title: 'Ward', values: ({ ward }) => [ward ?? ''] },
];

function InterventionTable({ list, empty }: { list: LiveList<InterventionRow>; empty: string }) {
  const time = useTime();
  return (
    <LiveTable
      list={list}
      label="Interventions"
      noun="intervention"
      columns={columnsFor(time)}
      facets={FACETS}
      defaultSort="outcome"
      status={<span className="muted">Those awaiting an outcome, and the last 7 days' outcomes</span>}
      empty={<Empty title="No recent interventions">{empty}</Empty>}
      panelTitle="Intervention"
      panel={(row, isListed) => (
        <>
          <PatientBanner patient={row.patient} />
          {isListed ? (
            <InterventionReview intervention={row} />
          ) : (
            <p>It was marked as entered in error, or its outcome is more than 7 days old.</p>
          )}
        </>
      )}
    />
  );
}

export function InterventionsPage({ drugClass }: { drugClass: ProgrammeClass }) {
  return (
    <>
      <ProgrammeTabs drugClass={drugClass} />
      <InterventionTable list={interventionLists[drugClass]} empty="Open a patient on the list to record one." />
    </>
  );
}

export function MyAdvicePage() {
  return <InterventionTable list={myAdvice} empty="Advice that a stewardship team sends you appears here." />;
}
