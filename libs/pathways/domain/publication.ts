import { formatDay, stream, type Happened } from '#kernel';
import { publicationEvents, type Publication, type PublicationEvent, type Standing } from '#pathways/contract';

type Entry = Publication['entries'][number];

export const liveVersionOf = ({ versions, live }: Publication) => versions.find(({ number }) => number === live);

export const publicationStream = stream({
  kind: 'publication',
  noun: 'review',
  events: publicationEvents,
  beginsWith: 'PublicationBegun',
  begin: ({ data }): Publication => ({ ...data, submission: null, versions: [], live: null, entries: [] }),
  evolve(state, { type, data, actor, recordedAt }) {
    const { submission, versions, live } = state;
    const noted = (kind: Entry['kind'], text = '', more: Partial<Entry> = {}) => ({
      ...state,
      entries: [...state.entries, { kind, text, by: actor, at: recordedAt, number: null, pageId: null, ...more }],
    });
    switch (type) {
      case 'ContentSubmitted': {
        const { title, draftVersion, authors, note } = data;
        return {
          ...noted('submitted', note),
          title: live === null ? title : state.title,
          submission: { title, draftVersion, authors, note, status: 'inReview' as const, by: actor, approvedBy: null },
        };
      }
      case 'ContentCommentedOn':
        return noted('comment', data.text, { pageId: data.pageId });
      case 'ContentApproved':
        return {
          ...noted('approved'),
          submission: submission && { ...submission, status: 'approved' as const, approvedBy: actor },
        };
      case 'ContentSentBack':
        return {
          ...noted('sentBack', data.reason),
          submission: submission && { ...submission, status: 'sentBack' as const, approvedBy: null },
        };
      case 'ContentPublished': {
        if (!submission?.approvedBy) throw new Error('Only what was approved can be published.');
        const { title, draftVersion, authors, note, approvedBy } = submission;
        const { number, reviewDue } = data;
        const version = { title, draftVersion, authors, note, approvedBy, number, reviewDue, publishedAt: recordedAt };
        const published = noted('published', note, { number });
        return { ...published, title, submission: null, live: number, versions: [...versions, version] };
      }
      case 'ContentRolledBack': {
        const title = versions[data.number - 1]?.title ?? state.title;
        return { ...noted('rolledBack', data.reason, { number: data.number }), title, live: data.number };
      }
      case 'ContentRetired':
        return { ...noted('retired', data.reason, { number: live }), live: null };
      case 'ContentReconfirmed':
        return {
          ...noted('reconfirmed', `Next review ${formatDay(data.reviewDue)}`, { number: live }),
          versions: versions.map((version) => (version.number === live ? { ...version, ...data } : version)),
        };
      case 'ContentShared':
        return noted('shared', `With ${data.healthService}`, { number: data.number });
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'PublicationBegun':
        return `opened the review of the ${data.subject} "${data.title}"`;
      case 'ContentSubmitted':
        return `submitted "${data.title}" for review`;
      case 'ContentCommentedOn':
        return 'commented';
      case 'ContentApproved':
        return 'approved the submission';
      case 'ContentSentBack':
        return 'sent the submission back';
      case 'ContentPublished':
        return `published version ${data.number} of the ${data.subject}`;
      case 'ContentRolledBack':
        return `rolled back to version ${data.number}`;
      case 'ContentRetired':
        return 'retired it';
      case 'ContentReconfirmed':
        return `kept the live version until ${formatDay(data.reviewDue)}`;
      case 'ContentShared':
        return `shared version ${data.number} with ${data.healthService}`;
    }
  },
});

export function standingOf(publication: Publication | undefined, draftVersion = 0): Standing {
  if (!publication) return { status: 'draft', live: null, reviewDue: null };
  const live = liveVersionOf(publication);
  const settled = !live ? 'retired' : draftVersion > live.draftVersion ? 'changed' : 'published';
  return {
    status: publication.submission?.status ?? settled,
    live: publication.live,
    reviewDue: live?.reviewDue ?? null,
  };
}

/** The JSON of what was last submitted, or of the version with this number. */
export function editionJsonIn(history: readonly Happened<PublicationEvent>[], number?: number): string | undefined {
  const found = history.findLast((event) =>
    number === undefined
      ? event.type === 'ContentSubmitted'
      : event.type === 'ContentPublished' && event.data.number === number,
  );
  return found && 'editionJson' in found.data ? found.data.editionJson : undefined;
}
