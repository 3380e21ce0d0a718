import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { PAGE_SIZE, getAuditChoices, searchHistory } from '#audit/contract';
import { inWords } from '#audit/domain';
import { matcherOf } from '#formulary/server';
import { invalidInput } from '#kernel';
import { ChartReads, bannersOf, readStays, reportsOfOrders } from '#patients/server';
import { Catalogue } from '#platform/catalogue';
import { queryFor } from '#platform/http';
import { anyOf, type Reads } from '#platform/projector';
import { eventIndex } from '#projections/audit';
import { Entries } from './entries.js';
import { aboutPatient, patientAsked, spanOf } from './filters.js';
import { People } from './people.js';

async function valuesOf(reads: Reads, column: 'ward' | 'drug'): Promise<string[]> {
  const rows = await reads.from(eventIndex).select(column).distinct().where(column, 'is not', null).execute();
  return rows.flatMap((row) => row[column] ?? []);
}

/** Events that name one of these, and the rest of their records: an IPU's approval names no drug. */
function naming(reads: Reads, column: 'ward' | 'drug', values: string[]) {
  const records = reads
    .from(eventIndex)
    .select('streamId')
    .where(column, '=', anyOf(values))
    // These two last for as long as the patient does.
    .where('streamKind', 'not in', ['chart', 'round']);
  return sql<boolean>`(${sql.ref(column)} = ${anyOf(values)} or stream_id in ${records})`;
}

async function aboutDrug(reads: Reads, asked: string) {
  const matcher = await matcherOf(reads);
  const namesIn = (text: string) => matcher.match(text, null).drugs.map(({ name }) => name);
  const wanted = namesIn(asked);
  const fits = (text: string) =>
    text.toLowerCase().includes(asked.toLowerCase()) ||
    (wanted.length > 0 && wanted.every((name) => namesIn(text).includes(name)));
  const texts = (await valuesOf(reads, 'drug')).filter(fits);
  const ofOrders = reportsOfOrders(await ChartReads.of(reads), texts);
  return sql<boolean>`(${naming(reads, 'drug', texts)} or ordinal in ${ofOrders})`;
}

async function onWard(reads: Reads, asked: string) {
  const names = (await valuesOf(reads, 'ward')).filter((ward) => ward.toLowerCase() === asked.toLowerCase());
  const visitors = await reads
    .from(eventIndex)
    .select('patientId')
    .distinct()
    .where('ward', '=', anyOf(names))
    .execute();
  const charts = await ChartReads.of(
    reads,
    visitors.flatMap(({ patientId }) => patientId ?? []),
  );
  const spells = [...(await readStays(charts))].flatMap(([patientId, stays]) =>
    stays.flatMap(({ moves, discharged }) =>
      moves.flatMap(({ ward, at: since }, index) => {
        const until = moves[index + 1]?.at ?? discharged?.at ?? 'infinity';
        return names.includes(ward) ? charts.idsOf(patientId).map((id) => ({ id, since, until })) : [];
      }),
    ),
  );
  const whileThere = sql`select e.ordinal from event_index e
    join json_to_recordset(${JSON.stringify(spells)}) as s (id uuid, since timestamptz, until timestamptz)
    on e.patient_id = s.id and e.recorded_at >= s.since and e.recorded_at < s.until`;
  return sql<boolean>`(${naming(reads, 'ward', names)} or ordinal in (${whileThere}))`;
}

export class SearchHistory extends queryFor(searchHistory) {}

@QueryHandler(SearchHistory)
export class SearchHistoryHandler implements IQueryHandler<SearchHistory> {
  constructor(
    private readonly entries: Entries,
    private readonly catalogue: Catalogue,
  ) {}

  async execute({ input, context: { reads } }: SearchHistory) {
    const { patientId, userId, ward, drug, kind, type, uploadId, before } = input;
    if (kind && !this.catalogue.streamOfKind(kind)) {
      throw invalidInput([{ field: 'kind', message: 'There is no such kind of record' }]);
    }
    if (type && !this.catalogue.streams.some(({ events }) => Object.hasOwn(events, type))) {
      throw invalidInput([{ field: 'type', message: 'There is no such type of event' }]);
    }
    const patient = patientId ? await patientAsked(reads, patientId) : undefined;
    let query = reads
      .from(eventIndex)
      .selectAll()
      .where((await spanOf(reads, input)).holds('recordedAt'));
    if (patient) query = query.where(aboutPatient(patient.ids));
    if (userId) query = query.where('actorId', '=', userId);
    if (ward) query = query.where(await onWard(reads, ward));
    if (drug) query = query.where(await aboutDrug(reads, drug));
    if (kind) query = query.where('streamKind', '=', kind);
    if (type) query = query.where('type', '=', type);
    if (uploadId) query = query.where('streamKind', '=', 'import').where('streamId', '=', uploadId);
    if (before) query = query.where('ordinal', '<', before);
    const found = await query
      .orderBy('ordinal', 'desc')
      .limit(PAGE_SIZE + 1)
      .execute();

    const entries = await this.entries.of(reads, found.slice(0, PAGE_SIZE));
    const banners = await bannersOf(
      reads,
      entries.flatMap((entry) => entry.patientId ?? []),
    );
    return {
      entries: entries.map((entry) => ({ ...entry, patient: banners.get(entry.patientId ?? '') ?? null })),
      hasMore: found.length > PAGE_SIZE,
      patient: patient?.banner ?? null,
    };
  }
}

/** Where a stream's noun would not tell it from another. */
const LABELS: Partial<Record<string, string>> = {
  chart: 'Chart',
  round: 'Ward round',
  'stewardship-settings': 'Stewardship rules and hints',
  publication: 'Review and publication',
  pathwayDraft: 'Pathway draft',
  chatMessage: 'Chat message',
  careTemplate: 'Care plan template',
};

export class GetChoices extends queryFor(getAuditChoices) {}

@QueryHandler(GetChoices)
export class GetChoicesHandler implements IQueryHandler<GetChoices> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly people: People,
  ) {}

  async execute({ context: { reads } }: GetChoices) {
    const { all } = await this.people.of(reads);
    const kinds = this.catalogue.streams.map(({ kind, noun, events }) => ({
      kind,
      label: LABELS[kind] ?? inWords(noun),
      types: Object.keys(events),
    }));
    return {
      people: all.sort((a, b) => a.name.localeCompare(b.name)),
      wards: (await valuesOf(reads, 'ward')).sort((a, b) => a.localeCompare(b, 'en', { numeric: true })),
      kinds: kinds.sort((a, b) => a.label.localeCompare(b.label)),
    };
  }
}
