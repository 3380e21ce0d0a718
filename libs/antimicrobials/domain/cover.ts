import { coverEvents, type Measured } from '#antimicrobials/contract';
import { BODY_SITES } from '#formulary/contract';
import type { Knowledge } from '#formulary/domain';
import { formatNumber, stream, unique, type Instant } from '#kernel';

/** These are treated for one organism, so the mix of isolates at their site says nothing. */
const DIRECTED = ['candidaemia', 'C. difficile infection', 'pneumocystis pneumonia', 'tuberculosis'];

/** The syndrome whose isolates an indication is set against, and the regimen's antimicrobials. Undefined if there are none. */
export function empiricCase(
  indication: string,
  drugs: readonly string[],
  { syndromes, organisms, matcher }: Knowledge,
) {
  const syndrome = syndromes.read(indication).find(({ bodySite, kind }) => bodySite && kind !== 'notInfection');
  const names = unique(
    drugs
      .flatMap((text) => matcher.drugsNamedIn(text))
      .flatMap(({ name, drugClass }) => (drugClass === 'antimicrobial' ? name : [])),
  );
  const isDirected = DIRECTED.includes(syndrome?.name ?? '') || organisms.mentionedIn(indication).length > 0;
  if (!syndrome?.bodySite || isDirected || names.length === 0) return undefined;
  return { syndrome: syndrome.name, site: BODY_SITES[syndrome.bodySite], regimen: names.join(' + ') };
}

/** Our own conventions. */
export const WATCH = { everyDays: 30, fallPoints: 10 };

interface Watch {
  readonly baselines: readonly Measured[];
  readonly measuredAt: Instant | null;
}

/** A health service has one. */
export const coverWatchStream = stream({
  kind: 'cover-watch',
  noun: "watch on the pathways' cover",
  events: coverEvents,
  beginsWith: 'CoverWatchBegun',
  begin: (): Watch => ({ baselines: [], measuredAt: null }),
  evolve: (_, { data, recordedAt }): Watch => ({ baselines: data.baselines, measuredAt: recordedAt }),
  describe: ({ type }) =>
    type === 'CoverMeasured' ? "measured the pathways' cover" : "began to watch the pathways' cover",
});

const isSame = (a: Measured, b: Measured) => a.pathwayId === b.pathwayId && a.regimen === b.regimen;

/** A baseline is the best figure since the owner was last told, so that a slow slide adds up, and is told of once. */
export function compareCover(baselines: readonly Measured[], now: readonly Measured[]) {
  const compared = now.map((each) => {
    const was = baselines.find((other) => isSame(each, other))?.percent ?? each.percent;
    return { each, was, hasFallen: was - each.percent >= WATCH.fallPoints };
  });
  return {
    baselines: compared.map(({ each, was, hasFallen }) =>
      hasFallen ? each : { ...each, percent: Math.max(was, each.percent) },
    ),
    falls: compared.flatMap(({ each, was, hasFallen }) =>
      hasFallen
        ? {
            pathwayId: each.pathwayId,
            words: `${each.regimen} from ${formatNumber(was)}% to ${formatNumber(each.percent)}%`,
          }
        : [],
    ),
  };
}
