import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { batchesOf, notFound, unique, type LiveList } from '#kernel';
import { preparerOf } from '#platform/http';
import { Serves, type ListScope, type LiveSource } from '#platform/live';
import { Logger } from '#platform/logging';
import { Progress, type Change, type Reads } from '#platform/projector';
import { Clock, KeyedLock } from '#platform/time';
import { ALL_WARD_LISTS, type ListRow, type ProgrammeClass, type WardList } from '#stewardship/contract';
import { candidatesFor, type Wanted } from './cases.js';
import { asList, placeRows, type Placed } from './ward-lists.js';

type Answer = ReturnType<typeof asList>;

/** Past this many changed patients, as when history is loaded, it is quicker to read the inpatients afresh. */
const MOST_OUTDATED = 2000;

/** About 25 ms of work, which is as long as a change to the list need wait. */
const RENEWED_AT_ONCE = 16;

const PREPARERS = new Map(ALL_WARD_LISTS.map((list) => [list, preparerOf(list.call.output)]));

/** One programme's rows in one health service. */
class Programme {
  readonly rows = new Map<string, Placed>();
  /** Made from `rows`, and dropped whenever one of them is recomputed. */
  readonly answers = new Map<WardList, Answer>();
  /** Rules depend on the time, so the minute's tick makes every row due. */
  isDue = true;

  /** Without `patientIds`, every row is replaced. */
  replace(fresh: Iterable<Placed>, patientIds?: string[]): void {
    this.answers.clear();
    if (!patientIds) this.rows.clear();
    for (const id of patientIds ?? []) this.rows.delete(id);
    for (const placed of fresh) this.rows.set(placed.row.id, placed);
  }
}

interface Held {
  readonly programmes: Map<ProgrammeClass, Programme>;
  /** The programmes that were asked for since the last tick. The next one drops the others. */
  readonly wanted: Set<ProgrammeClass>;
  readonly outdated: Set<string>;
  /** For each merged record that has changed, the one whose row stands for it. */
  readonly survivors: Map<string, string>;
  /** The read models had reached at least this position when every row was read. */
  readonly position: bigint;
  readonly used: Set<string>;
  /** Read with each whole list and after each tick, and reused for single patients. */
  policy?: Wanted['policy'];
}

/**
 * The rows of the lists that are watched or were lately fetched. A change recomputes only its patients, whose charts are
 * read once for all the programmes.
 */
@Injectable()
@Serves(ALL_WARD_LISTS.map(({ live }) => live))
export class RowCache implements LiveSource<ListRow>, OnModuleInit, OnModuleDestroy {
  readonly changedBy: LiveSource['changedBy'] = {
    chart: 'patientIds',
    intervention: 'patientIds',
    approval: 'patientIds',
    ipu: 'patientIds',
    round: 'patientIds',
    'vte-assessment': 'patientIds',
    'pharmacy-task': 'patientIds',
    'stewardship-settings': 'all',
    'health-service': 'all',
    'reference-data': 'all',
  };

  private readonly held = new Map<string, Held>();
  private readonly lock = new KeyedLock();
  private ticks = 0;
  private subscriptions: (() => void)[] = [];

  constructor(
    private readonly progress: Progress,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.subscriptions = [
      this.progress.onChange((changes) => this.notice(changes)),
      this.clock.onTick(() => this.age()),
    ];
  }

  onModuleDestroy(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.held.clear();
  }

  rows(live: LiveList, { reads }: ListScope, patientIds?: string[]): Promise<ListRow[]> {
    const list = ALL_WARD_LISTS.find((candidate) => candidate.live === live);
    if (!list) throw notFound('list');
    return this.whenCurrent(list.drugClass, reads, !patientIds, ({ rows }, { survivors }) => {
      const ids = patientIds ? unique(patientIds.map((id) => survivors.get(id) ?? id)) : [...rows.keys()];
      return ids.flatMap((id) => rows.get(id) ?? []).flatMap(({ part, row }) => (part === list.part ? [row] : []));
    });
  }

  async renew(reads: Reads, rest: () => Promise<void>): Promise<void> {
    const { healthServiceId } = reads;
    const [held, ticks] = [this.held.get(healthServiceId), this.ticks];
    const due = new Map([...(held?.programmes ?? [])].filter(([, { isDue }]) => isDue));
    if (!held || due.size === 0) return;
    try {
      const candidates = await candidatesFor({ reads, now: this.clock.now(), drugClasses: [...due.keys()] });
      const listed = [...due.values()].flatMap(({ rows }) => [...rows.keys()]);
      for (const patientIds of batchesOf(unique([...candidates, ...listed]), RENEWED_AT_ONCE)) {
        // The rows may have been dropped, or read whole for a caller who could not wait.
        if (this.held.get(healthServiceId) !== held || ![...due.values()].some(({ isDue }) => isDue)) return;
        await this.lock.run(healthServiceId, () => this.recompute(held, due, reads, patientIds));
        await rest();
      }
      if (ticks === this.ticks) for (const programme of due.values()) programme.isDue = false;
    } catch {
      // The room reads its whole list next, and reports the failure if it lasts.
      this.held.delete(healthServiceId);
    }
  }

