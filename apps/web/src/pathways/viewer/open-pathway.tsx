import { Button, Callout } from '@blueprintjs/core';
import { PrintIcon } from '@blueprintjs/icons';
import { getPathwayVersion, printPathway, type PublishedPathway } from '#pathways/contract';
import { useCall } from '../../shared/api/use-call';
import { useDownload } from '../../shared/api/use-download';
import { Failure } from '../../shared/failure';
import { Loaded } from '../../shared/states';
import { useTime } from '../../shared/time';
import { ReviewDate } from '../standing';
import { Consultation } from './consultation';
import { useRoute } from './use-route';

export function OpenPathway({ pathway: { id, number: live, reviewDue } }: { pathway: PublishedPathway }) {
  const [route, time, pdf] = [useRoute(live), useTime(), useDownload(printPathway)];
  const { number } = route;
  return (
    <Loaded call={useCall(getPathwayVersion, { id, number })}>
      {(version) => (
        <div className="stack narrow">
          {number !== live && (
            <Callout intent="danger" role="alert">
              Another version has replaced this one. <Button text="Start again with it" onClick={route.restart} />
            </Callout>
          )}
          <Consultation edition={version} published={{ pathwayId: id, number }} route={route} />
          <p className="muted">
            Version {number}, published {time.at(version.publishedAt)}. Review: <ReviewDate reviewDue={reviewDue} />.{' '}
            {version.details.sources}
          </p>
          <div className="no-print">
            <Button
              variant="outlined"
              icon={<PrintIcon />}
              text="Whole pathway as PDF"
              loading={pdf.isPending}
              onClick={() => pdf.save({ id, number })}
            />
          </div>
          <Failure error={pdf.error} />
        </div>
      )}
    </Loaded>
  );
}
