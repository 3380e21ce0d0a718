import { PROGRAMMES, getStewardshipSettings } from '#stewardship/contract';
import { tunedRules } from '#stewardship/domain';
import { useCall } from '../shared/api/use-call';
import { useMe } from '../shared/me';
import { PAGES, flaggedPath } from './pages';

/** The flags that this user's lists can raise, each with the way to its patients. */
export function useFlags(): { path: string; title: string; list: string }[] {
  const { privileges } = useMe();
  const mine = Object.values(PROGRAMMES).filter(({ team }) => privileges.includes(team));
  const settings = useCall(getStewardshipSettings, {}, { enabled: mine.length > 0 }).data;
  if (!settings) return [];
  return mine.flatMap(({ drugClass }) =>
    tunedRules(drugClass, settings)
      .filter(({ isOn }) => isOn)
      .map(({ rule }) => ({ path: flaggedPath(drugClass, rule), title: rule.title, list: PAGES[drugClass].title })),
  );
}
