import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Knowledge } from '#formulary/domain';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { HOUR_MS, addToDay, dayOf, startOfDay, type Instant } from '#kernel';
import { Signals } from '#platform/database';
import type { Reads } from '#platform/projector';
import { Turns } from '#platform/time';
import { Places, WallClock, remembering, type Facts, type Placing, type Setting } from '#reports/domain';
import { ChartLedger } from './chart-ledger.js';
import { FactLedger } from './fact-ledger.js';

const IDLE_MS = 6 * HOUR_MS;

/** Everything counted for one health service, under one formulary and time zone. */
export class Ledger implements Placing {
  readonly clock: WallClock;
  private readonly places = new Places();
  private readonly turns = new Turns();
  private readonly chartLedger = new ChartLedger();
  private readonly factLedgers: { [Kind in keyof Facts]?: FactLedger<Kind> } = {};

  constructor(
    readonly knowledge: Knowledge,
    readonly timeZone: string,
  ) {
    this.clock = new WallClock(timeZone);
  }

  readonly placeOf: Placing['placeOf'] = (given) => this.places.of(given);

  readonly drugName = remembering((text: string) => {
    const [drug, other] = this.knowledge.matcher.match(text, null).drugs;
    return drug && !other ? drug.name : text.toLowerCase();
  });

  settingAt(now: Instant): Setting {
    const { knowledge, timeZone, clock, places } = this;
    const tomorrow = addToDay(dayOf(now, timeZone), { days: 1 });
    return { knowledge, timeZone, clock, places, endOfTodayMs: Date.parse(startOfDay(tomorrow, timeZone)) - 1 };
  }

  charts(reads: Reads, now: Instant): Promise<ChartLedger> {
    return this.turns.take('charts', async () => {
      await this.chartLedger.refresh(reads, this.settingAt(now));
      return this.chartLedger;
    });
  }

  facts<Kind extends keyof Facts>(reads: Reads, kind: Kind): Promise<readonly Facts[Kind][]> {
    const ledgers: { [Each in Kind]?: FactLedger<Each> } = this.factLedgers;
    const ledger = ledgers[kind] ?? new FactLedger(kind);
    ledgers[kind] = ledger;
    return this.turns.take(kind, () => ledger.refresh(reads, this));
  }
}

/**
 * Drugs are matched, stays joined and wards worked out by the code that the lists use, so reports count in memory and
 * not in SQL. A ledger is only a cache of the read models: each report first brings it up to date.
 */
@Injectable()
export class Ledgers {
  private readonly ledgers = new LRUCache<string, Ledger>({
    max: 50,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(signals: Signals) {
    // A rebuild changes rows that a ledger has already counted.
    signals.on('rebuilt', () => this.ledgers.clear());
  }

  async of(reads: Reads): Promise<Ledger> {
    const [knowledge, { timeZone }] = await Promise.all([knowledgeOf(reads), settingsOf(reads)]);
    const held = this.ledgers.get(reads.healthServiceId);
    if (held?.knowledge === knowledge && held.timeZone === timeZone) return held;
    const ledger = new Ledger(knowledge, timeZone);
    this.ledgers.set(reads.healthServiceId, ledger);
    return ledger;
  }
}
