import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getDrugPage, getLocalCover } from '#antimicrobials/contract';
import { advisedIn, safetyOf, sourcedRanges, spectrumOf } from '#antimicrobials/domain';
import { DOSE_RANGES, isUsable } from '#calculators/domain';
import { calculatorSettingsOf } from '#calculators/server';
import { knowledgeOf } from '#formulary/server';
import { notFound } from '#kernel';
import { pathwayVersionOf, pathwaysByDrug } from '#pathways/server';
import { queryFor } from '#platform/http';
import { LocalIsolates } from './local-isolates.js';

export class GetLocalCover extends queryFor(getLocalCover) {}

@QueryHandler(GetLocalCover)
export class GetLocalCoverHandler implements IQueryHandler<GetLocalCover> {
  constructor(private readonly isolates: LocalIsolates) {}

  async execute({ input, context }: GetLocalCover) {
    return { cover: await this.isolates.cover(input.indication, input.regimen.split('+'), context) };
  }
}

export class GetDrugPage extends queryFor(getDrugPage) {}

@QueryHandler(GetDrugPage)
export class GetDrugPageHandler implements IQueryHandler<GetDrugPage> {
  constructor(private readonly isolates: LocalIsolates) {}

  async execute({ input, context }: GetDrugPage) {
    const { reads } = context;
    const knowledge = await knowledgeOf(reads);
    const drug = knowledge.matcher.named(input.name);
    if (drug?.drugClass !== 'antimicrobial') throw notFound('antimicrobial');
    const [byDrug, settings, local] = await Promise.all([
      pathwaysByDrug(reads),
      calculatorSettingsOf(reads),
      this.isolates.susceptibilityTo(drug.name, context),
    ]);
    const pathways = [];
    for (const { id, number } of byDrug.get(drug.name) ?? []) pathways.push(await pathwayVersionOf(reads, id, number));
    return {
      name: drug.name,
      advised: advisedIn(pathways, drug, knowledge),
      ranges: isUsable(settings, DOSE_RANGES) ? sourcedRanges(drug, knowledge) : null,
      spectrum: spectrumOf(drug, local, knowledge),
      ...safetyOf(drug, knowledge),
    };
  }
}
