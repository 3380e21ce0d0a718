import { DateTime } from 'luxon';
import { stream, type Instant } from '#kernel';
import { settingsEvents, type StewardshipSettings, type TeamHours } from '#stewardship/contract';
import { STARTER_HINTS } from './starter-hints.js';

export const STARTER_SETTINGS: StewardshipSettings = {
  tuned: [],
  ownRules: [],
  hints: STARTER_HINTS,
  hours: { from: '08:00', until: '17:00', atWeekends: false, closedDays: [] },
};

const put = <Item>(items: Item[], item: Item, key: keyof Item) =>
  items.some((each) => each[key] === item[key])
    ? items.map((each) => (each[key] === item[key] ? item : each))
    : [...items, item];

export const stewardshipSettingsStream = stream({
  kind: 'stewardship-settings',
  noun: 'page',
  events: settingsEvents,
  beginsWith: 'StewardshipSettingsAdopted',
  begin: () => STARTER_SETTINGS,
  evolve(settings, { type, data }): StewardshipSettings {
    switch (type) {
      case 'RuleTuned':
        return { ...settings, tuned: put(settings.tuned, data, 'rule') };
      case 'OwnRuleSaved':
        return { ...settings, ownRules: put(settings.ownRules, data, 'id') };
      case 'OwnRuleRemoved':
        return { ...settings, ownRules: settings.ownRules.filter(({ id }) => id !== data.id) };
      case 'HintSaved':
        return { ...settings, hints: put(settings.hints, data, 'hintID') };
      case 'TeamHoursSet':
        return { ...settings, hours: data };
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'StewardshipSettingsAdopted':
        return 'adopted the starter rules and hints';
      case 'RuleTuned':
        return data.isOn
          ? `set the rule "${data.rule}" to weigh ${data.weight}`
          : `switched off the rule "${data.rule}"`;
      case 'OwnRuleSaved':
        return `saved the rule "${data.title}"`;
      case 'OwnRuleRemoved':
        return `removed the rule "${data.title}"`;
      case 'HintSaved':
        return `${data.isRetired ? 'retired' : 'saved'} hint ${data.hintID}`;
      case 'TeamHoursSet':
        return `set the antimicrobial team's hours to ${data.from} until ${data.until}`;
    }
  },
});

export function isAfterHours({ from, until, atWeekends, closedDays }: TeamHours, now: Instant, timeZone: string) {
  const local = DateTime.fromISO(now, { zone: timeZone });
  const time = local.toFormat('HH:mm', { locale: 'en-US' });
  const isClosed = (local.weekday > 5 && !atWeekends) || closedDays.includes(local.toISODate() ?? '');
  return isClosed || time < from || time >= until;
}
