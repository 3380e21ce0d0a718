import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Progress, type Change, type Reads } from '#platform/projector';
import { Clock, Turns } from '#platform/time';
import type { ProgrammeClass } from '#stewardship/contract';
import { ROWS_CHANGED_BY, placeRows, type Placed } from './ward-lists.js';

interface Held {
  readonly healthServiceId: string;
  readonly rows: Map<string, Placed>;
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
            outdated: new Set<string>(),
            position: this.progress.reached,
            used: reads.used,
          };
      // Before reading, so that a change announced meanwhile is not lost.
      this.held.set(key, held);
      const patientIds = isKept ? [...held.outdated] : undefined;
      held.outdated.clear();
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
      return [...held.rows.values()];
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
