import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MOST_STEPS, listSteps, replayList, replayRecord, replayStay } from '#audit/contract';
import { settingsOf } from '#health-services/server';
import { Refusal, formatInstant, notFound, type Instant } from '#kernel';
import { queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { eventIndex } from '#projections/audit';
import { ALL_WARD_LISTS } from '#stewardship/contract';
import { readStay, readWardList } from '#stewardship/server';
import { Entries } from './entries.js';
import { Moments } from './moments.js';
import { PastStates, linesOf } from './past-states.js';

const notAfter = (now: Instant, asked = now) => (asked < now ? asked : now);

/** The instant at which to replay lists, which need the health service to have begun. */
export async function withinHistory(reads: Reads, now: Instant, asked?: Instant) {
  const at = notAfter(now, asked);
  const { recordedAt: historyBeginsAt } = await reads
    .from(eventIndex)
    .select('recordedAt')
    .orderBy('ordinal')
    .limit(1)
    .executeTakeFirstOrThrow(() => notFound('history'));
  if (at >= historyBeginsAt) return { at, historyBeginsAt };
  const when = formatInstant(historyBeginsAt, (await settingsOf(reads)).timeZone);
  throw new Refusal('BEFORE_HISTORY', `This health service's history begins on ${when}. Choose a later time.`);
}

export class ListSteps extends queryFor(listSteps) {}

@QueryHandler(ListSteps)
export class ListStepsHandler implements IQueryHandler<ListSteps> {
  constructor(private readonly entries: Entries) {}

  async execute({ input, context: { reads } }: ListSteps) {
    const lines = await linesOf(reads, input);
    const found = await lines
      .orderBy('ordinal', 'desc')
      .limit(MOST_STEPS + 1)
      .execute();
    const steps = await this.entries.of(reads, found.slice(0, MOST_STEPS).reverse());
    return { steps, hasEarlier: found.length > MOST_STEPS };
  }
}

async function momentOf(input: { at?: Instant; ordinal?: number }, reads: Reads, now: Instant, moments: Moments) {
  const { recordedAt: at } = input.ordinal
    ? await reads
        .from(eventIndex)
        .select('recordedAt')
        .where('ordinal', '=', input.ordinal)
        .executeTakeFirstOrThrow(() => notFound('event'))
    : { recordedAt: notAfter(now, input.at) };
  return { at, ordinal: input.ordinal ?? (await moments.ordinalAt(reads, at)) };
}

export class ReplayRecord extends queryFor(replayRecord) {}

@QueryHandler(ReplayRecord)
export class ReplayRecordHandler implements IQueryHandler<ReplayRecord> {
  constructor(
    private readonly moments: Moments,
    private readonly states: PastStates,
  ) {}

  async execute({ input, context: { reads, now } }: ReplayRecord) {
    const { at, ordinal } = await momentOf(input, reads, now, this.moments);
    return { at, ordinal, ...(await this.states.of(reads, input, ordinal)) };
  }
}

export class ReplayList extends queryFor(replayList) {}

@QueryHandler(ReplayList)
export class ReplayListHandler implements IQueryHandler<ReplayList> {
  constructor(private readonly moments: Moments) {}

  async execute({ input, context: { reads, now } }: ReplayList) {
    const list = ALL_WARD_LISTS.find(({ live }) => live.name === input.name);
    if (!list) throw notFound('list');
    const { at, historyBeginsAt } = await withinHistory(reads, now, input.at);
    const ordinal = await this.moments.ordinalAt(reads, at);
    return { at, ordinal, historyBeginsAt, ...(await readWardList(list, { reads: reads.asOf(ordinal, at), now: at })) };
  }
}

export class ReplayStay extends queryFor(replayStay) {}

@QueryHandler(ReplayStay)
export class ReplayStayHandler implements IQueryHandler<ReplayStay> {
  constructor(private readonly moments: Moments) {}

  async execute({ input, context: { reads, now } }: ReplayStay) {
    const { at, ordinal } = await momentOf(input, reads, now, this.moments);
    await withinHistory(reads, now, at);
    const stay = await readStay({ reads: reads.asOf(ordinal, at), now: at, patientId: input.id });
    return stay.timelineFor(input.drugClass);
  }
}
