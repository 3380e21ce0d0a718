import { z } from 'zod';
import { settingsOf } from '#health-services/server';
import { Sessions } from '#identity/server';
import { ERASED, instantAt, mapPersonal, reaction, type Happened, type Stream } from '#kernel';
import { chartStream } from '#patients/domain';
import { Catalogue } from '#platform/catalogue';
import { Database } from '#platform/database';
import { FileStore } from '#platform/files';
import { JobHandler, Outbox, type HandlesJob, type JobContext } from '#platform/jobs';
import { Maintenance } from '#platform/maintenance';
import { Messenger } from '#platform/messaging';
import { Progress, anyOf } from '#platform/projector';
import { Streams } from '#platform/streams';
import { KEY_CACHED_MS, Vault } from '#platform/vault';
import { eventIndex } from '#projections/audit';
import { redoCharts } from '#reports/server';
import { disposalStream, mentionsNumber } from '#upkeep/domain';

const erase = { name: 'erase-patient', data: z.object({ id: z.uuid() }) };

export const erasures = reaction({
  name: 'erasures',
  job: erase,
  of: disposalStream,
  on: {
    // Once more later, for a process that missed the news and still had the key in its memory.
    ErasureConfirmed: ({ streamId: id, recordedAt }) => [
      { data: { id } },
      { data: { id }, recipient: 'again', dueAt: instantAt(Date.parse(recordedAt) + 2 * KEY_CACHED_MS) },
    ],
  },
});

function fileIdsIn(value: unknown): string[] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([name, field]) =>
    name === 'fileId' && typeof field === 'string' ? field : fileIdsIn(field),
  );
}

function personalTextIn({ events }: Stream, { type, data }: Happened): string[] {
  const [found, schema] = [[] as string[], events[type]];
  if (schema) mapPersonal(schema, data, (text) => (found.push(text), text));
  return found.filter((text) => text !== ERASED);
}

/** Destroys a patient's keys, and whatever is kept of them that those keys do not cover. Every step can be repeated. */
@JobHandler(erase)
export class EraseHandler implements HandlesJob<typeof erase> {
  constructor(
    private readonly streams: Streams,
    private readonly catalogue: Catalogue,
    private readonly progress: Progress,
    private readonly vault: Vault,
    private readonly files: FileStore,
    private readonly messenger: Messenger,
    private readonly sessions: Sessions,
    private readonly maintenance: Maintenance,
    private readonly database: Database,
  ) {}

  async run({ id }: { id: string }, context: JobContext): Promise<void> {
    const { healthServiceId, reads, now } = context;
    const { patientIds } = (await this.streams.read(disposalStream, id, context)).state.confirmation ?? {};
    if (!patientIds) return;
    await this.progress.catchUp();
    const own = await reads
      .from(eventIndex)
      .select(['streamKind as kind', 'streamId as id'])
      .distinct()
      .where('patientId', '=', anyOf(patientIds))
      .execute();

    // First what can be found only while the keys still open the number and the contact details.
    const [numbers, personal] = [[] as string[], new Set<string>()];
    for (const { kind, id: streamId } of own) {
      const stream = this.catalogue.streamOfKind(kind);
      for (const event of stream ? await this.streams.history(stream, streamId, context) : []) {
        const texts = stream ? personalTextIn(stream, event) : [];
        for (const text of texts) personal.add(text);
        if (event.type === 'PatientRegistered') numbers.push(...texts);
        for (const fileId of fileIdsIn(event.data)) await this.files.delete(healthServiceId, fileId);
      }
    }
    const { patientNumberFormat } = await settingsOf(reads);
    const namesThem = (text: string) => numbers.some((number) => mentionsNumber(text, number, patientNumberFormat));
    if (numbers.length > 0) await this.files.deleteRawFilesThat(healthServiceId, namesThem);
    await this.messenger.discard(healthServiceId, ({ to, text }) => personal.has(to) || namesThem(text));

    await this.vault.destroyKeys(patientIds);
    await this.maintenance.reopenRecords(patientIds.map((patientId) => ({ kind: chartStream.kind, id: patientId })));
    // Their age group came of a birth date that has now gone.
    await redoCharts(this.database.pool, healthServiceId, patientIds);
    await new Outbox(this.database).dropAbout([...patientIds, ...own.map((stream) => stream.id)], erase.name, now);
    // A FHIR server's id for the patient would otherwise go on leading to a number that cannot be read.
    await this.database.pool.query('delete from fhir_patients where substr(sealed_number, 2, 36) = any($1)', [
      patientIds,
    ]);
    for (const subjectId of patientIds) await this.sessions.end({ subjectId });
    await this.streams.execute(disposalStream, id, context, ({ erasedAt }) =>
      erasedAt ? [] : [{ type: 'PatientErased' as const, data: {} }],
    );
  }
}
