import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getIpuAttachment } from '#ipu/contract';
import { notFound } from '#kernel';
import { ATTACHMENT_TYPES, FileStore } from '#platform/files';
import { queryFor } from '#platform/http';
import { GetIpu } from './ipu.queries.js';

export class GetIpuAttachment extends queryFor(getIpuAttachment) {}

@QueryHandler(GetIpuAttachment)
export class GetIpuAttachmentHandler implements IQueryHandler<GetIpuAttachment> {
  constructor(
    private readonly files: FileStore,
    private readonly queries: QueryBus,
  ) {}

  async execute({ input: { id, fileId }, context }: GetIpuAttachment) {
    const { attachments, patientId } = await this.queries.execute(new GetIpu({ input: { id }, context }));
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
