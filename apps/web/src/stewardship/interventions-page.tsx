import type { DrugClass } from '#formulary/contract';
import { REASONS, interventionLists, type InterventionRow } from '#stewardship/contract';
import { PatientBanner, PatientLine, formatPatient } from '../shared/patient/patient-banner';
import { Empty } from '../shared/states';
import type { Column, Facet } from '../shared/table/columns';
import { LiveTable } from '../shared/table/live-table';
import { useTime, type Time } from '../shared/time';
import { TwoLines } from '../shared/two-lines';
import { OutcomeBadge, formatOutcome } from './intervention-details';
import { InterventionReview } from './intervention-review';
import { ProgrammeTabs } from './programme-tabs';

const columnsFor = (time: Time): Column<InterventionRow>[] => [
  {
    id: 'patient',
    title: 'Patient',
    share: 4,
    text: ({ patient }) => formatPatient(patient),
    cell: ({ patient }) => <PatientLine patient={patient} />,
  },
  {
    id: 'outcome',
    title: 'Outcome',
    share: 3,
    text: formatOutcome,
    cell: (row) => <OutcomeBadge intervention={row} />,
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

export function InterventionsPage({ drugClass }: { drugClass: DrugClass }) {
  const time = useTime();
  return (
    <>
      <ProgrammeTabs drugClass={drugClass} />
      <LiveTable
        list={interventionLists[drugClass]}
        label="Interventions"
        noun="intervention"
        columns={columnsFor(time)}
        facets={FACETS}
        defaultSort="outcome"
        status={<span className="muted">Those awaiting an outcome, and the last 7 days' outcomes</span>}
        empty={<Empty title="No recent interventions">Open a patient on the list to record one.</Empty>}
        panelTitle="Intervention"
        panel={(row) => (
          <>
            <PatientBanner patient={row.patient} />
            <InterventionReview intervention={row} />
          </>
        )}
      />
    </>
  );
}
