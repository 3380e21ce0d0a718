import { Refusal, addToDay, invalidInput, notFound, type Day, type Person } from '#kernel';
import type { Proposal, Publication, PublicationEvent, Subject } from '#pathways/contract';
import { liveVersionOf } from './publication.js';

const LONGEST_BETWEEN_REVIEWS_YEARS = 5;
const MAX_EDITION_BYTES = 900_000;

export interface Reviewer {
  readonly actor: Person;
  readonly today: Day;
  /** The health service lets people approve what they wrote. */
  readonly mayApproveOwn: boolean;
}

const outOfTurn = (message: string) => new Refusal('OUT_OF_TURN', message, 409);

export interface Submission extends Omit<Proposal, 'authors'> {
  readonly subject: Subject;
  readonly editors: readonly (Person & { version: number })[];
  readonly editionJson: string;
}

export function submit(publication: Publication | undefined, submission: Submission): PublicationEvent[] {
  const { subject, editors, ...proposal } = submission;
  if (new TextEncoder().encode(JSON.stringify(proposal)).length > MAX_EDITION_BYTES) {
    throw new Refusal('TOO_LARGE', 'With its transcripts and alt text, this is too large to publish. Split it.');
  }
  const since = (publication && liveVersionOf(publication)?.draftVersion) ?? 0;
  const authors = editors.filter(({ version }) => version > since).map(({ id, name }) => ({ id, name }));
  const submitted = { type: 'ContentSubmitted' as const, data: { ...proposal, authors } };
  return publication
    ? [submitted]
    : [{ type: 'PublicationBegun', data: { subject, title: proposal.title } }, submitted];
}

export function approve({ submission }: Publication, { actor, mayApproveOwn }: Reviewer): PublicationEvent[] {
  if (submission?.status === 'approved') return [];
  if (submission?.status !== 'inReview') throw outOfTurn('Nothing is waiting for review.');
  if (!mayApproveOwn && submission.authors.some(({ id }) => id === actor.id)) {
    throw new Refusal('OWN_DRAFT', 'You wrote part of this draft. Ask another publisher to approve it.', 403);
  }
  return [{ type: 'ContentApproved', data: {} }];
}

export function sendBack({ submission }: Publication, reason: string): PublicationEvent[] {
  if (!submission || submission.status === 'sentBack') throw outOfTurn('Nothing is waiting for review.');
  return [{ type: 'ContentSentBack', data: { reason } }];
}

function requireReviewDate(reviewDue: Day, { today }: Reviewer): void {
  if (reviewDue > today && reviewDue <= addToDay(today, { years: LONGEST_BETWEEN_REVIEWS_YEARS })) return;
  const message = `Choose a date after today, within ${LONGEST_BETWEEN_REVIEWS_YEARS} years`;
  throw invalidInput([{ field: 'reviewDue', message }]);
}

export function publish(
  { subject, submission, versions }: Publication,
  reviewer: Reviewer,
  given: { reviewDue: Day; editionJson: string },
): PublicationEvent[] {
  if (submission?.status !== 'approved') throw outOfTurn('Only a submission that has been approved can be published.');
  requireReviewDate(given.reviewDue, reviewer);
  return [{ type: 'ContentPublished', data: { subject, number: versions.length + 1, ...given } }];
}

export function rollBack({ versions, live }: Publication, number: number, reason: string): PublicationEvent[] {
  if (!versions[number - 1]) throw notFound('version');
  return live === number ? [] : [{ type: 'ContentRolledBack', data: { number, reason } }];
}

export function requireLive({ live }: Publication): number {
  if (live === null) throw outOfTurn('This has no live version.');
  return live;
}

export function retire(publication: Publication, reason: string): PublicationEvent[] {
  requireLive(publication);
  return [{ type: 'ContentRetired', data: { reason } }];
}

export function reconfirm(publication: Publication, reviewer: Reviewer, reviewDue: Day): PublicationEvent[] {
  requireLive(publication);
  requireReviewDate(reviewDue, reviewer);
  return [{ type: 'ContentReconfirmed', data: { reviewDue } }];
}

/** Users, consultations and reviewers depend on anything that has got further than a draft. */
export function requireDeletable(publication: Publication | undefined): void {
  if (publication?.versions.length) throw outOfTurn('This has been published, so it cannot be deleted. Retire it.');
  if (publication && isUnderReview(publication))
    throw outOfTurn('This is under review, so it cannot be deleted. Ask a publisher to send it back.');
}

export const isUnderReview = ({ submission }: Publication) => submission !== null && submission.status !== 'sentBack';
