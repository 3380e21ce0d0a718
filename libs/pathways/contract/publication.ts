import { z } from 'zod';
import { day, id, instant, keysOf, person, type EventOf } from '#kernel';

/** Pathways and toolkits are reviewed and published in the same way. */
export const subject = z.enum(['pathway', 'toolkit']);
export type Subject = z.infer<typeof subject>;

const proposal = z.object({ title: z.string(), draftVersion: z.int(), authors: z.array(person), note: z.string() });
export type Proposal = z.infer<typeof proposal>;

/** An edition is kept as text, so that a review need not know what it holds, and it is published as it was approved. */
const editionJson = z.string();

export const publicationEvents = {
  PublicationBegun: z.object({ subject, title: z.string() }),
  ContentSubmitted: proposal.extend({ editionJson }),
  ContentCommentedOn: z.object({ text: z.string(), pageId: id.nullable() }),
  ContentApproved: z.object({}),
  ContentSentBack: z.object({ reason: z.string() }),
  ContentPublished: z.object({ subject, number: z.int(), reviewDue: day, editionJson }),
  ContentRolledBack: z.object({ number: z.int(), reason: z.string() }),
  ContentRetired: z.object({ reason: z.string() }),
  ContentReconfirmed: z.object({ reviewDue: day }),
  ContentShared: z.object({ number: z.int(), healthService: z.string() }),
};
export type PublicationEvent = EventOf<typeof publicationEvents>;

export const ENTRY_KINDS = {
  submitted: 'Submitted',
  comment: 'Comment',
  approved: 'Approved',
  sentBack: 'Sent back',
  published: 'Published',
  rolledBack: 'Rolled back',
  retired: 'Retired',
  reconfirmed: 'Reviewed, unchanged',
  shared: 'Shared',
};

export const publication = z.object({
  subject,
  title: z.string(),
  submission: proposal
    .extend({ status: z.enum(['inReview', 'approved', 'sentBack']), by: person, approvedBy: person.nullable() })
    .nullable(),
  versions: z.array(proposal.extend({ number: z.int(), approvedBy: person, publishedAt: instant, reviewDue: day })),
  /** Null before the first version, and once retired. */
  live: z.int().nullable(),
  /** Oldest first. */
  entries: z.array(
    z.object({
      kind: z.enum(keysOf(ENTRY_KINDS)),
      by: person,
      at: instant,
      text: z.string(),
      number: z.int().nullable(),
      pageId: id.nullable(),
    }),
  ),
});
export type Publication = z.infer<typeof publication>;

export const STATUSES = {
  draft: 'Draft',
  inReview: 'In review',
  sentBack: 'Sent back',
  approved: 'Approved',
  published: 'Published',
  changed: 'Published, with a newer draft',
  retired: 'Retired',
};

export const standing = z.object({
  status: z.enum(keysOf(STATUSES)),
  live: z.int().nullable(),
  reviewDue: day.nullable(),
});
export type Standing = z.infer<typeof standing>;
