import { sql, type Compilable } from 'kysely';
import { withTrueFigures } from '#ipu/domain';
import { groupBy, instantAt, keysOf, unique, type Projection, type Records } from '#kernel';
import { COUNTED_PARTS, ChartReads, birthDatesOf, everyChart } from '#patients/server';
import { readAdministrations, readCultures, readStays } from '#patients/server';
import { readRemovedAllergies, readResultsInWords } from '#patients/server';
import { anyOf, type Reads } from '#platform/projector';
import { yielder } from '#platform/time';
import { ipuRecords } from '#projections/ipu';
import { consultationRecords } from '#projections/pathways';
import * as stewardship from '#projections/stewardship';
import * as domain from '#reports/domain';
import type { Placing, Row, Setting } from '#reports/domain';
import type { Round } from '#stewardship/contract';
import { readOpenOrders } from '#stewardship/server';
import { asStored, digestOf, sqlNameOf, type TableName } from './tables.js';

/** All that one chart or record adds to each table. */
export interface Made {
  readonly id: string;
  readonly rows: Partial<Record<TableName, Record<string, unknown>[]>>;
  /** For a chart: a digest of its rows in each table, so that those which have not changed are left alone. */
  readonly digests?: Partial<Record<TableName, string>>;
}

/** A kind of thing whose answers are made again together. */
export interface Subject {
  /** The read models that its answers come of. Only their events make it due. */
  readonly follows: readonly Projection[];
  /** Where an event names it, and where its tables do. */
  readonly namedBy: 'stream_id' | 'patient_id';
  readonly key: 'id' | 'patient_id';
  readonly tables: readonly TableName[];
  readonly all: (reads: Reads) => Compilable<{ id: string }>;
  /** It may give more than was asked for, as it does for both ends of a merge. */
  make(reads: Reads, ids: string[], setting: Setting & Placing): Promise<Made[]>;
}

async function readTicks(charts: ChartReads, ids: readonly string[]) {
  const rounds = await charts.reads
    .from(stewardship.roundRecords)
    .select(['patientId', sql<Round['ticks'] | null>`state -> 'ticks'`.as('ticks')])
    .where('patientId', '=', anyOf(ids))
    .where('drugClass', '=', 'antimicrobial')
    .execute();
  const byPatient = groupBy(rounds, ({ patientId }) => charts.survivorOf(patientId ?? ''));
  return new Map([...byPatient].map(([id, own]) => [id, own.flatMap(({ ticks }) => ticks ?? [])]));
}

async function readWardCare(charts: ChartReads, ids: readonly string[]) {
  const [assessments, tasks] = await Promise.all([
    charts.reads
      .from(stewardship.vteRecords)
      .select(['patientId', 'recordedAt as at', sql.lit('vteAssessment' as const).as('kind')])
      .where('patientId', '=', anyOf(ids))
      .where('inError', '=', false)
      .execute(),
    charts.reads
      .from(stewardship.pharmacyTaskRecords)
      .select(['patientId', 'doneAt as at', 'task as kind'])
      .where('patientId', '=', anyOf(ids))
      .where('inError', '=', false)
      .execute(),
  ]);
  const done = [...assessments, ...tasks].flatMap(({ patientId, at, kind }) => (at ? { patientId, at, kind } : []));
  return groupBy(done, ({ patientId }) => charts.survivorOf(patientId ?? ''));
}

async function makeCharts(reads: Reads, asked: string[], setting: Setting): Promise<Made[]> {
  const { knowledge, timeZone, endOfTodayMs } = setting;
  const charts = await ChartReads.of(reads, asked);
  const ids = unique([...asked, ...[...charts.survivors].flat()]);
  // So that a chart's answers depend on the day, and not on the minute at which they were made.
  await charts.moment({ now: instantAt(endOfTodayMs), timeZone, knowledge });
  const [birthDates, stays, orders, administrations, cultures, results, ticks, removals, care] = await Promise.all([
    birthDatesOf(charts, ids),
    readStays(charts),
    readOpenOrders(charts),
    readAdministrations(charts),
    readCultures(charts),
    readResultsInWords(charts),
    readTicks(charts, ids),
    readRemovedAllergies(charts),
    readWardCare(charts, ids),
  ]);
  const [made, yieldIfDue] = [[] as Made[], yielder()];
  for (const patientId of ids) {
    await yieldIfDue();
    const survivorId = charts.survivors.get(patientId) ?? null;
    const isMerged = survivorId !== null && survivorId !== patientId;
    const of = <Item>(part: Map<string, Item[]>) => (isMerged ? [] : (part.get(patientId) ?? []));
    const { tables, changesWithTime } = domain.answersOf(
      {
        patientId,
        birthDate: birthDates.get(patientId) ?? null,
        stays: of(stays),
        orders: of(orders),
        administrations: of(administrations),
        cultures: of(cultures),
        resultsInWords: of(results),
        ticks: of(ticks),
        wardCare: of(care),
        allergiesRemoved: of(removals),
      },
      setting,
    );
    const [rows, digests]: [Made['rows'], Made['digests']] = [{}, {}];
    for (const table of keysOf(tables).filter((each) => tables[each].length > 0)) {
      rows[table] = asStored(table, tables[table]);
      digests[table] = digestOf(rows[table]);
    }
    rows.charts = [{ patientId, survivorId, changesWithTime, digests: { ...digests } }];
    made.push({ id: patientId, rows, digests });
  }
  return made;
}

