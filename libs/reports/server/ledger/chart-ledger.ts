import { setImmediate as breathe } from 'node:timers/promises';
import { ChartReads, birthDatesOf, chartsChangedSince, readAdministrations } from '#patients/server';
import { readCultures, readOrders, readStays, type Marks } from '#patients/server';
import type { Reads } from '#platform/projector';
import { countChart, type ChartRows, type CountedRows, type Setting } from '#reports/domain';

/** Few enough that counting them does not hold up a live list. */
const CHARTS_AT_ONCE = 200;

/** What every chart of one health service adds to the reports. Only the charts that change are counted again. */
export class ChartLedger {
  readonly charts = new Map<string, CountedRows>();
  survivors: ReadonlyMap<string, string> = new Map();
  private marks: Marks = {};
  private endOfTodayMs = 0;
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
      for (let at = 0; at < all.length; at += CHARTS_AT_ONCE)
        await this.count(reads, all.slice(at, at + CHARTS_AT_ONCE), setting);
      this.survivors = survivors;
    }
    [this.marks, this.endOfTodayMs] = [marks, setting.endOfTodayMs];
  }

  /** Each patient's rows stand together. */
  rowsOf<Kind extends keyof ChartRows>(kind: Kind): ChartRows[Kind] {
    if (!this.gathered.has(kind)) {
      const rows: unknown[] = [];
      for (const chart of this.charts.values()) for (const row of chart.rows[kind] ?? []) rows.push(row);
      this.gathered.set(kind, rows);
    }
    return this.gathered.get(kind) as ChartRows[Kind];
  }

  private async count(reads: Reads, ids: string[], setting: Setting): Promise<void> {
    const charts = await ChartReads.of(reads, ids);
    const [birthDates, stays, orders, administrations, cultures] = await Promise.all([
      birthDatesOf(reads, ids),
      readStays(charts),
      readOrders(charts),
      readAdministrations(charts),
      readCultures(charts),
    ]);
    await breathe();
    for (const patientId of ids) {
      const of = <Item>(part: Map<string, Item[]>) => part.get(patientId) ?? [];
      const parts = {
        stays: of(stays),
        orders: of(orders),
        administrations: of(administrations),
        cultures: of(cultures),
      };
      if (charts.survivorOf(patientId) !== patientId) this.charts.delete(patientId);
      else
        this.charts.set(
          patientId,
          countChart({ patientId, birthDate: birthDates.get(patientId) ?? null, ...parts }, setting),
        );
    }
    this.gathered.clear();
  }
}
