import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { formatNumber } from '#kernel';
import { USE_SOURCES, type Report } from '#reports/contract';
import { formatPeriod, formatScope, measuresIn } from '#reports/domain';
import { Badge } from '../shared/badge';
import { PathwayGraph } from './charts/pathway-graph';
import { HeadlineCard } from './headline-card';
import { SectionCard } from './section-card';
import { DrillScope } from './use-drill';
import './reports.css';

interface Props {
  report: Report;
  isUpdating?: boolean;
  /** Stands under the headline figures. */
  children?: ReactNode;
}

export function ReportView({ report, isUpdating = false, children }: Props) {
  const { from, to, filters, source, headlines, sections, graph, notes, leftOut } = report;
  const isEmpty =
    headlines.length > 0 ? headlines.every(({ now }) => now.value === null && !now.withheld) : report.rows.length === 0;
  return (
    <DrillScope value={{ ...filters, from, to }}>
      <div className="report stack" aria-busy={isUpdating}>
        <p className="cluster" role="status">
          {isUpdating ? 'Counting…' : `${formatScope(report)}, compared with ${formatPeriod(report.before)}`}
          {source && !isEmpty && (
            <Badge tone={source === 'administrations' ? 'plain' : 'caution'}>
              {source === 'administrations' ? 'Counted' : 'Estimated'} from {USE_SOURCES[source].toLowerCase()}
            </Badge>
          )}
        </p>
        {report.caveats.map((caveat) => (
          <Callout key={caveat} intent="warning">
            {caveat}
          </Callout>
        ))}
        {isEmpty && (
          <Callout>
            There are no data for this period and these filters, which is not the same as none. Widen them, or check
            what has been uploaded or recorded.
          </Callout>
        )}
        <ul className="plain-list headlines" aria-label="Totals">
          {headlines.map((headline) => (
            <HeadlineCard key={headline.measure.id} headline={headline} />
          ))}
        </ul>
        {children}
        <div className="report-sections">
          {!isEmpty &&
            sections.map((section) => (
              <SectionCard key={section.title + section.measures.map(({ id }) => id).join()} section={section} />
            ))}
          {graph && <PathwayGraph graph={graph} mayDrill={sections[0]?.mayDrill ?? false} />}
        </div>
        <div className="report-sections">
          <section className="card stack">
            <h2>How this is counted</h2>
            <dl className="definitions">
              {measuresIn(report).map(({ id, label, how }) => (
                <div key={id}>
                  <dt>{label}</dt>
                  <dd>{how}</dd>
                </div>
              ))}
            </dl>
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
            <p>
              Days are the health service's own, and weeks start on Sunday. Whatever was entered in error or withdrawn
              counts nowhere.
            </p>
          </section>
          <section className="card stack">
            <h2>What was left out, and why</h2>
            {leftOut.length === 0 && <p>Nothing was left out.</p>}
            {leftOut.map(({ reason, count }) => (
              <p key={reason}>
                <strong>{formatNumber(count)}</strong> {reason.charAt(0).toLowerCase() + reason.slice(1)}.
              </p>
            ))}
          </section>
        </div>
      </div>
    </DrillScope>
  );
}
