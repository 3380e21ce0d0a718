import { createHash } from 'node:crypto';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { matcherOf } from '#formulary/server';
import type { uploadFile } from '#intake/contract';
import { importStream, receiveImport } from '#intake/domain';
import { Refusal, instantAt, plural, type Context, type OutputOf } from '#kernel';
import { refuseFile } from '#kernel/tables';
import { FileStore } from '#platform/files';
import { CommandFor, type CallTo } from '#platform/http';
import { Progress } from '#platform/projector';
import { Streams } from '#platform/streams';
import { pause } from '#platform/time';
import { asUnderstood, reportOn } from './upload-report.js';
import { WardLists } from './ward-lists.js';

const KEEP_UNAPPLIED_MS = 30 * 86_400_000;
const LONGEST_WAIT_MS = 300_000;

export class UploadFile extends CommandFor<typeof uploadFile> {
  readonly file: AsyncIterable<Buffer>;

  constructor(call: CallTo<typeof uploadFile>) {
    super(call);
    this.file = call.file;
  }
}

/** Checks the whole file before anything is recorded. A job then applies it, so that a crash cannot leave it half done. */
@CommandHandler(UploadFile)
export class UploadFileHandler implements ICommandHandler<UploadFile> {
  constructor(
    private readonly files: FileStore,
    private readonly wardLists: WardLists,
    private readonly streams: Streams,
    private readonly progress: Progress,
  ) {}

  async execute({ input: { kind, monthFirst, dryRun, confirm, wait }, context, file }: UploadFile) {
    const { healthServiceId, reads, now } = context;
    const { fileId, request } = await this.store(file, context);
    let isNeeded = false;
    try {
      const list = await this.wardLists.read(reads, { fileId, monthFirst, uploadedAt: now });
      const matcher = await matcherOf(reads);
      const report = { ...reportOn(list, matcher), wards: await this.wardLists.preview(reads, list) };
      if (dryRun) return { ...report, rows: list.rows.map((row) => asUnderstood(row, matcher)) };
      if (!confirm) refuseEmptiedWards(report.wards);

      // From here the file stays even on an error, because the append may have happened.
      isNeeded = true;
      const { id, position, state } = await this.streams.create(importStream, {}, { ...context, request }, () =>
        receiveImport({
          kind,
          fileId,
          monthFirst,
          acceptedRows: report.accepted,
          rejectedRows: report.rejected.length,
        }),
      );
      isNeeded = state.fileId === fileId;
      return { ...report, id, position: wait ? await this.untilReadable(id, context) : position };
    } finally {
      if (!isNeeded) await this.files.delete(healthServiceId, fileId);
    }
  }

  /** The file is part of the request, so another file under the same Idempotency-Key is not taken for a retry. */
  private async store(file: AsyncIterable<Buffer>, { healthServiceId, now, request }: Context) {
    const hash = createHash('sha256').update(request?.digest ?? '');
    async function* hashed() {
      for await (const chunk of file) {
        hash.update(chunk);
        yield chunk;
      }
    }
    const fileId = await this.files.put(healthServiceId, hashed(), instantAt(Date.parse(now) + KEEP_UNAPPLIED_MS));
    return { fileId, request: request && { key: request.key, digest: hash.digest('base64url') } };
  }

  private async untilReadable(id: string, context: Context): Promise<string> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < deadline) {
      const { state, position } = await this.streams.read(importStream, id, context);
      if (state.failure) throw new Refusal('IMPORT_FAILED', state.failure, 500);
      if (state.status === 'applied' && (await this.progress.reaches(BigInt(position), 1000))) return position;
      await pause(50);
    }
    throw new Refusal(
      'IMPORT_STILL_RUNNING',
      'The file was received and is still being applied. Do not resend it.',
      504,
    );
  }
}

function refuseEmptiedWards(wards: OutputOf<typeof uploadFile>['wards']): void {
  const emptied = wards.filter(({ needsConfirming }) => needsConfirming);
  if (emptied.length === 0) return;
  const losses = emptied.map(({ ward, leaving }) => `${plural(leaving, 'patient')} from ${ward}`).join(', ');
  throw refuseFile(
    'NEEDS_CONFIRMING',
    `This list would discharge most of a ward: ${losses}. If that is right, confirm it (confirm=true).`,
    409,
  );
}
