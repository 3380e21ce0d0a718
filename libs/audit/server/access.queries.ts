import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { PAGE_SIZE, searchAccess } from '#audit/contract';
import { unique } from '#kernel';
import { bannersOf } from '#patients/server';
import { AccessRecord } from '#platform/access-record';
import { queryFor } from '#platform/http';
import { patientAsked, spanOf } from './filters.js';
import { People } from './people.js';

/** Naming every patient of every list would show the auditor the whole hospital. */
const PATIENTS_NAMED = 3;

export class SearchAccess extends queryFor(searchAccess) {}

@QueryHandler(SearchAccess)
export class SearchAccessHandler implements IQueryHandler<SearchAccess> {
  constructor(
    private readonly accessRecord: AccessRecord,
    private readonly people: People,
  ) {}

  async execute({ input, context: { reads } }: SearchAccess) {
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
}
