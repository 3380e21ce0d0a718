import type { DrugClass } from '#formulary/contract';
import { unique } from '#kernel';
import { REASONS, isUntreated, wardLists, type ListPart, type ListRow } from '#stewardship/contract';
import { LastArrival } from '../intake/last-arrival';
import { Badge } from '../shared/badge';
import { Allergies, PatientLine, formatAllergies, formatPatient } from '../shared/patient/patient-banner';
import { Empty } from '../shared/states';
import type { Column, Facet } from '../shared/table/columns';
import { LiveTable } from '../shared/table/live-table';
import { TwoLines } from '../shared/two-lines';
import { CourseLine, formatCourse } from './course';
import { OutcomeBadge, formatOutcome } from './intervention-details';
import { PAGES } from './pages';
import { PatientPanel } from './patient-panel';
import { ProgrammeTabs } from './programme-tabs';
import './stewardship.css';

const bedOf = ({ patient }: ListRow) => (patient.placement?.bed ? `, bed ${patient.placement.bed}` : '');
const siteOf = ({ patient }: ListRow) => patient.placement?.site ?? '';
const indicationsOf = ({ courses }: ListRow) =>
  unique(courses.flatMap(({ orders }) => orders.flatMap(({ indication }) => indication ?? []))).join('; ');

const COLUMNS: Column<ListRow>[] = [
  {
    id: 'patient',
    title: 'Patient',
    share: 5,
    text: ({ patient }) => formatPatient(patient),
    cell: ({ patient }) => <PatientLine patient={patient} />,
  },
  {
    id: 'ward',
    title: 'Ward',
    share: 3.2,
    text: (row) => `${siteOf(row)} ${row.ward}${bedOf(row)}`.trim(),
    cell: (row) => <TwoLines first={row.ward + bedOf(row)} second={siteOf(row)} />,
  },
  {
    id: 'treatment',
    title: 'Treatment',
    share: 9,
    text: (row) =>
      [...row.flags.map(({ evidence }) => evidence), ...row.courses.map(formatCourse), indicationsOf(row)]
        .filter(Boolean)
        .join('; '),
    cell: (row) => (
      <>
        {isUntreated(row) && <Badge tone="danger">Not on treatment</Badge>}
        {row.flags.map(({ evidence }) => (
          <div key={evidence}>
            <Badge tone="caution">⚑ {evidence}</Badge>
          </div>
        ))}
        {row.courses.map((course) => (
          <CourseLine key={course.drug} course={course} />
        ))}
        <div className="muted">{indicationsOf(row)}</div>
      </>
    ),
  },
  {
    id: 'allergies',
    title: 'Allergies',
    share: 4,
    text: ({ patient }) => formatAllergies(patient),
    cell: ({ patient }) => <Allergies patient={patient} />,
  },
  {
    id: 'intervention',
    title: 'Last intervention',
    share: 4,
    text: ({ interventions: [last] }) => (last ? `${REASONS[last.reason]}: ${formatOutcome(last)}` : ''),
    cell: ({ interventions: [last] }) =>
      last && <TwoLines first={REASONS[last.reason]} second={<OutcomeBadge intervention={last} />} />,
  },
];

const FACETS: Facet<ListRow>[] = [
  { id: 'site', title: 'Site', values: (row) => [siteOf(row)] },
  { id: 'ward', title: 'Ward', values: ({ ward }) => [ward] },
  { id: 'drug', title: 'Drug', values: ({ courses }) => courses.map(({ drug }) => drug) },
];

export function WardListPage({ drugClass, part }: { drugClass: DrugClass; part: ListPart }) {
  return (
    <>
      <ProgrammeTabs drugClass={drugClass} />
      <LiveTable
        list={wardLists[drugClass][part].live}
        label={`Patients on ${PAGES[drugClass].drugs}`}
        noun="patient"
        columns={COLUMNS}
        facets={FACETS}
        defaultSort="ward"
        isPinned={isUntreated}
        status={<LastArrival />}
        empty={
          <Empty title="Nobody is on this list">Patients appear here by themselves when a ward list is uploaded.</Empty>
        }
        panelTitle="Patient review"
        panel={(row) => <PatientPanel row={row} drugClass={drugClass} />}
      />
    </>
  );
}
