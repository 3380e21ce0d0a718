import { Link } from 'react-router';
import { listSavedReports, runCustomReport, type SavedRow } from '#reports/contract';
import { formatScope, periodOf } from '#reports/domain';
import { useCall } from '../../shared/api/use-call';
import { Empty, Loaded } from '../../shared/states';
import { useTime } from '../../shared/time';
import { DrillPanel } from '../drill-panel';
import { HeadlineCard } from '../headline-card';
import { SectionCard } from '../section-card';
import { DrillScope } from '../use-drill';
import { useReport } from '../use-report';
import '../reports.css';

export function Dashboard() {
  return (
    <>
      <Loaded call={useCall(listSavedReports, {})}>
        {({ reports }) => {
          const pinned = reports.filter(({ isPinned }) => isPinned);
          if (pinned.length > 0)
            return (
              <div className="report-sections">
                {pinned.map((saved) => (
                  <Pinned key={saved.id} saved={saved} />
                ))}
              </div>
            );
          return (
            <Empty title="Nothing is pinned">
              Save a report in the <Link to="/CustomReportGenerator">custom report generator</Link>, and pin it.
            </Empty>
          );
        }}
      </Loaded>
      <DrillPanel />
    </>
  );
}

function Pinned({ saved }: { saved: SavedRow }) {
  const { id, view, filters } = saved;
  const scope = { ...filters, ...periodOf(saved, useTime().today) };
  const { call } = useReport(useCall(runCustomReport, { ...scope, view }));
  return (
    <section className="stack tight">
      <h2>
        <Link to={`/CustomReportGenerator?saved=${id}`}>{view.title}</Link>
      </h2>
      <Loaded call={call}>
        {(report) => (
          <DrillScope value={scope}>
            <p className="muted">{formatScope(report)}</p>
            <ul className="plain-list headlines">
              {report.headlines.map((headline) => (
                <HeadlineCard key={headline.measure.id} headline={headline} />
              ))}
            </ul>
            {report.sections.map((section) => (
              <SectionCard key={section.title} section={section} />
            ))}
          </DrillScope>
        )}
      </Loaded>
    </section>
  );
}
