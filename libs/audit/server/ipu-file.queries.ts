import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getAuditedIpuFile } from '#audit/contract';
import { ipuStream } from '#ipu/domain';
import { Refusal } from '#kernel';
import { withoutLog } from '#platform/event-log';
import { ATTACHMENT_TYPES, FileStore } from '#platform/files';
import { queryFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { ipuRecords } from '#projections/ipu';

export class GetAuditedIpuFile extends queryFor(getAuditedIpuFile) {}

@QueryHandler(GetAuditedIpuFile)
export class GetAuditedIpuFileHandler implements IQueryHandler<GetAuditedIpuFile> {
  constructor(
    private readonly streams: Streams,
    private readonly files: FileStore,
  ) {}

  async execute({ input: { id, fileId }, context }: GetAuditedIpuFile) {
    const { state } = await this.streams
      .read(ipuStream, id, context)
      .catch(withoutLog(() => context.reads.record(ipuRecords, id, 'IPU')));
    const { attachments, removedAttachments = [], patientId } = state;
    const found = [...attachments, ...removedAttachments].find((each) => each.fileId === fileId);
    if (!found) throw new Refusal('NOT_FOUND', 'This IPU never had that file.', 404);
    return {
      name: `ipu-${found.kind}.${found.extension}`,
      type: ATTACHMENT_TYPES[found.extension].type,
      content: this.files.read(context.healthServiceId, fileId),
      patientIds: [patientId],
    };
  }
}
