import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { labTest, type CarePlan } from '#care-plans/contract';
import { emptyPlan, planStream, usualSettings, type ChartNews } from '#care-plans/domain';
import { settingsOf } from '#health-services/server';
import { Accounts } from '#identity/server';
import { daysBefore, fold, notFound, type Context, type Instant, type Privilege } from '#kernel';
import { ChartReads, bannersOf, readResults, readStays } from '#patients/server';
import { anyOf, type Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { planRecords } from '#projections/care-plans';

/** A result that is older than this when it arrives is history, and sets off nothing. */
export const RESULT_FRESH_DAYS = 14;

export type ReadingContext = Context & { readonly reads: Reads };

export const planIdOf = (patientId: string) => uuidFrom(planStream.kind, patientId);

/** The records of this patient, merged ones included, that hold a plan. */
export async function planHoldersOf(reads: Reads, patientId: string): Promise<string[]> {
  const ids = (await ChartReads.of(reads, [patientId])).idsOf(patientId);
  const plans = await reads
    .from(planRecords)
    .select('state')
    .where('patientId', '=', anyOf(ids))
    .orderBy('id')
    .execute();
  return plans.map(({ state }) => state.patientId);
}

export async function chartNewsOf(reads: Reads, patientId: string, now: Instant): Promise<ChartNews> {
  const charts = await ChartReads.of(reads, [patientId]);
  const [stays, results] = await Promise.all([
    readStays(charts),
    readResults(charts, { since: daysBefore(now, RESULT_FRESH_DAYS) }),
  ]);
  return {
    hasDied: stays.get(patientId)?.some(({ died }) => died) ?? false,
    results: (results.get(patientId) ?? []).flatMap(({ test, value, comparator, taken }) => {
      const measure = labTest.safeParse(test).data;
      return measure && value !== null ? [{ measure, value, comparator, at: taken.at }] : [];
    }),
  };
}

/** Reads whole plans from the log. Only their summaries and alerts have read models. */
@Injectable()
export class Plans {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
  ) {}

  /** Those that some active account holds, so that an alert for them reaches someone. */
  async privilegesHeld({ healthServiceId }: Pick<Context, 'healthServiceId'>): Promise<Set<Privilege>> {
    return new Set((await this.accounts.allActive(healthServiceId)).flatMap(({ privileges }) => privileges));
  }

  /** Empty, at version 0, for a record that has none. */
  async of(
    patientId: string,
    context: Pick<ReadingContext, 'healthServiceId' | 'reads'>,
  ): Promise<{ plan: CarePlan; version: number }> {
    const history = await this.streams.history(planStream, planIdOf(patientId), context);
    const plan = fold(planStream, history) ?? emptyPlan(usualSettings((await settingsOf(context.reads)).timeZone));
    return { plan, version: history.length };
  }

  async withPatient(patientId: string, context: Pick<ReadingContext, 'healthServiceId' | 'reads'>) {
    const patient = (await bannersOf(context.reads, [patientId])).get(patientId);
    if (!patient) throw notFound('patient');
    return { patientId, patient, ...(await this.of(patientId, context)) };
  }
}
