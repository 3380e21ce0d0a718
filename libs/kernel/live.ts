import type { z } from 'zod';
import type { Access } from './access.js';
import type { Problem } from './refusal.js';

export interface LiveRow {
  readonly id: string;
}

/** A list that browsers watch over Socket.IO. Each health service has its own room for it. */
export interface LiveList<Row extends LiveRow = LiveRow> {
  readonly name: string;
  readonly access: Exclude<Access, 'public'>;
  readonly row: z.ZodType<Row>;
  /** Each user has their own room, because the rows depend on who is asking. */
  readonly perUser?: boolean;
  /** The id of the patient that a row shows. It goes into the access record. */
  patientShown?(row: Row): string | undefined;
  /** For a feed that is watched unasked: opening it is not recorded unless it shows a patient. */
  readonly inBackground?: boolean;
}

export const liveList = <Row extends LiveRow>(list: LiveList<Row>) => list;

export interface Snapshot<Row extends LiveRow = LiveRow> {
  readonly sequence: number;
  readonly rows: Row[];
  readonly stale: boolean;
}

/** Follows the snapshot or patch with the sequence before its own. After a gap, watch again. */
export interface Patch<Row extends LiveRow = LiveRow> {
  readonly list: string;
  readonly sequence: number;
  readonly changed: Row[];
  readonly removed: string[];
  readonly stale: boolean;
}

export type WatchAnswer = Snapshot | { readonly problem: Problem };

export interface ClientMessages {
  watch(list: string, answer: (answer: WatchAnswer) => void): void;
  unwatch(list: string): void;
}

export interface ServerMessages {
  patch(patch: Patch): void;
  /** The user may no longer watch this list. */
  ended(list: string, problem: Problem): void;
}

export function applyPatch<Row extends LiveRow>(snapshot: Snapshot<Row>, patch: Patch<Row>): Snapshot<Row> {
  const rows = new Map(snapshot.rows.map((row) => [row.id, row]));
  for (const id of patch.removed) rows.delete(id);
  for (const row of patch.changed) rows.set(row.id, row);
  return { sequence: patch.sequence, stale: patch.stale, rows: [...rows.values()] };
}
