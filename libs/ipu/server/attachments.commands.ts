import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { attachToIpu, removeIpuAttachment } from '#ipu/contract';
import { attach, setFileRemoved } from '#ipu/domain';
import { FileStore, keepAttachment } from '#platform/files';
import { commandFor, fileCommandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { changeIpu } from './change-ipu.js';

export class AttachToIpu extends fileCommandFor(attachToIpu) {}

@CommandHandler(AttachToIpu)
export class AttachToIpuHandler implements ICommandHandler<AttachToIpu> {
  constructor(
    private readonly streams: Streams,
    private readonly files: FileStore,
  ) {}

  execute({ input: { id, kind }, context, file }: AttachToIpu) {
    return keepAttachment(
      this.files,
      { healthServiceId: context.healthServiceId, file },
      (stored) => changeIpu(this.streams, id, context, (ipu, acting) => attach(ipu, acting, { ...stored, kind })),
      ({ state }, fileId) => state.attachments.some((each) => each.fileId === fileId),
    );
  }
}

export class RemoveIpuAttachment extends commandFor(removeIpuAttachment) {}

@CommandHandler(RemoveIpuAttachment)
export class RemoveIpuAttachmentHandler implements ICommandHandler<RemoveIpuAttachment> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, fileId, removed }, context }: RemoveIpuAttachment) {
    return changeIpu(this.streams, id, context, (ipu) => setFileRemoved(ipu, fileId, removed));
  }
}
