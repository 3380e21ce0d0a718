import { Injectable } from '@nestjs/common';
import type { HealthServiceEvent, PublicFile, PublicSlot } from '#health-services/contract';
import { healthServiceStream } from '#health-services/domain';
import { Refusal, notFound, type Context, type Download } from '#kernel';
import { FileStore } from '#platform/files';
import { Streams } from '#platform/streams';
import { ServiceDirectory } from './service-directory.js';

const PICTURES = { 'image/png': '\x89PNG', 'image/jpeg': '\xff\xd8\xff' };
const DOCUMENTS = { 'application/pdf': '%PDF-' };

/** The logo and the antibiograms. A file's type is told from its content. */
@Injectable()
export class PublicFiles {
  constructor(
    private readonly files: FileStore,
    private readonly streams: Streams,
    private readonly directory: ServiceDirectory,
  ) {}

  async publish({ slot, title }: Pick<PublicFile, 'slot' | 'title'>, content: AsyncIterable<Buffer>, context: Context) {
    const fileId = await this.files.put(context.healthServiceId, content, null);
    const type = await this.typeOf(context.healthServiceId, fileId, slot === 'logo' ? PICTURES : DOCUMENTS);
    if (type) return this.replace(slot, { slot, title, fileId, type }, context);
    await this.files.delete(context.healthServiceId, fileId);
    throw new Refusal('WRONG_FILE_TYPE', `Choose ${slot === 'logo' ? 'a PNG or JPEG picture' : 'a PDF file'}.`);
  }

  /** Whichever file is left unused is deleted. */
  async replace(slot: PublicSlot, file: PublicFile | undefined, context: Context) {
    let former: PublicFile | undefined;
    const outcome = await this.streams.execute(
      healthServiceStream,
      context.healthServiceId,
      context,
      (service): HealthServiceEvent[] => {
        former = service.publicFiles.find((each) => each.slot === slot);
        if (file) return [{ type: 'PublicFilePublished', data: file }];
        return former ? [{ type: 'PublicFileWithdrawn', data: { slot } }] : [];
      },
    );
    for (const { fileId } of [former, file].filter((each) => each !== undefined)) {
      const isUsed = outcome.state.publicFiles.some((each) => each.fileId === fileId);
      if (!isUsed) await this.files.delete(context.healthServiceId, fileId);
    }
    return outcome;
  }

  async read(healthServiceId: string, slot: PublicSlot): Promise<Download> {
    const file = (await this.directory.find(healthServiceId))?.publicFiles.find((each) => each.slot === slot);
    if (!file) throw notFound('file');
    const name = `${file.title.replace(/[^\p{L}\d -]/gu, '')}.${file.type.split('/')[1]}`;
    return { name, type: file.type, content: this.files.read(healthServiceId, file.fileId) };
  }

  private async typeOf(healthServiceId: string, fileId: string, signatures: Record<string, string>) {
    for await (const start of this.files.read(healthServiceId, fileId)) {
      return Object.entries(signatures).find(([, signature]) =>
        start.toString('latin1', 0, 8).startsWith(signature),
      )?.[0];
    }
    return undefined;
  }
}
