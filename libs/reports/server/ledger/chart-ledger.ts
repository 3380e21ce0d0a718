import { dequal } from 'dequal';
import { batchesOf, keysOf } from '#kernel';
import { ChartReads, birthDatesOf, chartsChangedSince, readAdministrations } from '#patients/server';
import { readCultures, readOrders, readStays, type Marks } from '#patients/server';
import type { Reads } from '#platform/projector';
import { breather, inParallel } from '#platform/time';
import { countChart, type ChartRows, type CountedRows, type Setting } from '#reports/domain';

/** Few enough that reading them does not hold up a live list. */
const CHARTS_AT_ONCE = 100;
const NOTHING = { stays: [], orders: [], administrations: [], cultures: [] };

/** Many times quicker than `flat`, but a call takes only so many arguments. */
const joined = (parts: (readonly unknown[])[]) => ([] as unknown[]).concat(...parts);

/** What every chart of one health service adds to the reports. Only the charts that change are counted again. */
export class ChartLedger {
  readonly charts = new Map<string, Omit<CountedRows, 'rows'>>();
  survivors: ReadonlyMap<string, string> = new Map();
  private marks: Marks = {};
  private endOfTodayMs = 0;
  private readonly byKind = new Map<keyof ChartRows, Map<string, readonly unknown[]>>();
  private readonly gathered = new Map<keyof ChartRows, unknown>();

  async refresh(reads: Reads, setting: Setting): Promise<void> {
    const { ids, marks } = await chartsChangedSince(reads, this.marks);
    if (setting.endOfTodayMs !== this.endOfTodayMs) {
      for (const [id, { changesWithTime }] of this.charts) if (changesWithTime) ids.add(id);
    }
    if (ids.size > 0) {
      // Both ends of a merge change, and both ends of one that was undone.
      const { survivors } = await ChartReads.of(reads);
      for (const id of [...ids]) for (const links of [this.survivors, survivors]) ids.add(links.get(id) ?? id);
      const all = [...ids];
      // Two at a time, so that Postgres reads some charts while others are counted.
      await inParallel(batchesOf(all, CHARTS_AT_ONCE), 2, (batch) => this.count(reads, batch, setting));
      this.survivors = survivors;
    }
    [this.marks, this.endOfTodayMs] = [marks, setting.endOfTodayMs];
  }

  /** Each patient's rows stand together. */
  rowsOf<Kind extends keyof ChartRows>(kind: Kind): ChartRows[Kind] {
    if (!this.gathered.has(kind)) {
      const parts = [...(this.byKind.get(kind)?.values() ?? [])];
      this.gathered.set(kind, joined(batchesOf(parts, 1000).map(joined)));
    }
    return this.gathered.get(kind) as ChartRows[Kind];
  }

  private async count(reads: Reads, ids: string[], setting: Setting): Promise<void> {
    const charts = await ChartReads.of(reads, ids);
    const [birthDates, stays, orders, administrations, cultures] = await Promise.all([
      birthDatesOf(charts, ids),
      readStays(charts),
      readOrders(charts),
      readAdministrations(charts),
      readCultures(charts),
    ]);
    const breathe = breather();
    for (const patientId of ids) {
      await breathe();
      const of = <Item>(part: Map<string, Item[]>) => part.get(patientId) ?? [];
      const parts = {
        stays: of(stays),
        orders: of(orders),
        administrations: of(administrations),
        cultures: of(cultures),
      };
      const isMerged = charts.survivorOf(patientId) !== patientId;
      const chart = { patientId, birthDate: birthDates.get(patientId) ?? null, ...(isMerged ? NOTHING : parts) };
      const { rows, spells, changesWithTime } = countChart(chart, setting);
      this.charts.set(patientId, { spells: spells.slice(), changesWithTime });
      for (const kind of keysOf(rows)) this.replace(kind, patientId, rows[kind]);
    }
  }

  private replace(kind: keyof ChartRows, patientId: string, rows: readonly unknown[]): void {
    const held = this.byKind.get(kind) ?? new Map<string, readonly unknown[]>();
    this.byKind.set(kind, held);
    // What has been worked out from all the rows of a kind lasts until one of them really changes.
    if (dequal(held.get(patientId), rows)) return;
    // A list that was built up has room for 17 rows or more. Its copy has none to spare.
    if (rows.length > 0) held.set(patientId, rows.slice());
    if (rows.length > 0 || held.delete(patientId)) this.gathered.delete(kind);
  }
}
