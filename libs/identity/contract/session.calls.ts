import { z } from 'zod';
import { healthService } from '#health-services/contract';
import { HEADERS, command, noInput, query } from '#kernel';
import { privileges } from './account.events.js';

export const staffCredentials = z.object({ token: z.string(), state: z.string() });
export type StaffCredentials = z.infer<typeof staffCredentials>;

export const staffHeaders = ({ token, state }: StaffCredentials) => ({
  authorization: `Bearer ${token}`,
  [HEADERS.state]: `Bearer ${state}`,
});

export const getMe = query({
  path: '/api/me',
  summary: 'The signed-in user and their health service',
  access: 'signedIn',
  input: noInput,
  output: z.object({
    id: z.uuid(),
    name: z.string(),
    privileges: privileges.readonly(),
    healthService: healthService.extend({ id: z.uuid() }),
  }),
});

export const signOut = command({
  path: '/api/sign-out',
  summary: 'End this session',
  access: 'signedIn',
  input: noInput,
  output: z.object({}),
});
