import { DiscoveryService } from '@nestjs/core';
import type { Instant, LiveList, LiveRow } from '#kernel';
import type { Reads } from '#platform/projector';

export interface ListScope {
  readonly reads: Reads;
  readonly now: Instant;
  /** Set for a list that is `perUser`. */
  readonly userId?: string;
}

/** Computes the rows of one or more live lists. */
export interface LiveSource<Row extends LiveRow = LiveRow> {
  /**
   * For each kind of stream that the rows are made from, which rows its events change: the one with the stream's id,
   * the one with its patient's id, those whose `patient` is that patient's banner, or possibly all.
   */
  readonly changedBy: Readonly<Partial<Record<string, 'streamIds' | 'patientIds' | 'banners' | 'all'>>>;

  /** For rows that other health services share: their changes reach this list too. */
  readonly hearsEveryService?: boolean;

  /** For a `perUser` list: whose each of these rows is. A change then reaches only that user's room. */
  ownersOf?(reads: Reads, ids: string[]): Promise<{ id: string; userId: string | null }[]>;

  /**
   * For a source that caches rows: works them out again before the minute's renewal reads them. It awaits `rest` after
   * each small part, and changes reach the list in between.
   */
  renew?(reads: Reads, rest: () => Promise<void>): Promise<void>;

  /** The list's rows, or only those of them that have these ids. */
  rows(list: LiveList<Row>, scope: ListScope, ids?: string[]): Promise<Row[]>;
}

/** Marks a provider as the `LiveSource` of these lists. */
export const Serves = DiscoveryService.createDecorator<readonly LiveList[]>();
