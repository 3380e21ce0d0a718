import { Controller } from '@nestjs/common';
import { sql } from 'kysely';
import { PAGE_SIZE, noteExport, noteOpening, searchAccess } from '#audit/contract';
import { unique } from '#kernel';
import { bannersOf } from '#patients/server';
import { AccessRecord } from '#platform/access-record';
import { Call, Incoming, type CallTo } from '#platform/http';
import { patientAsked, spanOf } from './filters.js';
import { People } from './people.js';

/** Naming every patient of every list would show the auditor the whole hospital. */
const PATIENTS_NAMED = 3;

@Controller()
export class AccessController {
  constructor(
    private readonly accessRecord: AccessRecord,
    private readonly people: People,
  ) {}

  @Call(searchAccess)
  async search(@Incoming() { input, context: { reads } }: CallTo<typeof searchAccess>) {
    const { patientId, userId, kind, before } = input;
    const patient = patientId ? await patientAsked(reads, patientId) : undefined;
    let query = this.accessRecord
      .of(reads.healthServiceId)
      .selectAll()
      .where((await spanOf(reads, input)).holds('at'));
    if (patient) query = query.where(sql<boolean>`patient_ids && ${patient.ids}::uuid[]`);
    if (userId) query = query.where('userId', '=', userId);
    if (kind) query = query.where('kind', '=', kind);
    if (before) query = query.where('id', '<', before);
    const found = await query
      .orderBy('id', 'desc')
      .limit(PAGE_SIZE + 1)
      .execute();

    const page = found.slice(0, PAGE_SIZE);
    const namedIn = (ids: string[]) => (patient ? [patient.banner.id] : ids.slice(0, PATIENTS_NAMED));
    const [{ named }, banners] = await Promise.all([
      this.people.of(reads),
      bannersOf(
        reads,
        page.flatMap(({ patientIds }) => namedIn(patientIds)),
      ),
    ]);
    const lines = page.map((line) => ({
      ...line,
      user: named(line.userId),
      patientCount: line.patientIds.length,
      patients: unique(namedIn(line.patientIds).flatMap((id) => banners.get(id) ?? [])),
    }));
    return { lines, hasMore: found.length > PAGE_SIZE, patient: patient?.banner ?? null };
  }

  @Call(noteOpening)
  async opened(@Incoming() { input, context: { reads, actor } }: CallTo<typeof noteOpening>) {
    const { list, panel, rowId, patientId } = input;
    const known = await bannersOf(reads, [patientId]);
    await this.accessRecord.note(reads.healthServiceId, [actor.id], {
      kind: 'view',
      viewed: noteOpening.path,
      description: `${panel}${rowId === patientId ? '' : ` ${rowId}`}, opened from the list "${list}"`,
      patientIds: [...known.keys()],
    });
    return {};
  }

  @Call(noteExport)
  async note(
    @Incoming() { input: { name, format, patientIds }, context: { reads, actor } }: CallTo<typeof noteExport>,
  ) {
    const known = await bannersOf(reads, patientIds);
    await this.accessRecord.note(reads.healthServiceId, [actor.id], {
      kind: 'export',
      viewed: noteExport.path,
      description: `"${name}", ${format === 'paper' ? 'printed' : `saved as ${format.toUpperCase()}`}`,
      patientIds: [...known.keys()],
    });
    return {};
  }
}
