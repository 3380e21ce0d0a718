import type { Context } from '#kernel';
import { changeOwn, type Streams } from '#platform/streams';
import type { OwnRule } from '#stewardship/contract';
import { STEWARDSHIP_SETTINGS } from '#stewardship/server';

const LONG_CARBAPENEM: OwnRule = {
  id: 'de300000-0000-4000-8000-0000000000a1',
  drugClass: 'antimicrobial',
  title: 'Carbapenem past day 3',
  conditions: [{ kind: 'drug', words: 'Carbapenem', route: 'any', fromDay: 4 }],
  reason: 'suggestIDConsult',
  weight: 40,
  isOn: true,
};

/** A rule of the Demo hospital's own. */
export const setStewardshipPolicy = (streams: Streams, context: Context) =>
  changeOwn(streams, STEWARDSHIP_SETTINGS, context, () => [{ type: 'OwnRuleSaved' as const, data: LONG_CARBAPENEM }]);
