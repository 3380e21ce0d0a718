import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { settingsOf } from '#health-services/server';
import { daysBefore, unique } from '#kernel';
import { queryFor } from '#platform/http';
import { interventionRecords, reviewFacts, roundRecords } from '#projections/stewardship';
import * as calls from '#stewardship/contract';
import { STATISTICS_DAYS, getHintUse, getRuleYields, previewRule } from '#stewardship/contract';
import { checkConditions, requireTeam, thisStay, tunedRules, unknownTerms } from '#stewardship/domain';
import { readCases } from './cases.js';
import { RowCache } from './row-cache.js';
import { settingsToEdit, stewardshipSettingsOf } from './settings-of.js';

const MOST_PREVIEWED = 50;

export class PreviewRule extends queryFor(previewRule) {}
export class GetRuleYields extends queryFor(getRuleYields) {}
export class GetHintUse extends queryFor(getHintUse) {}

@QueryHandler(PreviewRule)
export class PreviewRuleHandler implements IQueryHandler<PreviewRule> {
  async execute({ input, context: { reads, now, actor } }: PreviewRule) {
    requireTeam(input.drugClass, actor);
    const { cases, listContext } = await readCases({ reads, now, ...input });
    const judged = cases.flatMap((patientCase) => {
      const { patient } = patientCase.chart;
      const [finding] = patient.placement
        ? checkConditions(input.conditions, thisStay(patientCase, listContext).clinical)
        : [];
      return finding ? [{ patient, ...finding }] : [];
    });
    const flagged = judged.filter(({ isGap }) => !isGap);
    const wards = [
      ...(await settingsOf(reads)).sites.flatMap((site) => site.wards.map(({ name }) => name)),
      ...cases.flatMap(({ chart }) => chart.patient.placement?.ward ?? []),
    ];
    return {
      unknownTerms: unknownTerms(input.conditions, listContext.knowledge, wards),
      total: flagged.length,
      lackingData: judged.length - flagged.length,
      flagged: flagged.slice(0, MOST_PREVIEWED),
    };
  }
}

@QueryHandler(GetRuleYields)
export class GetRuleYieldsHandler implements IQueryHandler<GetRuleYields> {
  constructor(private readonly cache: RowCache) {}

  async execute({ input: { drugClass }, context: { reads, now } }: GetRuleYields) {
    const since = daysBefore(now, STATISTICS_DAYS);
    const [settings, placed, reviews, rounds, interventions] = await Promise.all([
      stewardshipSettingsOf(reads),
      this.cache.rowsOf(drugClass, reads),
      reads
        .from(reviewFacts)
        .select(['patientId', 'rules'])
        .where('drugClass', '=', drugClass)
        .where('recordedAt', '>=', since)
        .execute(),
      reads
        .from(roundRecords)
        .select(['patientId', 'state'])
        .where('drugClass', '=', drugClass)
        .where(sql<boolean>`state -> 'dismissals' <> '[]'`)
        .execute(),
      reads
        .from(interventionRecords)
        .select(['patientId', 'rule'])
        .where((row) => row.and({ drugClass, inError: false }))
        .where('recordedAt', '>=', since)
        .execute(),
    ]);
    const rules = tunedRules(drugClass, settings).map(({ rule: { id } }) => {
      const reviewed = reviews.filter(({ rules }) => rules.includes(id));
      const dismissed = rounds.filter(({ state }) =>
        state.dismissals.some(({ rule, at }) => rule === id && at >= since),
      );
      const intervened = interventions.filter(({ rule }) => rule === id);
      const patients = (...lists: { patientId: string | null }[][]) =>
        unique(lists.flat().map((each) => each.patientId)).length;
      return {
        rule: id,
        flaggedNow: placed.filter(({ row }) => row.flags.some(({ rule }) => rule === id)).length,
        seen: patients(reviewed, dismissed, intervened),
        dismissed: patients(dismissed),
        intervened: patients(intervened),
      };
    });
    return { rules };
  }
}

@QueryHandler(GetHintUse)
export class GetHintUseHandler implements IQueryHandler<GetHintUse> {
  async execute({ context: { reads } }: GetHintUse) {
    const hints = await reads
      .from(interventionRecords)
      .select([
        sql<number>`hint_id`.as('hint'),
        sql<number>`count(*)::int`.as('sent'),
        sql<number>`(count(*) filter (where outcome <> 'noLongerRelevant'))::int`.as('answered'),
        sql<number>`(count(*) filter (where outcome in ('accepted', 'partlyAccepted')))::int`.as('followed'),
      ])
      .where('hintId', 'is not', null)
      .where('inError', '=', false)
      .groupBy('hintId')
      .execute();
    const { hints: wordings, version } = await settingsToEdit(reads);
    return { version, wordings, hints: hints.map(({ hint, ...use }) => ({ hintID: hint, ...use })) };
  }
}

export class GetStewardshipSettings extends queryFor(calls.getStewardshipSettings) {}

@QueryHandler(GetStewardshipSettings)
export class GetStewardshipSettingsHandler implements IQueryHandler<GetStewardshipSettings> {
  execute({ context }: GetStewardshipSettings) {
    return settingsToEdit(context.reads);
  }
}
