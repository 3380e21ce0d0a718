import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Controller } from '@nestjs/common';
import { attachToIpu, getIpuAttachment } from '#ipu/contract';
import { attach } from '#ipu/domain';
import { Refusal, keysOf, notFound } from '#kernel';
import { FileStore } from '#platform/files';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { ChangeIpu } from './ipu.commands.js';
import { GetIpu } from './ipu.queries.js';

const FILE_TYPES = {
  pdf: { type: 'application/pdf', startsWith: '%PDF-' },
  png: { type: 'image/png', startsWith: '\x89PNG' },
  jpg: { type: 'image/jpeg', startsWith: '\xff\xd8\xff' },
};

@Controller()
export class AttachmentsController {
  constructor(
    private readonly bus: Buses,
    private readonly files: FileStore,
  ) {}

  @Call(attachToIpu)
  async attach(@Incoming() { input: { id, kind }, context, file }: CallTo<typeof attachToIpu>) {
    const content = await buffer(file);
    const extension = keysOf(FILE_TYPES).find((each) =>
      content.toString('latin1', 0, 8).startsWith(FILE_TYPES[each].startsWith),
    );
    if (!extension) throw new Refusal('FILE_TYPE', 'Attach a PDF, PNG or JPEG file. Nothing was saved.', 415);

    const fileId = await this.files.put(context.healthServiceId, Readable.from([content]), null);
    const discard = () => this.files.delete(context.healthServiceId, fileId);
    const outcome = await this.bus.commands
      .execute(new ChangeIpu(id, context, (ipu, acting) => attach(ipu, acting, { fileId, kind, extension })))
      .catch(async (error: unknown) => {
        // After any other failure the event may have been recorded, so the file stays.
        if (error instanceof Refusal && error.status < 500) await discard();
        throw error;
      });
    // A retry finds the copy that its first try attached.
    if (!outcome.state.attachments.some((each) => each.fileId === fileId)) await discard();
    return outcome;
  }

  @Call(getIpuAttachment)
  async get(@Incoming() { input: { id, fileId }, context }: CallTo<typeof getIpuAttachment>) {
    const { attachments, patientId } = await this.bus.queries.execute(new GetIpu({ input: { id }, context }));
    const found = attachments.find((each) => each.fileId === fileId);
    if (!found) throw notFound('file');
    return {
      name: `ipu-${found.kind}.${found.extension}`,
      type: FILE_TYPES[found.extension].type,
      content: this.files.read(context.healthServiceId, fileId),
      patientIds: [patientId],
    };
  }
}
