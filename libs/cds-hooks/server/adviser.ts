import { Injectable } from '@nestjs/common';
import type { HookRequest } from '#cds-hooks/contract';
import { advise, cardsFor, readRequest } from '#cds-hooks/domain';
import { settingsOf } from '#health-services/server';
import { keysOf, type Instant } from '#kernel';
import { pathwaysByDrug } from '#pathways/server';
import { numberKey } from '#patients/domain';
import { Charts, momentOf } from '#patients/server';
import { Config } from '#platform/config';
import { Progress, type Reads } from '#platform/projector';
import { RULES } from '#stewardship/domain';
import { readCases } from '#stewardship/server';

const STALE = "Wardlight's own records are behind, so a recent approval or result may be missing";

/** Gathers what a request's cards are made from. It records nothing, and calls no other system. */
@Injectable()
export class Adviser {
  constructor(
    private readonly charts: Charts,
    private readonly progress: Progress,
    private readonly config: Config,
  ) {}

  async answer(request: HookRequest, { reads, now }: { reads: Reads; now: Instant }, readsCharts: boolean) {
    const [{ patientNumberFormat, assigningAuthorities }, moment] = await Promise.all([
      settingsOf(reads),
      momentOf(reads, now),
    ]);
    const asked = readRequest(request, { ...moment, patientNumberFormat, assigningAuthorities });
    const numbers = readsCharts && asked.number ? [asked.number] : [];
    const ids = await this.charts.idsOf(reads.healthServiceId, numbers);
    const patientIds = numbers.flatMap((number) => ids.get(numberKey(number)) ?? []);

    const programmes = keysOf(RULES).map(async (drugClass) => {
      const { listContext, cases } = await readCases({ reads, now, drugClass, patientIds });
      return { listContext, patientCase: cases[0] };
    });
    const [all, pathways] = await Promise.all([Promise.all(programmes), pathwaysByDrug(reads)]);
    const problems = [...asked.problems, ...(this.progress.isStale(reads.used) ? [STALE] : [])];
    const advice = advise({ ...asked, problems }, all, readsCharts);
    const pathwaysFor = (drug: string) => pathways.get(drug) ?? [];
    return { patientIds, cards: cardsFor(advice, { publicUrl: this.config.publicUrl, pathwaysFor }) };
  }
}
