import { Link } from 'react-router';
import { ACCESS_KINDS, accessKind, getAuditChoices, searchAccess, type AccessLine } from '#audit/contract';
import { formatLook, formatToSecond } from '#audit/domain';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { Badge } from '../shared/badge';
import { useMe } from '../shared/me';
import { formatPatient } from '../shared/patient/patient-banner';
import { Empty, Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { Choice, DayFilter, Paging, PatientFilter, PersonChoice, useFilters } from './filters';

const TONES = { view: 'plain', export: 'caution', audit: 'plain', failedSignIn: 'danger' } as const;

function Shown({ line: { patients, patientCount, kind } }: { line: AccessLine }) {
  if (patientCount === 0) return kind !== 'failedSignIn' && <span className="muted">No patient</span>;
  return (
    <>
      {patients.map((patient) => (
        <div key={patient.id} className="audit-patient">
          <Link to={`?patient=${patient.id}`}>{formatPatient(patient)}</Link>
        </div>
      ))}
      {patientCount > patients.length && (
        <div className="muted">and {plural(patientCount - patients.length, 'other')}</div>
      )}
    </>
  );
}

export function AccessPage() {
  const [filters, { timeZone }] = [useFilters(), useMe().healthService];
  const record = useCall(searchAccess, { ...filters.common, kind: accessKind.safeParse(filters.get('kind')).data });
  const choices = useCall(getAuditChoices, {});
  return (
    <div className="audit-search">
      <section className="card audit-filters" aria-label="Search">
        <PatientFilter patient={record.data?.patient} />
        <PersonChoice people={choices.data?.people} />
        <Choice
          name="kind"
          label="Kind"
          options={Object.entries(ACCESS_KINDS).map(([value, label]) => ({ value, label }))}
        />
        <DayFilter name="from" label="From" />
        <DayFilter name="to" label="To" />
      </section>
      <div className="stack">
        <Loaded call={record}>
          {({ lines, hasMore }) =>
            lines.length === 0 ? (
              <Empty title="Nobody looked">Widen the period, or clear a filter.</Empty>
            ) : (
              <>
                <div className="card audit-looks">
                  <SimpleTable
                    fullHeight
                    label="Who looked, newest first"
                    headers={['When', 'Who', 'Did', 'What', 'Patients shown']}
                    rows={lines.map((line) => [
                      formatToSecond(line.at, timeZone),
                      <Link to={`?user=${line.user.id}`}>{line.user.name}</Link>,
                      <Badge tone={TONES[line.kind]}>{ACCESS_KINDS[line.kind]}</Badge>,
                      formatLook(line.description, timeZone),
                      <Shown line={line} />,
                    ])}
                  />
                </div>
                <Paging next={hasMore && lines.at(-1)?.id} />
              </>
            )
          }
        </Loaded>
      </div>
    </div>
  );
}
