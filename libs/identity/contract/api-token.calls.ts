import { z } from 'zod';
import { ADMINS, command, id, instant, keysOf, noInput, query, text, type Privilege } from '#kernel';
import { done } from './fields.js';

export const TOKEN_SCOPES = {
  imports: { label: 'Send uploads and feeds', privileges: ['wardListManager'] },
  lists: {
    label: "Read the teams' lists and patients",
    privileges: ['amsTeam', 'pharmacyTeam', 'thromboticTeam', 'opioidTeam'],
  },
  reports: { label: 'Read reports', privileges: ['kpiUser'] },
  audit: { label: 'Read the history and the access record', privileges: ['auditor'] },
} satisfies Record<string, { label: string; privileges: Privilege[] }>;
export type TokenScope = keyof typeof TOKEN_SCOPES;

const scopes = z
  .array(z.enum(keysOf(TOKEN_SCOPES)))
  .min(1, 'Choose at least one')
  .max(10);

export const listApiTokens = query({
  path: '/api/tokens',
  summary: 'The API tokens that have not been revoked',
  access: ADMINS,
  input: noInput,
  output: z.object({
    tokens: z.array(
      z.object({ id: z.uuid(), name: z.string(), scopes, issuedBy: z.string(), issuedAt: instant, expiresAt: instant }),
    ),
  }),
});

export const issueApiToken = command({
  path: '/api/tokens',
  summary: 'Issue an API token. It is shown this once.',
  access: ADMINS,
  input: z.object({
    name: text(80),
    scopes,
    days: z.int('Enter a whole number').min(1, 'Enter 1 or more').max(1825, 'Enter at most 1825'),
  }),
  output: z.object({ id: z.uuid(), token: z.string() }),
});

export const revokeApiToken = command({
  path: '/api/tokens/:id/revocation',
  summary: 'Revoke an API token',
  access: ADMINS,
  input: z.object({ id }),
  output: done,
});
