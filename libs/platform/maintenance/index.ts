import { CHAIN, checkChain, exportCheckpoints, type ChainParts, type SignedCheckpoint } from '#platform/chain';
import { readBetween } from '#platform/event-log';
import {
  compareWithFreshFold,
  outdatedAmong,
  readCheckpoints,
  rebuild,
  reopenRecords,
  type ProjectorParts,
  type ReadModels,
} from '#platform/projector';
import { Refusal, formatNumber, plural } from '#kernel';

export interface FollowerState {
  readonly name: string;
  readonly kind: 'read model' | 'reaction' | 'chain' | 'derived table';
  /** How long ago the first event that it lacks was recorded. */
  readonly lagSeconds: number;
  readonly failure: string | null;
  /** This release added or changed it, and its rebuild has yet to finish. */
  readonly isUpgrading: boolean;
}

type OnProgress = (step: string) => void;

/** Work on the installation as a whole, for the command line and for super admins. */
export class Maintenance {
  constructor(private readonly parts: ProjectorParts & ChainParts & { readModels: ReadModels }) {}

  async followers(): Promise<FollowerState[]> {
    const { database, log, catalogue } = this.parts;
    const checkpoints = await readCheckpoints(database.pool);
    const head = await log.head();
    const kinds = [
      ...catalogue.followers.map(({ name, kind }) => ({
        name,
        kind: kind === 'reaction' ? kind : ('read model' as const),
      })),
      { name: CHAIN, kind: 'chain' as const },
    ];
    const upgrading = outdatedAmong(catalogue.projections, checkpoints).map(({ name }) => name);
    const lags = new Map<bigint, number>();
    const states: FollowerState[] = [];
    for (const { name, kind } of kinds) {
      const { position = head, failure = null } = checkpoints.get(name) ?? {};
      const lagSeconds = lags.get(position) ?? (await this.secondsSinceFirstAfter(position, head));
      lags.set(position, lagSeconds);
      states.push({ name, kind, lagSeconds, failure, isUpgrading: upgrading.includes(name) });
    }
    for (const check of catalogue.failureChecks) {
      const found = await check(database);
      if (found) states.push({ ...found, kind: 'derived table', lagSeconds: 0, isUpgrading: false });
    }
    return states;
  }

  /** All of them, if none is named. */
  async rebuild(names: readonly string[], onProgress?: OnProgress): Promise<string> {
    const chosen = this.projectionsNamed(names);
    const events = await rebuild(this.parts, chosen, {
      onProgress: (count) => onProgress?.(`Folded ${plural(count, 'event')}`),
    });
    return `Rebuilt ${plural(chosen.length, 'read model')} from ${plural(events, 'event')}.`;
  }

  projectionsNamed(names: readonly string[]) {
    const all = this.parts.catalogue.projections;
    const known = all.map(({ name }) => name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown)
      throw new Refusal('NO_SUCH_PROJECTION', `There is no projection "${unknown}". Choose from ${known.join(', ')}.`);
    return all.filter(({ name }) => names.length === 0 || names.includes(name));
  }

  /** `kept` are checkpoints that were kept elsewhere. Read models are not compared with a log that is not intact. */
  async verify(
    kept: readonly SignedCheckpoint[] = [],
    onProgress?: OnProgress,
  ): Promise<{ isSound: boolean; findings: string[] }> {
    const chain = await checkChain(this.parts, {
      kept,
      onProgress: (count) => count % 1000 === 0 && onProgress?.(`Checked ${formatNumber(count)} events`),
    });
    if (chain.fault) return { isSound: false, findings: [chain.fault] };

    const faults = await compareWithFreshFold(this.parts, (count) => onProgress?.(`Folded ${plural(count, 'event')}`));
    for (const compare of this.parts.catalogue.comparisons) faults.push(...(await compare(this.parts)));
    const upgrading = (await this.followers()).filter(({ isUpgrading }) => isUpgrading).map(({ name }) => name);
    const allEqual =
      upgrading.length > 0
        ? `Not compared, until a worker has rebuilt them for this release: ${upgrading.join(', ')}. Every other read model equals a fresh fold.`
        : 'Every read model equals a fresh fold.';
    const unchained =
      chain.unchained > 0 ? ` The chain had yet to take in ${plural(chain.unchained, 'newer event')}.` : '';
    return {
      isSound: faults.length === 0,
      findings: [
        `The log is intact: ${plural(chain.intact, 'event')} and ${plural(chain.checkpoints, 'signed checkpoint')} agree.${unchained}`,
        ...(faults.length > 0 ? faults : [allEqual]),
      ],
    };
  }

  exportCheckpoints(): Promise<string> {
    return exportCheckpoints(this.parts);
  }

  reopenRecords(streams: readonly { kind: string; id: string }[]): Promise<void> {
    return reopenRecords(this.parts, streams);
  }

  private async secondsSinceFirstAfter(position: bigint, head: bigint): Promise<number> {
    const { log, catalogue, clock } = this.parts;
    for await (const batch of readBetween(log, position, head, 1)) {
      const [event] = catalogue.count(batch, 0);
      if (event) return Math.max(0, Date.parse(clock.now()) - Date.parse(event.recordedAt)) / 1000;
    }
    return 0;
  }
}
