import { Controller } from '@nestjs/common';
import { attachToIpu, getIpuAttachment, removeIpuAttachment } from '#ipu/contract';
import { attach, setFileRemoved } from '#ipu/domain';
import { notFound } from '#kernel';
import { ATTACHMENT_TYPES, FileStore, keepAttachment } from '#platform/files';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { ChangeIpu } from './ipu.commands.js';
import { GetIpu } from './ipu.queries.js';

@Controller()
export class AttachmentsController {
  constructor(
    private readonly bus: Buses,
    private readonly files: FileStore,
  ) {}

  @Call(attachToIpu)
  attach(@Incoming() { input: { id, kind }, context, file }: CallTo<typeof attachToIpu>) {
    return keepAttachment(
      this.files,
      { healthServiceId: context.healthServiceId, file },
      (stored) =>
        this.bus.commands.execute(
          new ChangeIpu(id, context, (ipu, acting) => attach(ipu, acting, { ...stored, kind })),
        ),
      ({ state }, fileId) => state.attachments.some((each) => each.fileId === fileId),
    );
  }

  @Call(removeIpuAttachment)
  remove(@Incoming() { input: { id, fileId, removed }, context }: CallTo<typeof removeIpuAttachment>) {
    return this.bus.commands.execute(new ChangeIpu(id, context, (ipu) => setFileRemoved(ipu, fileId, removed)));
  }

  @Call(getIpuAttachment)
  async get(@Incoming() { input: { id, fileId }, context }: CallTo<typeof getIpuAttachment>) {
    const { attachments, patientId } = await this.bus.queries.execute(new GetIpu({ input: { id }, context }));
    const found = attachments.find((each) => each.fileId === fileId);
    if (!found) throw notFound('file');
    return {
      name: `ipu-${found.kind}.${found.extension}`,
      type: ATTACHMENT_TYPES[found.extension].type,
      content: this.files.read(context.healthServiceId, fileId),
      patientIds: [patientId],
    };
  }
}
