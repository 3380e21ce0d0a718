import { z } from 'zod';
import { healthService } from '#health-services/contract';
import { command, noInput, query } from '#kernel';
import { done, privileges, typed } from './fields.js';

export const getMe = query({
  path: '/api/me',
  summary: 'The signed-in user and their health service',
  access: 'signedIn',
  input: noInput,
  output: z.object({
    id: z.uuid(),
    name: z.string(),
    privileges: privileges.readonly(),
    healthService: healthService.extend({ id: z.uuid(), version: z.int() }),
  }),
});

export const signOut = command({
  path: '/api/sign-out',
  summary: 'End this session',
  access: 'signedIn',
  input: noInput,
  output: done,
});

export const lockSession = command({
  path: '/api/session/lock',
  summary: 'Lock this session, so that it opens nothing until it is unlocked',
  access: 'signedIn',
  input: noInput,
  output: done,
});

export const unlockSession = command({
  path: '/api/session/unlock',
  summary: 'Unlock this session. A wrong password counts towards the lockout.',
  access: 'locked',
  input: z.object({ password: typed }),
  output: done,
});

export const getPatientSession = query({
  path: '/api/patient/session',
  summary: "The health service that a patient's session belongs to",
  access: 'patient',
  input: noInput,
  output: healthService.pick({ name: true, timeZone: true, supportEmail: true }),
});

export const signPatientOut = command({
  path: '/api/patient/sign-out',
  summary: "End this patient's session",
  access: 'patient',
  input: noInput,
  output: done,
});
