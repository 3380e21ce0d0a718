import { PICTURE_DAYS, type StayPicture } from '#stewardship/contract';
import { ChartFrame } from '../../shared/charts/chart-frame';
import { Loading } from '../../shared/states';
import { useTime } from '../../shared/time';
import { CoverGrid } from './cover-grid';
import { happeningsIn } from './happenings';
import { StayDrawing } from './stay-drawing';
import './stay.css';

function Picture({ picture }: { picture: StayPicture }) {
  const time = useTime();
  const rows = happeningsIn(picture).map(({ lane, text, ...when }) => [time.clinical(when), lane, text]);
  if (rows.length === 0) return <p className="muted">No drug, result or culture is charted for this stay.</p>;
  return (
    <>
      <ChartFrame
        title={picture.isCut ? `The last ${PICTURE_DAYS} days` : 'This stay'}
        table={{ headers: ['Time', 'What', 'Detail'], rows }}
        patientIds={[picture.patientId]}
      >
        {(widthPx) => <StayDrawing picture={picture} widthPx={widthPx} />}
      </ChartFrame>
      <CoverGrid grid={picture.grid} />
    </>
  );
}

/** A stay in one picture, and under it the organisms against the drugs. */
export function StayPanel({ picture, error }: { picture: StayPicture | undefined; error: Error | null }) {
  return (
    <section className="stay-picture stack" aria-label="Picture of the stay">
      {error && (
        <p role="status">
          The picture {picture ? 'may be out of date' : 'could not be loaded'}. {error.message}
        </p>
      )}
      {picture ? <Picture picture={picture} /> : !error && <Loading />}
    </section>
  );
}
