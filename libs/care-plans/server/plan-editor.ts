import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import type { CarePlan, PlanEvent } from '#care-plans/contract';
import { emptyPlan, planStream, usualSettings, type Editing } from '#care-plans/domain';
import { settingsOf } from '#health-services/server';
import { Sessions } from '#identity/server';
import { SYSTEM } from '#kernel';
import { Streams, changedMeanwhile, newId } from '#platform/streams';
import { planIdOf, type ReadingContext } from './plans.js';

/** A plan changes by itself all day. Only these make what a builder is looking at out of date. */
const EDITS = /^CarePoint|^CareTrigger(Added|Removed)|^CarePlanSettings/;

export type PlanDecision = (plan: CarePlan, editing: Editing) => PlanEvent[];

@Injectable()
export class PlanEditor {
  constructor(
    private readonly streams: Streams,
    private readonly sessions: Sessions,
  ) {}

  /** Any change to a patient's plan. The first one opens it. */
  async change(patientId: string, context: ReadingContext, decide: PlanDecision) {
    const settings = usualSettings((await settingsOf(context.reads)).timeZone);
    const seed = newId(context, planStream);
    const before = { linkEpoch: Infinity };

    const outcome = await this.streams.upsert(
      planStream,
      { id: planIdOf(patientId), patientId },
      context,
      (plan, history): PlanEvent[] => {
        const missed = history.slice(context.expectedVersion ?? history.length).filter(({ type }) => EDITS.test(type));
        if (missed.length > 0) throw changedMeanwhile(planStream, missed);
        before.linkEpoch = plan?.linkEpoch ?? Infinity;
        let count = 0;
        const editing = { now: context.now, newId: () => uuidFrom(`${seed} ${++count}`, SYSTEM.id) };
        return plan
          ? decide(plan, editing)
          : [{ type: 'CarePlanOpened', data: settings }, ...decide(emptyPlan(settings), editing)];
      },
    );
    if (outcome.state.linkEpoch > before.linkEpoch) await this.sessions.end({ kind: 'patient', subjectId: patientId });
    return outcome;
  }
}
