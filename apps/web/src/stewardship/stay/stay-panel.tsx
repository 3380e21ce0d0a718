import { TIMELINE_DAYS, type StayTimeline } from '#stewardship/contract';
import { ChartFrame } from '../../shared/charts/chart-frame';
import { Loading } from '../../shared/states';
import { useTime } from '../../shared/time';
import { CoverGrid } from './cover-grid';
import { happeningsIn } from './happenings';
import { StayDrawing } from './stay-drawing';
import './stay.css';

function Timeline({ timeline }: { timeline: StayTimeline }) {
  const time = useTime();
  const rows = happeningsIn(timeline).map(({ lane, text, ...when }) => [time.clinical(when), lane, text]);
  if (rows.length === 0) return <p className="muted">No drug, result or culture is charted for this stay.</p>;
  return (
    <>
      <ChartFrame
        title={timeline.isCut ? `The last ${TIMELINE_DAYS} days` : 'This stay'}
        table={{ headers: ['Time', 'What', 'Detail'], rows }}
        patientIds={[timeline.patientId]}
      >
        {(widthPx) => <StayDrawing timeline={timeline} widthPx={widthPx} />}
      </ChartFrame>
      <CoverGrid grid={timeline.grid} />
    </>
  );
}

/** A stay in one timeline, and under it the organisms against the drugs. */
export function StayPanel({ timeline, error }: { timeline: StayTimeline | undefined; error: Error | null }) {
  return (
    <section className="stay-timeline stack" aria-label="Picture of the stay">
      {error && (
        <p role="status">
          The picture {timeline ? 'may be out of date' : 'could not be loaded'}. {error.message}
        </p>
      )}
      {timeline ? <Timeline timeline={timeline} /> : !error && <Loading />}
    </section>
  );
}
