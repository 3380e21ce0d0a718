import type { Patch } from '#kernel';
import type { ListRow } from '#stewardship/contract';
import type { Tally } from './tally.js';

interface Awaited {
  readonly list: string;
  readonly note: string;
  readonly sentMs: number;
  readonly lacking: Set<object>;
}

const shows = ({ handover, interventions }: ListRow, note: string) =>
  handover?.note === note || interventions.some((each) => each.note === note);

/** One health service as its users see it: who is on each ward list, and which changes have yet to reach whom. */
export class Service {
  private readonly lists = new Map<string, { watchers: Set<object>; numbers: Map<string, string> }>();
  private readonly awaited = new Map<string, Awaited>();

  constructor(
    readonly id: string,
    readonly tally: Tally,
  ) {}

  enter(list: string, watcher: object, rows: readonly ListRow[]): void {
    const { watchers = new Set<object>() } = this.lists.get(list) ?? {};
    const numbers = new Map(rows.map(({ id, patientNumber }) => [id, patientNumber]));
    this.lists.set(list, { watchers: watchers.add(watcher), numbers });
  }

  /** Without those whose last change is still on its way. */
  patientsOn(list: string): { id: string; number: string }[] {
    const all = [...(this.lists.get(list)?.numbers ?? [])];
    return all.flatMap(([id, number]) => (this.awaited.has(id) ? [] : [{ id, number }]));
  }

  /** Starts the clock, which stops when the last watcher of the list has the patient's row with this note. */
  expect(list: string, patientId: string, note: string): void {
    const lacking = new Set(this.lists.get(list)?.watchers);
    this.awaited.set(patientId, { list, note, lacking, sentMs: performance.now() });
  }

  hear(watcher: object, { list, changed, removed }: Patch<ListRow>): void {
    const numbers = this.lists.get(list)?.numbers;
    if (!numbers) return;
    for (const { id, patientNumber } of changed) numbers.set(id, patientNumber);
    for (const id of removed) numbers.delete(id);

    for (const [id, awaited] of this.awaited) {
      // A result from the feed may take the patient off the list first.
      const hasArrived = removed.includes(id) || changed.some((row) => row.id === id && shows(row, awaited.note));
      if (awaited.list !== list || !hasArrived) continue;
      awaited.lacking.delete(watcher);
      if (awaited.lacking.size > 0) continue;
      this.tally.times.live.push(performance.now() - awaited.sentMs);
      this.awaited.delete(id);
    }
  }

  giveUp(): void {
    for (const { list } of this.awaited.values()) this.tally.fail(`A change never reached a watcher of ${list}.`);
  }
}
