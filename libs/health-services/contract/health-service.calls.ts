import { z } from 'zod';
import { noInput, query } from '#kernel';

export const getEnvironment = query({
  method: 'POST',
  path: '/getenvironment/',
  summary: 'The deployment environment, and whether this is the demo',
  access: 'public',
  input: noInput,
  output: z.object({ environment: z.string(), demo: z.boolean() }),
});
