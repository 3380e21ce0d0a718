import { dequal } from 'dequal';
import { Refusal, notFound, stream } from '#kernel';
import { MEDIA_KINDS, mediaEvents, type Media, type MediaEvent, type MediaUser } from '#media/contract';

const without = (users: MediaUser[], resourceId: string) => users.filter((user) => user.resourceId !== resourceId);

export const mediaStream = stream({
  kind: 'media',
  noun: 'file',
  events: mediaEvents,
  beginsWith: 'MediaAdded',
  begin: ({ data, actor, recordedAt }): Media => ({
    ...data,
    earlierFiles: [],
    usedBy: [],
    publishedIn: [],
    changedBy: actor,
    changedAt: recordedAt,
    deleted: false,
  }),
  evolve(media, { type, data, actor, recordedAt }) {
    const changed = { ...media, changedBy: actor, changedAt: recordedAt };
    switch (type) {
      case 'MediaDescribed':
        return { ...changed, ...data };
      case 'MediaReplaced':
        return { ...changed, file: data, earlierFiles: [...media.earlierFiles, media.file] };
      case 'MediaUseRegistered':
        return { ...media, usedBy: [...without(media.usedBy, data.resourceId), data] };
      case 'MediaUseReleased':
        return { ...media, usedBy: without(media.usedBy, data.resourceId) };
      case 'MediaUsePublished':
        return { ...media, publishedIn: [...without(media.publishedIn, data.resourceId), data] };
      case 'MediaDeleted':
        return { ...changed, deleted: true };
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'MediaAdded':
        return `added the ${MEDIA_KINDS[data.kind].noun} "${data.name}"`;
      case 'MediaDescribed':
        return `changed the description of "${data.name}"`;
      case 'MediaReplaced':
        return 'replaced the file';
      case 'MediaUseRegistered':
        return `used the file in "${data.title}"`;
      case 'MediaUseReleased':
        return 'took the file out of a draft';
      case 'MediaUsePublished':
        return `published the file in "${data.title}"`;
      case 'MediaDeleted':
        return 'deleted the file';
    }
  },
});

export function present(media: Media): Media {
  if (media.deleted) throw notFound('file');
  return media;
}

const lists = (users: MediaUser[], user: MediaUser) => users.some((each) => dequal(each, user));

export const registerUse = (media: Media, user: MediaUser): MediaEvent[] =>
  lists(present(media).usedBy, user) ? [] : [{ type: 'MediaUseRegistered', data: user }];

export const releaseUse = ({ usedBy }: Media, resourceId: string): MediaEvent[] =>
  usedBy.some((user) => user.resourceId === resourceId) ? [{ type: 'MediaUseReleased', data: { resourceId } }] : [];

/** Never released: a past version can be rolled back to, and consultations refer to it. */
export function publishUse(media: Media, user: MediaUser): MediaEvent[] {
  if (media.deleted) throw new Refusal('MEDIA_DELETED', `"${media.name}" has been deleted. Choose another file.`, 409);
  return lists(media.publishedIn, user) ? [] : [{ type: 'MediaUsePublished', data: user }];
}

export function remove({ deleted, publishedIn }: Media, submittedIn: readonly string[]): MediaEvent[] {
  if (publishedIn.length > 0) {
    const titles = publishedIn.map(({ title }) => `"${title}"`).join(', ');
    throw new Refusal('MEDIA_PUBLISHED', `A published version of ${titles} uses this, so it cannot be deleted.`, 409);
  }
  if (submittedIn.length > 0) {
    const titles = submittedIn.map((title) => `"${title}"`).join(', ');
    const cause = `${titles} was submitted for review with this, so it cannot be deleted unless that is sent back.`;
    throw new Refusal('MEDIA_SUBMITTED', cause, 409);
  }
  return deleted ? [] : [{ type: 'MediaDeleted', data: {} }];
}
