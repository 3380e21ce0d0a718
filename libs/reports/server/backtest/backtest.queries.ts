import { QueryHandler } from '@nestjs/cqrs';
import { groupBy } from '#kernel';
import { ChartReads, withBanners } from '#patients/server';
import { queryFor, type CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import { PATIENTS_PER_PAGE, getBacktest, listBacktestPatients } from '#reports/contract';
import { backtestStream, firstSeen, patientsWith, resultOf, type Sighting } from '#reports/domain';
import type { Flag } from '#stewardship/contract';
import { requireTeam } from '#stewardship/domain';
import { PastLists } from './past-lists.js';
import { BacktestRuns } from './runs.js';

async function open(streams: Streams, runs: BacktestRuns, id: string, context: CallContext) {
  const { state: backtest } = await streams.read(backtestStream, id, context);
  requireTeam(backtest.drugClass, context.actor);
  return { backtest, ...(await runs.read(id, context)) };
}

export class GetBacktest extends queryFor(getBacktest) {}

@QueryHandler(GetBacktest)
export class GetBacktestHandler {
  constructor(
    private readonly streams: Streams,
    private readonly runs: BacktestRuns,
  ) {}

  async execute({ input, context }: GetBacktest) {
    const { backtest, daysDone, tally } = await open(this.streams, this.runs, input.id, context);
    return { days: backtest.days, daysDone, result: tally && resultOf(tally) };
  }
}

export class ListBacktestPatients extends queryFor(listBacktestPatients) {}

/** A flag's evidence is personal, so it is not kept: the patient is replayed on the day that it was first seen. */
@QueryHandler(ListBacktestPatients)
export class ListBacktestPatientsHandler {
  constructor(
    private readonly streams: Streams,
    private readonly runs: BacktestRuns,
    private readonly lists: PastLists,
  ) {}

  async execute({ input: { id, effect, page }, context }: ListBacktestPatients) {
    const { backtest, tally } = await open(this.streams, this.runs, id, context);
    const all = tally ? patientsWith(effect, tally) : [];
    const shown = all.slice(page * PATIENTS_PER_PAGE, (page + 1) * PATIENTS_PER_PAGE);
    const charts = await ChartReads.of(
      context.reads,
      shown.map(({ patientId }) => patientId),
    );
    const [replay, flags] = [this.lists.of(backtest, context.reads), new Map<Sighting, Flag>()];
    const side = effect === 'gained' || effect === 'sooner' ? 'with' : 'without';
    for (const [at, own] of groupBy(shown, firstSeen)) {
      await replay(
        at,
        ({ patient }, sides) => {
          const sighting = own.find(({ patientId }) => charts.survivorOf(patientId) === charts.survivorOf(patient.id));
          const flag = sides[side]?.find(({ rule, drug }) => rule === sighting?.rule && drug === sighting.drug);
          if (sighting && flag) flags.set(sighting, flag);
        },
        own.flatMap(({ patientId }) => charts.idsOf(patientId)),
      );
    }
    const rows = shown.map((sighting) => ({
      patientId: sighting.patientId,
      flag: flags.get(sighting)?.title ?? sighting.rule,
      evidence: flags.get(sighting)?.evidence ?? 'The evidence can no longer be read.',
      firstWith: sighting.with ?? null,
      firstWithout: sighting.without ?? null,
      interventionAt: sighting.interventionAt ?? null,
    }));
    return { total: all.length, rows: await withBanners(context.reads, rows) };
  }
}
