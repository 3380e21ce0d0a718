import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { settingsOf } from '#health-services/server';
import { readColumns, uploadFile, withdrawImport } from '#intake/contract';
import { importStream, receiveImport, withdraw } from '#intake/domain';
import { Refusal, plural, type Context, type OutputOf } from '#kernel';
import { refuseFile } from '#kernel/tables';
import { commandFor, fileCommandFor } from '#platform/http';
import { Progress } from '#platform/projector';
import { Streams } from '#platform/streams';
import { pause } from '#platform/time';
import { importRecords } from '#projections/intake';
import { UploadChecks } from './checks.js';
import { UploadFiles, mappingFor } from './upload-files.js';

const LONGEST_WAIT_MS = 900_000;

export class UploadFile extends fileCommandFor(uploadFile) {}
export class ReadColumns extends fileCommandFor(readColumns) {}
export class WithdrawImport extends commandFor(withdrawImport) {}

/** Checks the whole file before anything is recorded. A job then applies it, so that a crash cannot leave it half done. */
@CommandHandler(UploadFile)
export class UploadFileHandler implements ICommandHandler<UploadFile> {
  constructor(
    private readonly files: UploadFiles,
    private readonly checks: UploadChecks,
    private readonly streams: Streams,
    private readonly progress: Progress,
  ) {}

  async execute({ input, context, file }: UploadFile) {
    const { kind, monthFirst, decimalComma, sheet, dryRun, show, confirm, wait } = input;
    const asked = { monthFirst, decimalComma, sheet, mapping: await mappingFor(context.reads, kind, input.mapping) };
    const { fileId, request } = await this.files.store(file, context);
    let isNeeded = false;
    try {
      const upload = { fileId, reading: asked, uploadedAt: context.now, fileName: input.fileName };
      const { reading, label, wardKeys, latestTime, digest, ...report } = await this.checks.check(
        kind,
        upload,
        context,
        dryRun ? show : undefined,
      );
      if (dryRun) return report;
      if (!confirm) refuseUnconfirmed(report);

      // From here the file stays even on an error, because the append may have happened.
      isNeeded = true;
      const counts = { acceptedRows: report.accepted, rejectedRows: report.rejectedCount };
      const { id, position, state } = await this.streams.create(importStream, {}, { ...context, request }, () =>
        receiveImport({ kind, fileId, reading, label, wardKeys, latestTime, digest, ...counts }),
      );
      isNeeded = state.fileId === fileId;
      return { ...report, id, position: wait ? await this.untilReadable(id, context) : position };
    } finally {
      if (!isNeeded) await this.files.delete(context.healthServiceId, fileId);
    }
  }

  private async untilReadable(id: string, context: Context): Promise<string> {
    const startedMs = performance.now();
    for (let waitedMs = 0; waitedMs < LONGEST_WAIT_MS; waitedMs = performance.now() - startedMs) {
      const { state, position } = await this.streams.read(importStream, id, context);
      if (state.failure) throw new Refusal('IMPORT_FAILED', state.failure, 500);
      if (state.status !== 'waiting' && (await this.progress.reaches(BigInt(position), 1000))) return position;
      await pause(Math.min(1000, 30 + waitedMs / 50));
    }
    throw new Refusal(
      'IMPORT_STILL_RUNNING',
      'The file was received and is still being applied. Do not resend it.',
      504,
    );
  }
}

function refuseUnconfirmed({ wards, seemsOld }: Pick<OutputOf<typeof uploadFile>, 'wards' | 'seemsOld'>): void {
  const losses = wards
    .filter((ward) => ward.needsConfirming)
    .map(({ ward, leaving }) => `${plural(leaving, 'patient')} from ${ward}`);
  const doubts = [
    ...(seemsOld ? ['This list seems older than the last one, and would undo what that one changed.'] : []),
    ...(losses.length > 0 ? [`This list would discharge most of a ward: ${losses.join(', ')}.`] : []),
  ];
  if (doubts.length > 0)
    throw refuseFile('NEEDS_CONFIRMING', `${doubts.join(' ')} If that is right, confirm it (confirm=true).`, 409);
}

@CommandHandler(ReadColumns)
export class ReadColumnsHandler implements ICommandHandler<ReadColumns> {
  constructor(private readonly files: UploadFiles) {}

  async execute({ input: { kind, sheet: name, mapping }, context, file }: ReadColumns) {
    const reading = { monthFirst: false, sheet: name, mapping: await mappingFor(context.reads, kind, mapping) };
    const { fileId } = await this.files.store(file, context);
    try {
      const upload = { fileId, reading, uploadedAt: context.now };
      const { reader, sheet } = await this.files.open(context.reads, kind, upload, true);
      const rows = reader.read(sheet)[Symbol.asyncIterator]();
      await rows.next().catch((error: unknown) => {
        if (!(error instanceof Refusal && error.code.startsWith('COLUMN_'))) throw error;
      });
      await rows.return?.();
      return { columns: reader.table.mapped };
    } finally {
      await this.files.delete(context.healthServiceId, fileId);
    }
  }
}

@CommandHandler(WithdrawImport)
export class WithdrawImportHandler implements ICommandHandler<WithdrawImport> {
  constructor(
    private readonly streams: Streams,
    private readonly progress: Progress,
  ) {}

  async execute({ input: { id }, context }: WithdrawImport) {
    await this.progress.catchUp(10_000);
    const { timeZone } = await settingsOf(context.reads);
    const dependent = await context.reads
      .from(importRecords)
      .select('state')
      .where(sql<boolean>`(status = 'waiting' or (status in ('applied', 'failed') and state -> 'repeats' ? ${id}))`)
      .orderBy('uploadedAt', 'desc')
      .executeTakeFirst();
    return this.streams.execute(importStream, id, context, (upload) => withdraw(upload, dependent?.state, timeZone));
  }
}
