import { z } from 'zod';
import { SUPER_ADMINS, command, download, instant, noInput, person, query, recorded, text } from '#kernel';

const task = z.object({ kind: z.enum(['verify', 'rebuild']), projections: z.array(text(100)).max(200).default([]) });
const verdict = z.object({ isSound: z.boolean(), findings: z.array(z.string()) });

export const taskEvents = {
  UpkeepRequested: z.object({ kind: task.shape.kind, projections: z.array(z.string()) }),
  UpkeepFinished: verdict,
};

const upkeepTask = taskEvents.UpkeepRequested.extend({ by: person, at: instant, verdict: verdict.nullable() });
export type UpkeepTask = z.infer<typeof upkeepTask>;

export const getUpkeep = query({
  path: '/api/upkeep',
  summary: "The installation's followers, failed jobs, feeds, chain, and latest rebuilds and verifications",
  access: SUPER_ADMINS,
  input: noInput,
  output: z.object({
    followers: z.array(
      z.object({
        name: z.string(),
        kind: z.string(),
        lagSeconds: z.number(),
        failure: z.string().nullable(),
        isUpgrading: z.boolean(),
      }),
    ),
    failedJobs: z.array(
      z.object({
        id: z.int(),
        job: z.string(),
        attempts: z.int(),
        failure: z.string(),
        dueAt: instant,
        isGivenUp: z.boolean(),
      }),
    ),
    feeds: z.array(
      z.object({ service: z.string(), kind: z.string(), sender: z.string(), lastAt: instant, isQuiet: z.boolean() }),
    ),
    chain: z.object({ events: z.int(), lastSignedAt: instant.nullable() }),
    tasks: z.array(upkeepTask.extend({ id: z.uuid(), progress: z.string().nullable() })),
  }),
});

export const requestUpkeep = command({
  path: '/api/upkeep/tasks',
  summary: 'Have a worker verify the log and the read models, or rebuild read models: all, if none is named',
  access: SUPER_ADMINS,
  input: task,
  output: recorded,
});

export const retryJob = command({
  path: '/api/upkeep/jobs/:id/retry',
  summary: 'Try a failed job again now',
  access: SUPER_ADMINS,
  input: z.object({ id: z.coerce.number<number>().int().min(1) }),
  output: z.object({ isQueued: z.boolean() }),
});

export const getSignedCheckpoints = query({
  path: '/api/upkeep/checkpoints',
  summary: "The chain's signed checkpoints, to keep somewhere else",
  access: SUPER_ADMINS,
  input: noInput,
  output: download,
});
