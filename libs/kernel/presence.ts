import { z } from 'zod';
import type { Access } from './access.js';
import { query } from './calls.js';
import { person } from './context.js';
import { id, text } from './fields.js';

export const PRESENCE_EVERY_MS = 4000;

/** Declares "who else is looking" for one kind of thing. `path` has an `:id`, which names the thing. */
export const presenceCall = (path: string, access: Exclude<Access, 'public'>) =>
  query({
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
  });

export type PresenceCall = ReturnType<typeof presenceCall>;
