import { Button, Callout } from '@blueprintjs/core';
import { PrintIcon } from '@blueprintjs/icons';
import { useEffect, useEffectEvent } from 'react';
import { getPathwayVersion, listPublishedPathways, printPathway, type PublishedPathway } from '#pathways/contract';
import { useCall } from '../../shared/api/use-call';
import { useDownload } from '../../shared/api/use-download';
import { Failure } from '../../shared/failure';
import { Loaded } from '../../shared/states';
import { useTime } from '../../shared/time';
import { ReviewDate } from '../standing';
import { Consultation } from './consultation';
import { afterPaint, useRoute } from './use-route';

const RECHECK_MS = 15_000;

export function OpenPathway({ pathway: { id, number: live, reviewDue } }: { pathway: PublishedPathway }) {
  const [route, time, pdf] = [useRoute(live), useTime(), useDownload(printPathway)];
  const { number } = route;
  const withdrawn = number === live ? undefined : 'Doses are withheld, because this version is no longer in use.';
  // The live version is also asked for at each answer, so that a withdrawn one gives no dose on the next page.
  const { refetch } = useCall(listPublishedPathways, {}, { everyMs: RECHECK_MS });
  const recheck = useEffectEvent(refetch);
  const answered = route.optionIds.length;
  useEffect(() => {
    if (answered > 0) afterPaint(() => recheck());
  }, [answered]);
  return (
    <Loaded call={useCall(getPathwayVersion, { id, number })}>
      {(version) => (
        <div className="stack narrow">
          {number !== live && (
            <Callout intent="danger" role="alert">
              This version has been withdrawn, and gives no doses. In sepsis, do not delay the first dose.{' '}
              <Button text="Start again with the live version" onClick={route.restart} />
            </Callout>
          )}
          <Consultation edition={version} published={{ pathwayId: id, number }} route={route} withdrawn={withdrawn} />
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
