import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import type { ImportKind } from '#intake/contract';
import { UPLOAD_COLUMNS, UploadReader, type Import, type UploadConventions } from '#intake/domain';
import { daysBefore, invalidInput, type Context } from '#kernel';
import { documentedHeaders, headerKey, type MappedColumn } from '#kernel/tables';
import { Charts } from '#patients/server';
import { FileStore } from '#platform/files';
import type { Reads } from '#platform/projector';
import { readSheet } from '#platform/spreadsheets';
import { importRecords } from '#projections/intake';
import { knownPeople, knownWards } from './known.js';

export const KEEP_UNAPPLIED_DAYS = 30;

export type StoredUpload = Pick<Import, 'fileId' | 'reading' | 'uploadedAt'> & { fileName?: string };

/** Keeps uploaded files, and reads them back as rows. */
@Injectable()
export class UploadFiles {
  constructor(
    private readonly files: FileStore,
    private readonly charts: Charts,
  ) {}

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

  async open<Kind extends ImportKind>(
    reads: Reads,
    kind: Kind,
    { fileId, reading, uploadedAt }: StoredUpload,
    headersOnly = false,
  ) {
    const [{ timeZone, patientNumberFormat, statusWords, sites }, knowledge] = await Promise.all([
      settingsOf(reads),
      knowledgeOf(reads),
    ]);
    const conventions: UploadConventions = {
      ...reading,
      timeZone,
      patientNumberFormat,
      statusWords,
      now: uploadedAt,
      isAntimicrobial: (text) =>
        knowledge.antimicrobialTested(text) !== null ||
        knowledge.matcher.match(text, null).drugs.some((drug) => drug.drugClass === 'antimicrobial'),
      ...(!headersOnly && {
        knownWards: 'ward' in UPLOAD_COLUMNS[kind] ? await knownWards(reads, sites) : [],
        lookUpPeople: (numbers) => knownPeople(this.charts, reads, numbers),
      }),
    };
    const reader = new UploadReader(kind, conventions, reading.mapping);
    const sheet = readSheet(() => this.files.read(reads.healthServiceId, fileId), reading.sheet);
    return { reader, knowledge, sheet, timeZone };
  }

  delete(healthServiceId: string, fileId: string): Promise<void> {
    return this.files.delete(healthServiceId, fileId);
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
