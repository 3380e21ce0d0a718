import { fingerprintOf, groupBy, unique } from '#kernel';
import type { Flag, Gap, ProgrammeClass, StewardshipSettings } from '#stewardship/contract';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { allergyConflict, penicillinAllergy } from './allergy-rules.js';
import { ANTITHROMBOTIC_RULES } from './antithrombotic-rules.js';
import { APPROVAL_RULES } from './approval-rules.js';
import { COURSE_RULES } from './course-rules.js';
import { COVER_RULES } from './cover-rules.js';
import { CULTURE_RULES } from './culture-rules.js';
import { antimicrobialDose, antithromboticDose, opioidDose } from './dose-rules.js';
import { misspelling } from './misspelling-rules.js';
import { LEVEL_RULES } from './level-rules.js';
import { MONITORING_RULES } from './monitoring-rules.js';
import { OPIOID_RULES } from './opioid-rules.js';
import { opioidToxicity } from './opioid-toxicity.js';
import { asRule } from './own-rules.js';
import { PHARMACY_RULES } from './pharmacy-rules.js';
import type { Finding, Rule, RulesByClass } from './rule.js';
import { safetyRules } from './safety-rules.js';
import { STEP_DOWN_RULES } from './step-down-rules.js';
import { UNNEEDED_RULES } from './unneeded-rules.js';

export { EMERGENCY_RULE, needsDecision } from './approval-rules.js';
export { formatMorphine } from './opioid-rules.js';

export const RULES: RulesByClass = {
  antimicrobial: [
    ...APPROVAL_RULES,
    ...COVER_RULES,
    ...CULTURE_RULES,
    ...STEP_DOWN_RULES,
    ...UNNEEDED_RULES,
    allergyConflict('allergyConflict', 'antimicrobial', 'allergyMismatch'),
    penicillinAllergy,
    antimicrobialDose,
    ...safetyRules('antimicrobial'),
    ...LEVEL_RULES,
    ...MONITORING_RULES,
    ...COURSE_RULES,
    misspelling('unrecognisedAntimicrobial', 'antimicrobial', 18),
  ],
  antithrombotic: [
    ...ANTITHROMBOTIC_RULES,
    antithromboticDose,
    ...safetyRules('antithrombotic'),
    misspelling('unrecognisedAntithrombotic', 'antithrombotic', null),
  ],
  opioid: [
    opioidToxicity,
    ...OPIOID_RULES,
    opioidDose,
    ...safetyRules('opioid'),
    misspelling('unrecognisedOpioid', 'opioid', null),
  ],
  general: [...PHARMACY_RULES, ...safetyRules('general')],
};

export interface TunedRule {
  readonly rule: Rule;
  readonly isOn: boolean;
  readonly weight: number;
  readonly limits: Record<string, number>;
}

/** A programme's rules as the health service has set them, with its own. */
export function tunedRules(drugClass: ProgrammeClass, { tuned, ownRules }: StewardshipSettings): TunedRule[] {
  const builtIn = RULES[drugClass].map((rule) => {
    const { isOn = true, weight = rule.weight, thresholds = [] } = tuned.find((each) => each.rule === rule.id) ?? {};
    const limits = Object.entries(rule.thresholds).map(
      ([name, [usual]]) => [name, thresholds.find((each) => each.name === name)?.value ?? usual] as const,
    );
    return { rule, isOn, weight, limits: Object.fromEntries(limits) };
  });
  const own = ownRules.filter((each) => each.drugClass === drugClass);
  return [...builtIn, ...own.map((each) => ({ rule: asRule(each), isOn: each.isOn, weight: each.weight, limits: {} }))];
}

/** A graver finding never weighs less than its rule has been set to, and a slighter one never more. */
const weightOf = ({ weight: own }: Finding, { weight: usual }: Rule, set: number) =>
  own === undefined || own === usual ? set : own > usual ? Math.max(own, set) : Math.min(own, set);

export function applyRules(rules: readonly TunedRule[], clinical: ClinicalState): { flags: Flag[]; gaps: Gap[] } {
  const flags = new Map<string, Flag>();
  const lacking: { rule: string; evidence: string }[] = [];
  for (const { rule, isOn, weight, limits } of rules) {
    const { id, reason, hintID } = rule;
    for (const finding of isOn ? rule.check(clinical, limits) : []) {
      const {
        evidence,
        drug,
        basis = evidence,
        isGap,
        concern = rule.concern,
        title = rule.title,
        suggests = [],
      } = finding;
      const key = `${id}:${fingerprintOf(`${drug ?? ''} ${basis}`)}`;
      if (isGap) lacking.push({ rule: id, evidence });
      else
        flags.set(key, {
          key,
          rule: id,
          title,
          concern,
          evidence,
          drug,
          reason,
          hintID,
          suggests: [...suggests],
          weight: weightOf(finding, rule, weight),
        });
    }
  }
  return {
    flags: [...flags.values()].sort((a, b) => b.weight - a.weight),
    gaps: [...groupBy(lacking, ({ evidence }) => evidence)].map(([evidence, same]) => ({
      evidence,
      rules: unique(same.map(({ rule }) => rule)),
    })),
  };
}

/** Several programmes raise one flag under rules of their own, and may word it for their own drugs. */
export const isSameFlag = (a: Pick<Flag, 'key' | 'evidence'>, b: Pick<Flag, 'key' | 'evidence'>) =>
  a.evidence === b.evidence || a.key.split(':')[1] === b.key.split(':')[1];

/** Heaviest first. */
export const distinctFlags = (flags: readonly Flag[]) =>
  flags
    .toSorted((a, b) => b.weight - a.weight)
    .filter((flag, index, all) => all.findIndex((each) => isSameFlag(each, flag)) === index);
