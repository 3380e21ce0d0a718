import { z } from 'zod';
import { ADMINS, noInput, query } from '#kernel';

export const getSetup = query({
  path: '/api/setup',
  summary: 'Which steps of setting up the health service have been taken',
  access: ADMINS,
  input: noInput,
  output: z.object({
    hasColleagues: z.boolean(),
    hasPathways: z.boolean(),
    hasPublished: z.boolean(),
    hasPatientData: z.boolean(),
    /** Whether anyone has been shown a ward list. */
    hasOpenedList: z.boolean(),
  }),
});
