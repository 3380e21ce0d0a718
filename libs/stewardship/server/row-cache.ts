import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { notFound } from '#kernel';
import { preparerOf } from '#platform/http';
import { Progress, type Change, type Reads } from '#platform/projector';
import { Clock, Turns } from '#platform/time';
import { ALL_WARD_LISTS, type ProgrammeClass, type WardList } from '#stewardship/contract';
import { ROWS_CHANGED_BY, asList, placeRows, type Placed } from './ward-lists.js';

type Answer = ReturnType<typeof asList>;

const PREPARERS = new Map(ALL_WARD_LISTS.map((list) => [list, preparerOf(list.call.output)]));

interface Held {
  readonly healthServiceId: string;
  readonly rows: Map<string, Placed>;
  /** Made from `rows`, and dropped whenever one of them is recomputed. */
  readonly answers: Map<WardList, Answer>;
  readonly outdated: Set<string>;
  /** The read models had reached at least this position when every row was read. */
  readonly position: bigint;
  readonly used: Set<string>;
}

/** The rows that calls have lately asked for, until the minute's tick. A change recomputes only its patients. */
@Injectable()
export class RowCache implements OnModuleInit, OnModuleDestroy {
  private readonly held = new Map<string, Held>();
  private readonly turns = new Turns();
  private subscriptions: (() => void)[] = [];

  constructor(
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.subscriptions = [
      this.progress.onChange((changes) => this.notice(changes)),
      this.clock.onTick(() => this.held.clear()),
    ];
  }

  onModuleDestroy(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  rowsOf(drugClass: ProgrammeClass, reads: Reads): Promise<Placed[]> {
    return this.whenCurrent(drugClass, reads, ({ rows }) => [...rows.values()]);
  }

  answerTo(list: WardList, reads: Reads): Promise<Answer> {
    return this.whenCurrent(list.drugClass, reads, ({ rows, answers }) => {
      const answer = answers.get(list) ?? PREPARERS.get(list)?.(asList(rows.values(), list.part));
      if (!answer) throw notFound('list');
      answers.set(list, answer);
      return answer;
    });
  }

  private whenCurrent<Result>(drugClass: ProgrammeClass, reads: Reads, use: (held: Held) => Result): Promise<Result> {
    const { healthServiceId } = reads;
    const key = `${healthServiceId} ${drugClass}`;
    return this.turns.take(key, async () => {
      const kept = this.held.get(key);
      const isKept = kept !== undefined && this.progress.hasToldAllSince(kept.position);
      const held = isKept
        ? kept
        : {
            healthServiceId,
            rows: new Map<string, Placed>(),
            answers: new Map<WardList, Answer>(),
            outdated: new Set<string>(),
            position: this.progress.reached,
            used: reads.used,
          };
      // Before reading, so that a change announced meanwhile is not lost.
      this.held.set(key, held);
      const patientIds = isKept ? [...held.outdated] : undefined;
      held.outdated.clear();
      if (patientIds?.length !== 0) held.answers.clear();
      try {
        const fresh =
          patientIds?.length === 0 ? [] : await placeRows({ reads, drugClass, patientIds, now: this.clock.now() });
        for (const id of patientIds ?? []) held.rows.delete(id);
        for (const placed of fresh) held.rows.set(placed.row.id, placed);
      } catch (error) {
        this.held.delete(key);
        throw error;
      }
      for (const name of held.used) reads.used.add(name);
      return use(held);
    });
  }

  private notice(changes: Change[] | undefined): void {
    if (!changes) return this.held.clear();
    for (const { healthServiceId, streamKind, patientIds } of changes) {
      const reach = ROWS_CHANGED_BY[streamKind];
      for (const [key, held] of reach ? this.held : []) {
        if (held.healthServiceId !== healthServiceId) continue;
        if (reach === 'all' || !patientIds) this.held.delete(key);
        else for (const id of patientIds) held.outdated.add(id);
      }
    }
  }
}
