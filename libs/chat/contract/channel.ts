import { z } from 'zod';
import { TEAMS } from '#care-plans/contract';
import { keysOf } from '#kernel';

/** Who can read a channel. Only the community's channels reach beyond one health service. */
export const AUDIENCES = {
  service: 'My health service',
  ...TEAMS,
  community: 'The whole community',
  direct: 'Direct messages',
};
export const audience = z.enum(keysOf(AUDIENCES));
export type Audience = z.infer<typeof audience>;

const NAMED = `(${audience.exclude(['direct']).options.join('|')}):[a-z0-9][a-z0-9-]{0,39}`;
const DIRECT = 'direct:[0-9a-f-]{36}_[0-9a-f-]{36}';

/** `amsTeam:rounds`, or `direct:` and two account ids in order, joined by `_`. It exists once it has a message. */
export const channel = z
  .string()
  .regex(new RegExp(`^(${NAMED}|${DIRECT})$`), 'Name a channel with up to 40 small letters, digits and hyphens');
