import { Link } from 'react-router';
import type { Followed, PastState, PrintedPage } from '#audit/contract';
import { POINT_TYPES, STOPS, type CarePlan } from '#care-plans/contract';
import { formatTrigger } from '#care-plans/domain';
import type { PatientBanner, WholeChart } from '#patients/contract';
import { isActive } from '#patients/domain';
import '../care-plans/care-plans.css';
import { titleIn } from '../care-plans/plan-props';
import { Timeline } from '../care-plans/timeline';
import { IpuDetails } from '../ipu/ipu-details';
import { Cultures, Doses, Results, Section, Stays } from '../patients/chart-sections';
import { Order } from '../patients/order';
import '../patients/patients.css';
import { Badge } from '../shared/badge';
import { useMe } from '../shared/me';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import { ApprovalDetails } from '../stewardship/approvals/approval-details';
import { InterventionDetails } from '../stewardship/intervention-details';
import { IpuFiles } from './ipu-files';

/** A past state is drawn by the components that draw the present one, less those that can change it. */
export function PastRecord({ id, state, patient }: { id: string; state: PastState; patient: PatientBanner | null }) {
  const { today } = useTime();
  switch (state.kind) {
    case 'ipu':
      return (
        <Section title="IPU">
          <IpuDetails ipu={state.ipu} on={today} />
          <IpuFiles id={id} attachments={state.ipu.attachments} />
        </Section>
      );
    case 'intervention':
      return (
        <Section title="Intervention">
          <InterventionDetails intervention={state.intervention} />
        </Section>
      );
    case 'approval':
      return (
        <>
          <Section title="Approval code">
            <ApprovalDetails approval={state.approval} />
          </Section>
          {state.earnedBy && <Route title="The answers that earned it" followed={state.earnedBy} />}
        </>
      );
    case 'consultation':
      return <Route title="The route so far" followed={state.followed} />;
    case 'pathway': {
      const { draft, live } = state;
      return (
        <>
          {live ? <Edition name={`Published version ${live.number}`} {...live} /> : <p>No version was in use.</p>}
          <Edition name="The draft" {...draft} />
        </>
      );
    }
    case 'carePlan':
      return patient && <Plan plan={state.plan} patient={patient} />;
    case 'patient':
      return <Chart chart={state.chart} />;
  }
}

function Page({
  page: { heading, parts },
  answer,
  open,
}: {
  page: PrintedPage;
  answer?: string | null;
  open?: boolean;
}) {
  return (
    <details open={open}>
      <summary>
        {heading} {answer && <Badge tone="good">Answered: {answer}</Badge>}
      </summary>
      <div className="stack tight printed-page">
        {parts.map((part, index) =>
          typeof part === 'string' ? (
            <p key={index}>{part}</p>
          ) : (
            <SimpleTable key={index} label={heading} headers={part[0] ?? []} rows={part.slice(1)} />
          ),
        )}
      </div>
    </details>
  );
}

function Route({ title, followed }: { title: string; followed: Followed }) {
  const time = useTime();
  const { pathwayId, number, publishedAt, pages } = followed;
  return (
    <Section title={title}>
      <p>
        <Link to={`/Audit/pathway/${pathwayId}?at=${publishedAt}`}>
          {followed.title}, version {number}
        </Link>
        , published {time.at(publishedAt)}
      </p>
      {pages.map((page, index) => (
        <Page key={index} page={page} answer={page.answer} open={index === pages.length - 1} />
      ))}
    </Section>
  );
}

function Edition({
  name,
  title,
  details,
  pages,
}: {
  name: string;
  title: string;
  details: string[];
  pages: PrintedPage[];
}) {
  return (
    <Section title={`${name}: ${title}`}>
      <p className="muted printed-page">{details.join('\n')}</p>
      {pages.map((page) => (
        <Page key={page.heading} page={page} />
      ))}
    </Section>
  );
}

function Plan({ plan, patient }: { plan: CarePlan; patient: PatientBanner }) {
  const rows = plan.points.map(({ title, type, triggers }) => [
    title,
    POINT_TYPES[type],
    triggers.map((trigger) => <div key={trigger.id}>{formatTrigger(trigger, titleIn(plan))}</div>),
  ]);
  return (
    <>
      <Section title="Care points" isEmpty={rows.length === 0}>
        {plan.stopped && <p>{STOPS[plan.stopped]}.</p>}
        <SimpleTable label="Care points" headers={['Point', 'Kind', 'Triggers']} rows={rows} />
      </Section>
      <Timeline plan={plan} patient={patient} />
    </>
  );
}

function Chart({ chart }: { chart: WholeChart }) {
  const [{ now }, { timeZone }] = [useTime(), useMe().healthService];
  const active = chart.orders.filter((order) => isActive(order, now, timeZone));
  return (
    <div className="chart-sections">
      <Section title="Active orders" isEmpty={active.length === 0}>
        {active.map((order) => (
          <Order key={order.orderKey} order={order} />
        ))}
      </Section>
      <Results results={chart.results} />
      <Cultures cultures={chart.cultures} />
      <Doses chart={chart} />
      <Stays chart={chart} />
    </div>
  );
}
