import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { getAuditDashboard, type Work } from '#audit/contract';
import { formatChange } from '#audit/domain';
import { addToDay, daysBetween, formatNumber, startOfDay, type OutputOf } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { TimeChart } from '../shared/charts/time-chart';
import { useMe } from '../shared/me';
import { Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { formatSpan, useTime } from '../shared/time';
import { DayFilter, useFilters } from './filters';

type Dashboard = OutputOf<typeof getAuditDashboard>;

const formatMedian = (minutes: number | null) => (minutes === null ? '–' : formatSpan(Math.round(minutes)));
const PEOPLE_UNSCROLLED = 25;
const WORK = ['Actions', 'Chart events', 'Looks', 'Decisions', 'Median turnaround'];
const cellsOf = ({ actions, chartEvents, looks, decisions, medianMinutes }: Work) => [
  ...[actions, chartEvents, looks, decisions].map((count) => formatNumber(count)),
  formatMedian(medianMinutes),
];

function Card(props: {
  title: string;
  headers: string[];
  rows: ReactNode[][];
  note?: ReactNode;
  fullHeight?: boolean;
}) {
  const { title, note, ...table } = props;
  return (
    <section className="card stack tight">
      <h2>{title}</h2>
      {table.rows.length === 0 ? (
        <p className="muted">None in this period.</p>
      ) : (
        <SimpleTable label={title} {...table} />
      )}
      {note && <p className="muted">{note}</p>}
    </section>
  );
}

function Activity({ days }: Pick<Dashboard, 'days'>) {
  const { timeZone } = useMe().healthService;
  const [first, last] = [days[0]?.day, days.at(-1)?.day];
  if (!first || !last) return null;
  const actions = new Map(days.map((each) => [each.day, each.actions]));
  const points = Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => {
    const day = addToDay(first, { days: index });
    return { atMs: Date.parse(startOfDay(day, timeZone)), value: actions.get(day) ?? 0 };
  });
  const kind = points.length > 60 ? 'line' : 'joined points';
  return (
    <div className="card">
      <TimeChart title="Activity" unit="Actions a day" heightPx={220} series={[{ name: 'Actions', kind, points }]} />
    </div>
  );
}

function Figures({ from, to, days, decisions, people, teams, privilegeChanges, failedSignIns }: Dashboard) {
  const time = useTime();
  const period = `from=${from}&to=${to}`;
  return (
    <>
      <Activity days={days} />
      <Card
        title="By person"
        fullHeight={people.length <= PEOPLE_UNSCROLLED}
        headers={['Person', 'Teams', ...WORK]}
        rows={people.map((each) => [
          <Link to={`/Audit?user=${each.person.id}&${period}`}>{each.person.name}</Link>,
          each.teams.join(', '),
          ...cellsOf(each),
        ])}
        note="An action is any event but a chart's. A look is a line in the access record."
      />
      <div className="audit-cards">
        <Card
          title="By team"
          headers={['Team', ...WORK]}
          rows={teams.map((each) => [each.team, ...cellsOf(each)])}
          note="By the flags that people hold today. Someone in two teams counts in both."
        />
        <Card
          title="Decisions"
          headers={['On', 'Decisions', 'Median turnaround']}
          rows={decisions.map((each) => [each.subject, formatNumber(each.decisions), formatMedian(each.medianMinutes)])}
          note="From the request to its first answer, by the clock."
        />
        <Card
          title="Privilege changes"
          headers={['When', 'What', 'Change']}
          rows={privilegeChanges.latest.map(({ at, sentence, changes }) => [
            time.at(at),
            sentence,
            changes.filter(({ field }) => field === 'Privileges').map(formatChange),
          ])}
          note={
            <Link to={`/Audit?kind=account&${period}`}>
              {privilegeChanges.latest.length} of {privilegeChanges.count} shown. See every change to accounts
            </Link>
          }
        />
        <Card
          title="Failed sign-ins"
          headers={['Account', 'Cause', 'Times', 'Last']}
          rows={failedSignIns.map(({ person, cause, count, lastAt }) => [
            <Link to={`/AccessRecord?kind=failedSignIn&user=${person.id}&${period}`}>{person.name}</Link>,
            cause,
            formatNumber(count),
            time.at(lastAt),
          ])}
        />
      </div>
    </>
  );
}

export function DashboardPage() {
  const { from, to } = useFilters().common;
  const call = useCall(getAuditDashboard, { from, to });
  return (
    <div className="stack">
      <div className="cluster">
        <DayFilter name="from" label="From" usual={call.data?.from} />
        <DayFilter name="to" label="To" usual={call.data?.to} />
      </div>
      <Loaded call={call}>{(dashboard) => <Figures {...dashboard} />}</Loaded>
    </div>
  );
}
