import { dequal } from 'dequal';
import { Refusal, invalidInput, keysOf, notFound, type Actor } from '#kernel';
import { PROGRAMMES, type Hint, type OwnRule, type RuleSetting, type SettingsEvent } from '#stewardship/contract';
import type { StewardshipSettings, TeamHours } from '#stewardship/contract';
import { requireTeam } from './entry.js';
import { RULES } from './rules/catalogue.js';

const MOST_OWN_RULES = 100;
const MOST_HINTS = 999;

export function tune({ tuned }: StewardshipSettings, data: RuleSetting, actor: Actor): SettingsEvent[] {
  const drugClass = keysOf(RULES).find((each) => RULES[each].some(({ id }) => id === data.rule));
  if (!drugClass) throw notFound('rule');
  requireTeam(drugClass, actor);
  const names = Object.keys(RULES[drugClass].find(({ id }) => id === data.rule)?.thresholds ?? {});
  const stray = data.thresholds.find(({ name }) => !names.includes(name));
  if (stray) throw invalidInput([{ field: 'thresholds', message: `This rule has no threshold "${stray.name}"` }]);
  return tuned.some((each) => dequal(each, data)) ? [] : [{ type: 'RuleTuned', data }];
}

export function saveRule({ ownRules }: StewardshipSettings, data: OwnRule, actor: Actor): SettingsEvent[] {
  const before = ownRules.find(({ id }) => id === data.id);
  for (const { drugClass } of before ? [before, data] : [data]) requireTeam(drugClass, actor);
  if (!PROGRAMMES[data.drugClass].reasons.includes(data.reason)) {
    throw invalidInput([{ field: 'reason', message: "Choose one of this list's recommendations" }]);
  }
  if (!before && ownRules.length >= MOST_OWN_RULES) {
    throw new Refusal('TOO_MANY_RULES', `A health service can have ${MOST_OWN_RULES} rules of its own. Remove one.`);
  }
  return dequal(before, data) ? [] : [{ type: 'OwnRuleSaved', data }];
}

export function removeRule({ ownRules }: StewardshipSettings, id: string, actor: Actor): SettingsEvent[] {
  const own = ownRules.find((each) => each.id === id);
  if (!own) throw notFound('rule');
  requireTeam(own.drugClass, actor);
  return [{ type: 'OwnRuleRemoved', data: { id, title: own.title } }];
}

export function editHint({ hints }: StewardshipSettings, edit: Omit<Hint, 'hintID'> & { hintID?: number | null }) {
  const before = hints.find(({ hintID }) => hintID === edit.hintID);
  if (edit.hintID && !before) throw notFound('hint');
  if (!before && hints.length >= MOST_HINTS) throw new Refusal('TOO_MANY_HINTS', 'Reword a retired hint instead.');
  const data = { ...edit, hintID: before?.hintID ?? hints.length + 1 };
  return (dequal(before, data) ? [] : [{ type: 'HintSaved', data }]) satisfies SettingsEvent[];
}

export function setHours(data: TeamHours): SettingsEvent[] {
  if (data.until < data.from) throw invalidInput([{ field: 'until', message: 'Give a time later in the same day' }]);
  return [{ type: 'TeamHoursSet', data }];
}