  rowsOf(drugClass: ProgrammeClass, reads: Reads): Promise<Placed[]> {
    this.dropIfBehind(reads);
    return this.whenCurrent(drugClass, reads, true, ({ rows }) => [...rows.values()]);
  }

  answerTo(list: WardList, reads: Reads): Promise<Answer> {
    this.dropIfBehind(reads);
    return this.whenCurrent(list.drugClass, reads, true, ({ rows, answers }) => {
      const answer = answers.get(list) ?? PREPARERS.get(list)?.(asList(rows.values(), list.part));
      if (!answer) throw notFound('list');
      answers.set(list, answer);
      return answer;
    });
  }

  /** A call must show its caller's own change, even one whose announcement is still on its way. A room can wait for it. */
  private dropIfBehind({ healthServiceId }: Reads): void {
    const held = this.held.get(healthServiceId);
    if (held && !this.progress.hasAnnouncedAllSince(held.position)) this.held.delete(healthServiceId);
  }

  private whenCurrent<Result>(
    drugClass: ProgrammeClass,
    reads: Reads,
    isWhole: boolean,
    use: (programme: Programme, held: Held) => Result,
  ): Promise<Result> {
    const { healthServiceId } = reads;
    return this.lock.run(healthServiceId, async () => {
      const held = this.held.get(healthServiceId) ?? this.emptyHold();
      // Before reading, so that a change announced meanwhile is not lost.
      this.held.set(healthServiceId, held);
      held.wanted.add(drugClass);
      const known = held.programmes.get(drugClass);
      const programme = known ?? new Programme();
      held.programmes.set(drugClass, programme);

      const isRenewed = !known || (isWhole && known.isDue);
      const due = [...held.programmes].filter(([, { isDue }]) => isRenewed && isDue);
      const others = [...held.programmes].filter(([, { isDue }]) => !isRenewed || !isDue);
      const patientIds = [...held.outdated];
      held.outdated.clear();
      for (const [, each] of due) each.isDue = false;
      try {
        if (patientIds.length > 0) await this.recompute(held, new Map(others), reads, patientIds);
        if (due.length > 0) await this.recompute(held, new Map(due), reads);
      } catch (error) {
        this.held.delete(healthServiceId);
        throw error;
      }
      for (const name of reads.used) held.used.add(name);
      for (const name of held.used) reads.used.add(name);
      return use(programme, held);
    });
  }

  private async recompute(held: Held, programmes: Held['programmes'], reads: Reads, patientIds?: string[]) {
    const drugClasses = [...programmes.keys()];
    const wanted = { reads, drugClasses, patientIds, policy: patientIds && held.policy, now: this.clock.now() };
    const { placed, policy, faults, survivorOf } = await placeRows(wanted);
    for (const [id, error] of faults) this.logger.error("A patient's row could not be worked out", error, { id });
    held.policy = policy;
    for (const [drugClass, programme] of programmes) {
      programme.replace(
        placed.get(drugClass)?.values() ?? [],
        patientIds && [...patientIds, ...patientIds.map(survivorOf)],
      );
    }
    for (const id of patientIds ?? []) {
      if (survivorOf(id) === id) held.survivors.delete(id);
      else held.survivors.set(id, survivorOf(id));
    }
  }

  private emptyHold(): Held {
    return {
      programmes: new Map(),
      wanted: new Set(),
      outdated: new Set(),
      survivors: new Map(),
      position: this.progress.reached,
      used: new Set(),
    };
  }

  private age(): void {
    this.ticks++;
    for (const [healthServiceId, held] of this.held) {
      const { programmes, wanted } = held;
      held.policy = undefined;
      for (const [drugClass, programme] of programmes) {
        if (wanted.has(drugClass)) programme.isDue = true;
        else programmes.delete(drugClass);
      }
      wanted.clear();
      if (programmes.size === 0) this.held.delete(healthServiceId);
    }
  }

  private notice(changes: Change[] | undefined): void {
    if (!changes) return this.held.clear();
    for (const { healthServiceId, streamKind, patientIds } of changes) {
      const reach = this.changedBy[streamKind];
      if (!reach) continue;
      const outdated = this.held.get(healthServiceId)?.outdated;
      for (const id of patientIds) outdated?.add(id);
      if (reach === 'all' || (outdated?.size ?? 0) > MOST_OUTDATED) this.held.delete(healthServiceId);
    }
  }
}
