import { Injectable } from '@nestjs/common';
import { settingsOf } from '#health-services/server';
import { Refusal, withoutRequestKey, dayOf, fold, notFound, plural, type Context, type Day } from '#kernel';
import type { MediaItem } from '#media/contract';
import { MediaLibrary } from '#media/server';
import type { Publication, PublicationEvent, Subject } from '#pathways/contract';
import {
  editionJsonIn,
  isUnderReview,
  publicationStream,
  publish,
  submit,
  type Reviewer,
  type Submission,
} from '#pathways/domain';
import type { CallContext } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { publicationsOf } from './versions.js';

/** Gives the ids of the drafts that are deleted. */
type Deletions = (reads: Reads) => Promise<string[]>;

async function reviewerOf({ actor, now, reads }: CallContext): Promise<Reviewer> {
  const { timeZone, approveOwnDrafts } = await settingsOf(reads);
  return { actor, today: dayOf(now, timeZone), mayApproveOwn: approveOwnDrafts };
}

export function refuseFaults(faults: readonly string[]): void {
  if (faults.length === 0) return;
  throw new Refusal('CHECKS_FAILED', `Mend ${plural(faults.length, 'error')} first. ${faults.slice(0, 5).join(' ')}`);
}

export function requireSeen(draftVersion: number, seen: number): void {
  if (draftVersion === seen) return;
  throw new Refusal('VERSION_CONFLICT', 'The draft has just changed. Look at it again, then submit it.', 409);
}

/** The steps that a pathway and a toolkit each take with their own content. */
@Injectable()
export class Publications {
  private readonly deletions: Deletions[] = [];

  constructor(
    private readonly streams: Streams,
    private readonly library: MediaLibrary,
  ) {
    library.askBeforeDeleting((mediaId, context) => this.underReviewWith(mediaId, context));
  }

  /** Each kind of content keeps its own drafts. */
  askAboutDeletions(deletions: Deletions): void {
    this.deletions.push(deletions);
  }

  async deletedDrafts(reads: Reads): Promise<Set<string>> {
    return new Set((await Promise.all(this.deletions.map((ask) => ask(reads)))).flat());
  }

  /** The titles of the submissions that were frozen with this file, and may yet be published. */
  private async underReviewWith(mediaId: string, context: CallContext): Promise<string[]> {
    const titles = [];
    for (const [id, publication] of await publicationsOf(context.reads)) {
      if (!isUnderReview(publication)) continue;
      const { submitted = '{"media":[]}' } = await this.editions(publication.subject, id, context);
      const { media } = JSON.parse(submitted) as { media: MediaItem[] };
      if (media.some((item) => item.id === mediaId)) titles.push(publication.submission?.title ?? publication.title);
    }
    return titles;
  }

  /** Any step of a review that needs nothing of what is being reviewed. */
  async review(
    id: string,
    context: CallContext,
    decide: (publication: Publication, reviewer: Reviewer) => PublicationEvent[],
  ) {
    const reviewer = await reviewerOf(context);
    return this.streams.execute(publicationStream, id, context, (publication) => decide(publication, reviewer));
  }

  submit(id: string, submission: Submission, context: Context) {
    return this.streams.upsert(publicationStream, { id, patientId: null }, context, (publication) =>
      submit(publication, submission),
    );
  }

  /** What was last submitted and what is live, as JSON. */
  async editions(subject: Subject, id: string, context: Context) {
    const history = await this.streams.history(publicationStream, id, context);
    const state = fold(publicationStream, history);
    if (state && state.subject !== subject) throw notFound(subject);
    const live = state?.live ? editionJsonIn(history, state.live) : undefined;
    return { state, version: history.length, submitted: editionJsonIn(history), live };
  }

  /** `check` looks at the submission again, since the formulary and the files may have changed since. */
  async publish(
    subject: Subject,
    { id, reviewDue }: { id: string; reviewDue: Day },
    context: CallContext,
    check: (editionJson: string) => Promise<readonly MediaItem[]>,
  ) {
    const reviewer = await reviewerOf(context);
    const { state, version, submitted: editionJson } = await this.editions(subject, id, context);
    if (!state || !editionJson) throw notFound(subject);
    const decide = (publication: Publication) => publish(publication, reviewer, { reviewDue, editionJson });
    const { expectedVersion = version } = context;
    // Otherwise this is a retry or out of date, and the stream gives the answer.
    if (state.submission && expectedVersion === version) {
      decide(state);
      const user = { resourceId: id, resourceType: subject, title: state.submission.title };
      await this.library.keepFor(user, await check(editionJson), withoutRequestKey(context));
    }
    return this.streams.execute(publicationStream, id, { ...context, expectedVersion }, decide);
  }
}
