import { z } from 'zod';
import type { Access } from './access.js';
import { query } from './calls.js';
import { person } from './context.js';
import { id, text } from './fields.js';

const PRESENCE_EVERY_MS = 4000;
/** For a thing whose viewers are pushed over a live list, so that a report only shows that its window is still open. */
export const SLOW_PRESENCE_EVERY_MS = 30_000;

/** Declares "who else is looking" for one kind of thing. `path` has an `:id`, which names the thing. */
export const presenceCall = (path: string, access: Exclude<Access, 'public'>, everyMs = PRESENCE_EVERY_MS) => ({
  everyMs,
  ...query({
    method: 'POST',
    path,
    summary: 'Say that you are looking at this, or have left it, and learn who else is',
    access,
    input: z.object({
      id: text(100),
      /** Tells apart one user's windows. */
      tab: id,
      /** Where within the thing the user is: the id of a row or a page. */
      at: text(100).nullable().default(null),
      leaving: z.boolean().default(false),
    }),
    output: z.object({ others: z.array(person.extend({ at: z.string().nullable() })) }),
  }),
});

export type PresenceCall = ReturnType<typeof presenceCall>;
