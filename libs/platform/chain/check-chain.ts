import { formatNumber, groupBy } from '#kernel';
import { readAll, type StoredEvent } from '#platform/event-log';
import { NO_DIGEST, nextDigest } from './chain.js';
import type { ChainParts } from './parts.js';
import { signatureCheck, storedCheckpoints, type SignedCheckpoint } from './signed-checkpoints.js';

const PAGE = 5000;

interface Link {
  readonly ordinal: number;
  readonly id: string;
  readonly stream: string;
  readonly revision: number;
  readonly digest: Buffer;
}

export interface ChainCheck {
  /** How many events agree with the chain, from the first on. */
  readonly intact: number;
  /** Those at the end that no worker has chained yet. */
  readonly unchained: number;
  readonly checkpoints: number;
  /** The first thing that is wrong. */
  readonly fault: string | null;
}

const nameOf = (ordinal: number, { id, stream, revision }: Omit<Link, 'ordinal' | 'digest'>) =>
  `Event ${formatNumber(ordinal)} (${id}, revision ${revision} of ${stream})`;

async function* linksUpTo({ database }: ChainParts, last: number): AsyncGenerator<Link, undefined> {
  for (let after = 0; after < last; after += PAGE) {
    const { rows } = await database.pool.query<Link>(
      `select ordinal, event_id as id, stream, revision, digest from event_chain
       where ordinal > $1 and ordinal <= $2 order by ordinal`,
      [after, Math.min(last, after + PAGE)],
    );
    yield* rows;
  }
}

/** Works the chain out again from the log, and holds it against the stored links and every signed checkpoint. */
export async function checkChain(
  parts: ChainParts,
  { kept = [], onProgress }: { kept?: readonly SignedCheckpoint[]; onProgress?: (events: number) => void } = {},
): Promise<ChainCheck> {
  // In this order, so that the chain holds every checkpoint and the log every link, however they grow meanwhile.
  const signed = [...(await storedCheckpoints(parts)), ...kept];
  const { rows } = await parts.database.pool.query<{ last: number | null }>(
    'select max(ordinal) as last from event_chain',
  );
  const links = linksUpTo(parts, rows[0]?.last ?? 0);
  const checkpoints = groupBy(signed, ({ ordinal }) => ordinal);

  let [intact, unchained, digest] = [0, 0, NO_DIGEST];
  const result = (fault: string | null): ChainCheck => ({ intact, unchained, checkpoints: checkpoints.size, fault });
  const isGenuine = signatureCheck(parts.keyring);
  const forged = signed.find((checkpoint) => !isGenuine(checkpoint));
  if (forged)
    return result(`The checkpoint at event ${formatNumber(forged.ordinal)} was not signed by this installation.`);

  for await (const event of readAll(parts.log)) {
    const ordinal = intact + unchained + 1;
    const { value: link } = await links.next();
    digest = nextDigest(parts.keyring, digest, event);
    if (link && link.ordinal !== ordinal) return result(`${nameOf(ordinal, event)} has lost its link in the chain.`);
    if (link && !link.digest.equals(digest)) return result(await whatBecameOf(parts, link, event));
    const refuted = checkpoints.get(ordinal)?.find((checkpoint) => checkpoint.digest !== digest.toString('hex'));
    if (refuted) {
      return result(
        `The log up to event ${formatNumber(ordinal)} is not what was signed at ${refuted.signedAt}, and the chain was rewritten to hide it.`,
      );
    }
    if (link) intact++;
    else unchained++;
    onProgress?.(ordinal);
  }

  const { value: orphan } = await links.next();
  if (orphan) return result(`${nameOf(orphan.ordinal, orphan)} was removed.`);
  const beyond = signed.find(({ ordinal }) => ordinal > intact + unchained);
  return result(
    beyond
      ? `Event ${formatNumber(intact + unchained + 1)} and all after it were removed: ${formatNumber(beyond.ordinal)} were signed for at ${beyond.signedAt}.`
      : null,
  );
}

/** `event` stands in the log where the chain has `link`. */
async function whatBecameOf({ database, log }: ChainParts, link: Link, event: StoredEvent): Promise<string> {
  const isInItsPlace = event.id === link.id || (event.stream === link.stream && event.revision === link.revision);
  const isStillInLog = (await log.readStream(link.stream)).some(({ id }) => id === link.id);
  if (event.id === link.id || (isInItsPlace && !isStillInLog)) return `${nameOf(link.ordinal, link)} was changed.`;
  if (!isStillInLog) return `${nameOf(link.ordinal, link)} was removed.`;

  const { rows } = await database.pool.query<{ ordinal: number }>(
    'select ordinal from event_chain where event_id = $1',
    [event.id],
  );
  const [other] = rows;
  return other && other.ordinal > link.ordinal
    ? `${nameOf(link.ordinal, link)} was moved: event ${formatNumber(other.ordinal)} stands in its place.`
    : `${nameOf(link.ordinal, event)} was inserted.`;
}
