import { Link } from 'react-router';
import { formatNumber, plural, type OutputOf } from '#kernel';
import { ALERTS_SHOWN_FOR_DAYS, ESCALATES_AFTER_MINUTES, PROGRAMMES, listAlerts } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';
import { Badge } from '../shared/badge';
import { useMe } from '../shared/me';
import { PatientLine } from '../shared/patient/patient-banner';
import { Empty, Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';

type Answer = OutputOf<typeof listAlerts>;

const formatMinutes = (minutes: number) =>
  minutes < 120 ? `${Math.round(minutes)} min` : `${formatNumber(minutes / 60, 1)} hours`;

function Outcome({ alert: { seen, lapsedAt, escalations, minutesToLook } }: { alert: Answer['alerts'][number] }) {
  const time = useTime();
  if (seen) return `${seen.by.name}, after ${formatMinutes(minutesToLook ?? 0)}`;
  if (lapsedAt) return <span className="muted">Nobody: the flag had gone by {time.at(lapsedAt)}</span>;
  return <Badge tone="danger">{escalations > 0 ? 'Nobody yet: escalated' : 'Nobody yet'}</Badge>;
}

function Alerts({ total, waiting, medianMinutes, alerts }: Answer) {
  const [time, { privileges }] = [useTime(), useMe()];
  if (total === 0) {
    return (
      <Empty title={`No urgent alerts in ${ALERTS_SHOWN_FOR_DAYS} days`}>
        A new flag of weight 80 or more rings its team&apos;s bell.
      </Empty>
    );
  }
  const rows = alerts.map((alert) => {
    const { patient, title, drug, drugClasses, arrivedAt } = alert;
    const own = drugClasses.map((each) => PROGRAMMES[each]).find(({ team }) => privileges.includes(team));
    return [
      <PatientLine key="patient" patient={patient} />,
      <Link key="flag" to={`${own?.page ?? '/'}?row=${patient.id}`}>
        {drug ? `${title}: ${drug}` : title}
      </Link>,
      time.at(arrivedAt),
      <Outcome key="outcome" alert={alert} />,
    ];
  });
  return (
    <div className="stack">
      <p role="status">
        <strong>{waiting === 0 ? 'None is waiting' : `${waiting} waiting`}</strong> of {plural(total, 'alert')} in{' '}
        {ALERTS_SHOWN_FOR_DAYS} days.
        {medianMinutes !== null &&
          ` The median time from the data's arrival to someone looking is ${formatMinutes(medianMinutes)}.`}
      </p>
      <p className="muted">
        Opening the patient on the list counts as looking. An alert that nobody looks at goes to whoever is on call
        after {ESCALATES_AFTER_MINUTES[0]} minutes.
      </p>
      <div className="card">
        <SimpleTable
          label="Urgent alerts"
          headers={['Patient', 'Flag', 'Data arrived', 'Who looked']}
          rows={rows}
          fullHeight
        />
      </div>
    </div>
  );
}

export function AlertsPage() {
  return <Loaded call={useCall(listAlerts, {}, { everyMs: 15_000 })}>{(answer) => <Alerts {...answer} />}</Loaded>;
}
