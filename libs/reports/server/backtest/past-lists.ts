import { Injectable } from '@nestjs/common';
import { Moments } from '#audit/server';
import { batchesOf, type Instant } from '#kernel';
import { FEW_IDS } from '#platform/database';
import type { Reads } from '#platform/projector';
import { yielder, inParallel } from '#platform/time';
import type { Backtest } from '#reports/contract';
import { changerOf, flagsBothWays } from '#reports/domain';
import type { Flag } from '#stewardship/contract';
import type { PatientCase } from '#stewardship/domain';
import { candidatesFor, policyOf, readProgrammes } from '#stewardship/server';

type Visit = (chart: PatientCase['chart'], sides: Record<'with' | 'without', readonly Flag[] | null>) => void;

/** Reads past lists as the auditor's replay does, and judges each chart twice. */
@Injectable()
export class PastLists {
  constructor(private readonly moments: Moments) {}

  /** Gives the way to visit every patient, or some, as they were known at an instant. */
  of({ drugClass, change }: Backtest, present: Reads) {
    const [changed, yieldIfDue] = [changerOf(change), yielder()];
    const conditions = change?.kind === 'ownRule' ? change.rule.conditions : undefined;
    return async (now: Instant, visit: Visit, only?: readonly string[]) => {
      const reads = present.asOf(await this.moments.ordinalAt(present, now), now);
      const wanted = { reads, now, drugClasses: [drugClass], conditions };
      const [asked, policy] = await Promise.all([only ?? candidatesFor(wanted), policyOf(reads)]);
      // Two records of one patient may fall in different batches.
      const seen = new Set<string>();
      await inParallel(batchesOf(asked, FEW_IDS), 2, async (patientIds) => {
        const { cases, listContext } = (await readProgrammes({ ...wanted, patientIds, policy })).programmeOf(drugClass);
        const other = changed(listContext, policy.settings);
        for (const patientCase of cases) {
          const { patient } = patientCase.chart;
          if (seen.has(patient.id)) continue;
          seen.add(patient.id);
          visit(patientCase.chart, flagsBothWays(patientCase, change, listContext, other));
          await yieldIfDue();
        }
      });
    };
  }
}
