import { sql, type SelectQueryBuilder } from 'kysely';
import { flatRecord, groupBy, type RowOf } from '#kernel';
import type { ChartReads } from '#patients/server';
import { anyId, anyOf, type Reads } from '#platform/projector';
import { ipuRecords } from '#projections/ipu';
import { approvalRecords, pharmacyTaskRecords, roundRecords, vteRecords } from '#projections/stewardship';
import type { ProgrammeClass } from '#stewardship/contract';
import { interventionsOf } from './intervention-lists.js';

interface Found<State> {
  readonly id: string;
  readonly patientId: string | null;
  readonly version: number;
  readonly state: State;
}

const COLUMNS = ['id', 'patientId', 'version', 'state'] as const;

/** A query's rows, in its order, as one value. */
const packed = <Tables, From extends keyof Tables, State>(
  query: SelectQueryBuilder<Tables, From, Found<State>> | false,
) =>
  sql<Found<State>[] | null>`${
    query
      ? sql`(select json_agg(json_build_object('id', id, 'patientId', patient_id, 'version', version, 'state', state))
          from ${query} as found)`
      : sql`null`
  }`;

function caseRecords(
  reads: Reads,
  chartIds: readonly string[],
  drugClasses: readonly ProgrammeClass[],
  isAms: boolean,
  hasVte: boolean,
  hasTasks: boolean,
) {
  const [ids, classes] = [anyId(chartIds), anyOf(drugClasses).$castTo<ProgrammeClass>()];
  const entries = <Table extends typeof vteRecords | typeof pharmacyTaskRecords>(table: Table) =>
    reads
      .from(table as typeof vteRecords)
      .select(COLUMNS)
      .where('patientId', '=', ids)
      .where('inError', '=', false)
      .orderBy('recordedAt', 'desc')
      .orderBy('ordinal', 'desc')
      .$castTo<Found<RowOf<Table>['state']>>();
  const rounds = reads.from(roundRecords).select(COLUMNS).where('patientId', '=', ids);
  const advice = interventionsOf(reads).select('patientId').where('patientId', '=', ids);
  const approvals = reads.from(approvalRecords).select(COLUMNS).where('patientId', '=', ids);
  const ipus = reads.from(ipuRecords).select(COLUMNS).where('patientId', '=', ids).where('approved', '=', true);

  return reads.together([
    packed(rounds.where('drugClass', '=', classes)).as('rounds'),
    packed(advice.where('drugClass', '=', classes)).as('advice'),
    packed(isAms && approvals.orderBy('requestedAt', 'desc').orderBy('id')).as('approvals'),
    packed(isAms && ipus.orderBy('id')).as('ipus'),
    packed(hasVte && entries(vteRecords)).as('vte'),
    packed(hasTasks && entries(pharmacyTaskRecords)).as('tasks'),
  ]);
}

/** What these programmes have recorded of each patient, by surviving id. One statement reads it all. */
export async function readCaseRecords(
  charts: ChartReads,
  patientIds: readonly string[],
  drugClasses: readonly ProgrammeClass[],
) {
  const { reads, survivors } = charts;
  const ids = [...patientIds, ...survivors.keys(), ...survivors.values()];
  const has = (drugClass: ProgrammeClass) => drugClasses.includes(drugClass);
  const [found] = await reads.open(
    await reads.run(caseRecords, ids, drugClasses, has('antimicrobial'), has('antithrombotic'), has('general')),
  );

  function perPatient<State>(all: Found<State>[] | null | undefined) {
    const groups = groupBy(all ?? [], ({ patientId }) => charts.survivorOf(patientId ?? ''));
    return new Map([...groups].map(([id, rows]) => [id, rows.map(flatRecord)]));
  }
  return {
    rounds: perPatient(found?.rounds),
    advice: perPatient(found?.advice),
    approvals: perPatient(found?.approvals),
    ipus: perPatient(found?.ipus),
    vte: perPatient(found?.vte),
    tasks: perPatient(found?.tasks),
  };
}