function ofRecords<State extends object>(
  table: TableName,
  records: Records<State>,
  factOf: (state: State, setting: Setting & Placing, patientId: string | null) => Row | Row[],
): Subject {
  const all = (reads: Reads) => reads.from(records as Records<object>).select('id');
  return {
    follows: [records],
    namedBy: 'stream_id',
    key: 'id',
    tables: [table],
    all,
    async make(reads, ids, setting) {
      const found = await all(reads).select(['state', 'patientId']).where('id', '=', anyOf(ids)).execute();
      const states = new Map(found.map((record) => [record.id, record]));
      return ids.map((id) => {
        const { state, patientId = null } = states.get(id) ?? {};
        const counts = state && !('inError' in state && state.inError !== null);
        const facts = (counts ? [factOf(state as State, setting, patientId)].flat() : []).map((row) =>
          domain.rowOf(row, { id }),
        );
        return { id, rows: { [table]: asStored(table, facts) } };
      });
    },
  };
}

const reviews: Subject = {
  follows: [stewardship.reviewFacts],
  namedBy: 'patient_id',
  key: 'patient_id',
  tables: ['reviews'],
  all: (reads) => reads.from(stewardship.reviewFacts).select('patientId as id').distinct(),
  async make(reads, ids, setting) {
    const found = reads.from(stewardship.reviewFacts).selectAll().where('patientId', '=', anyOf(ids));
    const byPatient = groupBy(await found.orderBy('ordinal').execute(), ({ patientId }) => patientId);
    return ids.map((id) => {
      const facts = (byPatient.get(id) ?? []).map((row) =>
        domain.reviewFactOf({ ...row, by: { id: row.recordedById, name: row.recordedByName } }, setting),
      );
      return { id, rows: { reviews: asStored('reviews', facts) } };
    });
  },
};

export const SUBJECTS = {
  chart: {
    follows: COUNTED_PARTS,
    namedBy: 'stream_id',
    key: 'patient_id',
    all: everyChart,
    make: makeCharts,
    tables: [
      'charts',
      'stays',
      'discharges',
      'wardDays',
      'courses',
      'isolates',
      'susceptibilities',
      'antimicrobialGiven',
      'antimicrobialOrdered',
      'opioidGiven',
      'opioidOrdered',
      'omissions',
      'orders',
      'infections',
      'labelsRemoved',
    ],
  },
  reviews,
  intervention: ofRecords('interventions', stewardship.interventionRecords, domain.interventionFactOf),
  approval: ofRecords('approvals', stewardship.approvalRecords, domain.approvalFactOf),
  assessment: ofRecords('assessments', stewardship.appropriatenessRecords, domain.assessmentFactOf),
  vteAssessment: ofRecords('vteAssessments', stewardship.vteRecords, domain.vteFactOf),
  pharmacyTask: ofRecords('pharmacyTasks', stewardship.pharmacyTaskRecords, domain.taskFactOf),
  consultation: ofRecords('consultations', consultationRecords, domain.consultationFactOf),
  alert: ofRecords('alerts', stewardship.alertRecords, domain.alertFactsOf),
  // Its place is looked up when it is read, since that changes with the chart.
  ipu: ofRecords('ipus', ipuRecords, (ipu, setting) =>
    domain.rowOf(domain.ipuFactOf(withTrueFigures(ipu, setting.timeZone), setting), {
      place: domain.NOWHERE,
      isDrugKnown: setting.knowledge.matcher.match(ipu.drug, null).drugs.length === 1,
    }),
  ),
} satisfies Record<string, Subject>;

export type SubjectName = keyof typeof SUBJECTS;

/** A query on the id of every one that has facts, or answers. Its last parameter is the health service. */
export function everyOne(name: SubjectName, reads: Reads): [text: string, values: unknown[]] {
  const { tables, key, all } = SUBJECTS[name];
  const { sql: text, parameters } = all(reads).compile();
  const values = [...parameters, reads.healthServiceId];
  const stored = tables.map(
    (table) => `select ${key} from answers.${sqlNameOf(table)} where health_service_id = $${values.length}`,
  );
  return [[text, ...stored].join(' union '), values];
}
