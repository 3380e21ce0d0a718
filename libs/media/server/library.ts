import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { Refusal, withoutRequestKey, flatRecord, forbidden, notFound, type Context, type Download } from '#kernel';
import { MEDIA_KINDS, type Media, type MediaEvent, type MediaFile, type MediaItem } from '#media/contract';
import type { MediaKind, MediaRow, MediaUser } from '#media/contract';
import { mediaStream, present, publishUse, registerUse, releaseUse, remove } from '#media/domain';
import { withoutLog } from '#platform/event-log';
import { FileStore } from '#platform/files';
import type { CallContext } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams, type Outcome } from '#platform/streams';
import { mediaRecords } from '#projections/media';
import { inspect } from './inspect.js';

export async function mediaOf(reads: Reads): Promise<MediaRow[]> {
  const records = await reads.from(mediaRecords).select(['id', 'version', 'state']).execute();
  return records
    .map(flatRecord)
    .filter(({ deleted }) => !deleted)
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function requireAdmin({ actor }: Context, kind: MediaKind): void {
  if (!actor.privileges.includes(MEDIA_KINDS[kind].admin)) throw forbidden();
}

export function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof Refusal && error.status === 404)) throw error;
}

/** Gives the titles of the submissions that hold a file. */
type Reviews = (mediaId: string, context: CallContext) => Promise<string[]>;

@Injectable()
export class MediaLibrary {
  private readonly reviews: Reviews[] = [];

  constructor(
    private readonly streams: Streams,
    private readonly files: FileStore,
  ) {}

  add(about: Pick<Media, 'kind' | 'name' | 'description'> & { id?: string }, content: Buffer, context: Context) {
    const { id, kind, name, description } = about;
    return this.storing(kind, content, context, (file) =>
      this.streams.create(mediaStream, { id }, context, (): MediaEvent[] => [
        { type: 'MediaAdded', data: { kind, name, description, file } },
      ]),
    );
  }

  async replace(id: string, content: Buffer, context: Context) {
    const { kind } = (await this.streams.read(mediaStream, id, context)).state;
    requireAdmin(context, kind);
    return this.storing(kind, content, context, (data) =>
      this.administer(id, context, () => [{ type: 'MediaReplaced', data }]),
    );
  }

  administer(id: string, context: Context, decide: (media: Media) => MediaEvent[]) {
    return this.streams.execute(mediaStream, id, context, (media) => {
      requireAdmin(context, media.kind);
      return decide(present(media));
    });
  }

  /** For the areas that review content, which come after this one. */
  askBeforeDeleting(reviews: Reviews): void {
    this.reviews.push(reviews);
  }

  async delete(id: string, context: CallContext) {
    const submittedIn = (await Promise.all(this.reviews.map((ask) => ask(id, context)))).flat();
    const outcome = await this.administer(id, context, (media) => remove(media, submittedIn));
    for (const { fileId } of [outcome.state.file, ...outcome.state.earlierFiles]) {
      await this.files.delete(context.healthServiceId, fileId);
    }
    return outcome;
  }

  /** Those of `ids` that exist, as the log has them now. */
  async find(ids: readonly string[], context: Context): Promise<MediaRow[]> {
    const found = await Promise.all(ids.map((id) => this.streams.read(mediaStream, id, context).catch(ignoreMissing)));
    return found.flatMap((each) => (each && !each.state.deleted ? [flatRecord(each)] : []));
  }

  async open({ id, fileId }: { id: string; fileId: string }, context: Context & { reads: Reads }): Promise<Download> {
    const { state } = await this.streams
      .read(mediaStream, id, context)
      .catch(withoutLog(() => context.reads.record(mediaRecords, id, 'file')));
    const { name, file, earlierFiles } = present(state);
    const found = [file, ...earlierFiles].find((each) => each.fileId === fileId);
    if (!found) throw notFound('file');
    const stem = name.replace(/[^\p{L}\d]+/gu, '-').slice(0, 80);
    return { name: `${stem}.${found.extension}`, type: found.type, content: this.contentOf(found, context) };
  }

  contentOf({ fileId }: Pick<MediaFile, 'fileId'>, { healthServiceId }: Context) {
    return this.files.read(healthServiceId, fileId);
  }

  /** Registers what a draft uses now, and releases what it used before. A missing file is for the draft's checks. */
  async track(user: MediaUser, before: readonly string[], after: readonly string[], context: Context): Promise<void> {
    for (const id of new Set([...before, ...after])) {
      const decide = (media: Media) =>
        after.includes(id) ? registerUse(media, user) : releaseUse(media, user.resourceId);
      await this.streams.execute(mediaStream, id, withoutRequestKey(context), decide).catch(ignoreMissing);
    }
  }

  /** Done before a version is published, so that none can ever lose a file. */
  async keepFor(user: MediaUser, items: readonly MediaItem[], context: Context): Promise<void> {
    for (const { id } of items) {
      await this.streams.execute(mediaStream, id, withoutRequestKey(context), (media) => publishUse(media, user));
    }
  }

  private async storing(
    kind: MediaKind,
    content: Buffer,
    { healthServiceId }: Context,
    record: (file: MediaFile) => Promise<Outcome<Media>>,
  ) {
    const found = await inspect(kind, content);
    const fileId = await this.files.put(healthServiceId, Readable.from([content]), null);
    const outcome = await record({ ...found, fileId }).catch(async (error: unknown) => {
      // After any other failure the event may have been recorded, so the file stays.
      if (error instanceof Refusal && error.status < 500) await this.files.delete(healthServiceId, fileId);
      throw error;
    });
    // A retry finds the copy that its first try stored.
    if (outcome.state.file.fileId !== fileId) await this.files.delete(healthServiceId, fileId);
    return outcome;
  }
}
