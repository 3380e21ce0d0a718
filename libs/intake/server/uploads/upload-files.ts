import { createHash } from 'node:crypto';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { matcherOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import type { ImportKind } from '#intake/contract';
import { UPLOAD_COLUMNS, UploadReader, type Import } from '#intake/domain';
import { daysBefore, invalidInput, type Context } from '#kernel';
import { documentedHeaders, headerKey, type MappedColumn } from '#kernel/tables';
import { FileStore } from '#platform/files';
import type { Reads } from '#platform/projector';
import { readSheet } from '#platform/spreadsheets';
import { importRecords } from '#projections/intake';

export const KEEP_UNAPPLIED_DAYS = 30;
const ROWS_BETWEEN_PAUSES = 200;

export type StoredUpload = Pick<Import, 'fileId' | 'reading' | 'uploadedAt'>;

/** Keeps uploaded files, and reads them back as rows. */
@Injectable()
export class UploadFiles {
  constructor(private readonly files: FileStore) {}

  /** The file is part of the request, so another file under the same Idempotency-Key is not taken for a retry. */
  async store(file: AsyncIterable<Buffer>, { healthServiceId, now, request }: Context) {
    const hash = createHash('sha256').update(request?.digest ?? '');
    async function* hashed() {
      for await (const chunk of file) {
        hash.update(chunk);
        yield chunk;
      }
    }
    const fileId = await this.files.put(healthServiceId, hashed(), daysBefore(now, -KEEP_UNAPPLIED_DAYS));
    return { fileId, request: request && { key: request.key, digest: hash.digest('base64url') } };
  }

  async open<Kind extends ImportKind>(reads: Reads, kind: Kind, { fileId, reading, uploadedAt }: StoredUpload) {
    const [{ timeZone, patientNumberFormat }, matcher] = await Promise.all([settingsOf(reads), matcherOf(reads)]);
    const isAntimicrobial = (text: string) =>
      matcher.match(text, null).drugs.some((drug) => drug.drugClass === 'antimicrobial');
    const conventions = { ...reading, timeZone, patientNumberFormat, now: uploadedAt, isAntimicrobial };
    const reader = new UploadReader(kind, conventions, reading.mapping);
    const sheet = readSheet(() => this.files.read(reads.healthServiceId, fileId), reading.sheet);
    return { reader, matcher, sheet: sharingTheProcess(sheet) };
  }

  delete(healthServiceId: string, fileId: string): Promise<void> {
    return this.files.delete(healthServiceId, fileId);
  }
}

/** Reading is all computation, and would otherwise keep live lists waiting. */
async function* sharingTheProcess(sheet: AsyncIterable<string[]>): AsyncIterable<string[]> {
  let count = 0;
  for await (const row of sheet) {
    if (++count % ROWS_BETWEEN_PAUSES === 0) await yieldTurn();
    yield row;
  }
}

/** What was chosen now, over what was chosen for this kind before. Each upload hands the choices on to the next. */
export async function mappingFor(reads: Reads, kind: ImportKind, chosen: MappedColumn[] = []): Promise<MappedColumn[]> {
  const known = documentedHeaders(UPLOAD_COLUMNS[kind]);
  if (chosen.some(({ column }) => column !== null && !known.includes(column))) {
    throw invalidInput([{ field: 'mapping', message: `Map each header to null, or to one of ${known.join(', ')}` }]);
  }
  const last = await reads
    .from(importRecords)
    .select('state')
    .where('kind', '=', kind)
    .where('status', 'in', ['waiting', 'applied'])
    .orderBy('uploadedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const isDisplaced = (old: MappedColumn) =>
    chosen.some(
      ({ header, column }) => headerKey(header) === headerKey(old.header) || (column && column === old.column),
    );
  return [...(last?.state.reading.mapping ?? []).filter((old) => !isDisplaced(old)), ...chosen].slice(-200);
}
