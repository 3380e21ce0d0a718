import { z } from 'zod';
import {
  ADMINS,
  PATHWAY_BUILDERS,
  PATHWAY_STAFF,
  PUBLISHERS,
  REVIEWERS,
  command,
  dayField,
  id,
  instant,
  liveList,
  noInput,
  query,
  recorded,
  text,
} from '#kernel';
import { finding, pathwayEdition } from './pathway.js';
import { publication, standing, subject } from './publication.js';

export const submissionInput = z.object({
  id,
  /** The version of the draft that the user is looking at. */
  draftVersion: z.int().min(1),
  /** What changed, in words for the update log. */
  note: text(1000),
});
export const publishingInput = z.object({ id, reviewDue: dayField('Enter a date') });

const reviewRow = standing.extend({ id, subject, title: z.string(), changedAt: instant });
export type ReviewRow = z.infer<typeof reviewRow>;

export const reviewQueue = liveList({ name: 'content-reviews', access: REVIEWERS, row: reviewRow });

export const getPublication = query({
  path: '/api/publications/:id',
  summary: 'The review, comments and versions of a pathway or a toolkit',
  access: REVIEWERS,
  input: z.object({ id }),
  output: publication.extend({ id, version: z.int() }),
});

export const getPathwayUnderReview = query({
  path: '/api/pathways/:id/review',
  summary: 'What was last submitted, its findings today, and the live version to compare it with',
  access: REVIEWERS,
  input: z.object({ id }),
  output: z.object({ submitted: pathwayEdition, live: pathwayEdition.nullable(), findings: z.array(finding) }),
});

export const submitPathway = command({
  path: '/api/pathways/:id/submission',
  summary: 'Submit the draft as it stands. Later edits are no part of the submission.',
  access: PATHWAY_STAFF,
  input: submissionInput,
  output: recorded,
});

export const publishPathway = command({
  path: '/api/pathways/:id/publication',
  summary: 'Publish what was approved as the next version',
  access: PUBLISHERS,
  input: publishingInput,
  output: recorded,
});

const decision = <Input extends z.ZodObject>(step: string, summary: string, input: Input) =>
  command({ path: `/api/publications/:id/${step}`, summary, access: PUBLISHERS, input, output: recorded });
const reason = text(1000);

export const approveContent = decision('approval', 'Approve a submission', z.object({ id }));
export const sendContentBack = decision('return', 'Send a submission back', z.object({ id, reason }));
export const retireContent = decision('retirement', 'Take it away from users', z.object({ id, reason }));
export const reconfirmContent = decision('confirmation', 'Keep the live version until a new date', publishingInput);
export const rollContentBack = decision(
  'rollback',
  'Make an earlier version the live one',
  z.object({ id, number: z.int().min(1), reason }),
);

export const commentOnContent = command({
  path: '/api/publications/:id/comments',
  summary: 'Comment on the whole, or on one page',
  access: REVIEWERS,
  input: z.object({ id, text: text(2000), pageId: z.union([id, z.literal('')]).nullish() }),
  output: recorded,
});

export const copyPathway = command({
  path: '/api/pathways/:id/copy',
  summary: 'Start a new draft from this one',
  access: PATHWAY_BUILDERS,
  input: z.object({ id }),
  output: recorded,
});

const update = z.object({
  area: z.enum(['pathway', 'toolkit', 'formulary', 'notice']),
  at: instant,
  by: z.string(),
  title: z.string(),
  text: z.string(),
  link: z.string().nullable(),
  noticeId: id.optional(),
});
export type Update = z.infer<typeof update>;

export const listUpdates = query({
  path: '/api/updates',
  summary: "The latest 300 changes to pathways, toolkits and the formulary, and administrators' notices",
  access: 'signedIn',
  input: noInput,
  output: z.object({ updates: z.array(update) }),
});

export const postNotice = command({
  path: '/api/updates/notices',
  summary: 'Put a notice in the update log',
  access: ADMINS,
  input: z.object({ title: text(200), text: text(2000) }),
  output: recorded,
});

export const withdrawNotice = command({
  path: '/api/updates/notices/:id/withdrawal',
  summary: 'Take a notice out of the update log',
  access: ADMINS,
  input: z.object({ id }),
  output: recorded,
});
