import { FEWEST_ISOLATES, getLocalCover } from '#antimicrobials/contract';
import { formatNumber, plural } from '#kernel';
import { useCall } from '../../../shared/api/use-call';

/** Nothing is shown until it is known, so a dose never waits for it. */
export function LocalCover({ indication, drugs }: { indication: string; drugs: readonly string[] }) {
  const cover = useCall(getLocalCover, { indication, regimen: drugs.join('+') }).data?.cover;
  if (!cover || cover.isolates === 0) return null;
  const { site, isolates, estimate } = cover;
  const which = `${plural(isolates, 'isolate')} from ${site} in the last year, at any age`;
  return (
    <p>
      <strong>Local cover:</strong>{' '}
      {estimate
        ? `about ${formatNumber(estimate.percent)}% (${formatNumber(estimate.lower)} to ${formatNumber(estimate.upper)}%) of ${which}.`
        : `not known. There were ${which}, and it takes ${FEWEST_ISOLATES}.`}
    </p>
  );
}
