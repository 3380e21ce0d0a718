import { sql, type Expression } from 'kysely';
import type { Instant } from '#kernel';
import type { Administration, Comparator, Culture, Test, Topic, ValueOf } from '#patients/contract';
import type { OrderReports, ReportedResult, Said, StayReports } from '#patients/domain';
import { anyOf } from '#platform/projector';
import type { Sourced } from '#projections/patients';
import { ChartReads, IN_WORDS, bearsOnSince } from './chart-reads.js';

// What the sources said, for each patient, as the reconciliation takes it. Personal fields are still sealed.

const SAID = [
  'patientId',
  'chartId',
  'key',
  'takenBack',
  'sourceKind',
  'sourceTime',
  'sourceSerial',
  'importId',
  'listSince',
] as const;

function said<Value>(row: Sourced, value: Value, key = row.key): Said<Value> {
  const { sourceKind: kind, sourceTime: time, sourceSerial: serial, importId, listSince } = row;
  const source = { kind, time, serial, importId, listSince: listSince ?? undefined };
  return { key, source, record: row.chartId, value: row.takenBack ? null : value };
}

const timeOf = (at: Instant | null, hasTime: boolean) => (at ? { at, hasTime } : null);

/** An optional field is null in its column. */
const given = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as Partial<Fields>;

const stayRows = ChartReads.query((charts) => charts.stayReports().select([...SAID, 'value']));

export async function staysSaid(charts: ChartReads): Promise<Map<string, StayReports>> {
  return charts.perSurvivor(await stayRows(charts), (rows) => {
    const of = <T extends Topic>(topic: T) =>
      rows.flatMap((row) =>
        row.key.startsWith(topic) ? [said(row, row.value as ValueOf<T>, row.key.slice(topic.length + 1))] : [],
      );
    return { admissions: of('AdmissionReported'), moves: of('MoveReported'), discharges: of('DischargeReported') };
  });
}

const orderRows = ChartReads.query((charts) =>
  charts
    .orderReports()
    .select([...SAID, 'indication', 'prescriber', 'orderedAt', 'hasEnded', 'inError'])
    .select(['drugText', 'dose', 'unit', 'route', 'frequency', 'startAt', 'startHasTime', 'stopAt', 'stopHasTime']),
);
const endingRows = ChartReads.query((charts) => charts.orderEndings().select([...SAID, 'at']));

export async function ordersSaid(charts: ChartReads): Promise<Map<string, OrderReports>> {
  const [reports, ends] = await Promise.all([orderRows(charts), endingRows(charts)]);
  const endings = charts.perSurvivor(ends, (rows) => rows.map((row) => said(row, { at: row.at })));
  return charts.perSurvivor(reports, (rows, patientId) => ({
    endings: endings.get(patientId) ?? [],
    orders: rows.map((row) => {
      const { drugText, dose, unit, route, frequency, indication, prescriber, hasEnded, inError } = row;
      const [start, stop] = [timeOf(row.startAt, row.startHasTime), timeOf(row.stopAt, row.stopHasTime)];
      const written = { drugText, dose, unit, route, frequency, indication, prescriber, start, stop };
      const { orderedAt } = row;
      return said(
        row,
        orderedAt || hasEnded || inError
          ? { ...written, ...given({ hasEnded, inError }), orderedAt: orderedAt ?? undefined }
          : written,
      );
    }),
  }));
}

const allergyRows = ChartReads.query((charts) => charts.allergyReports().select([...SAID, 'value']));

/** These and conditions alone are opened, since they are compared by name. */
export const allergiesSaid = async (charts: ChartReads) =>
  charts.perSurvivor(await charts.reads.open(await allergyRows(charts)), (rows) =>
    rows.map((row) => said(row, row.value)),
  );

const conditionRows = ChartReads.query((charts) => charts.conditionReports().select([...SAID, 'value']));

export const conditionsSaid = async (charts: ChartReads) =>
  charts.perSurvivor(await charts.reads.open(await conditionRows(charts)), (rows) =>
    rows.map((row) => said(row, row.value)),
  );

const measureRows = ChartReads.query((charts) =>
  charts.bodyMeasures().select([...SAID, 'test', 'value', 'takenAt', 'inError']),
);

export const measuresSaid = async (charts: ChartReads) =>
  charts.perSurvivor(await measureRows(charts), (rows) =>
    rows.map((row) => said(row, { test: row.test, value: row.value, takenAt: row.takenAt, inError: row.inError })),
  );

/** A report that takes another back has no time or test of its own. */
const orTakenBack = (condition: Expression<boolean> | '' | undefined) =>
  sql<boolean>`(taken_back or ${condition || sql`true`})`;

const doseRows = ChartReads.query((charts, from: Instant | undefined) =>
  charts
    .administrations(from)
    .select([...SAID, 'drugText', 'dose', 'unit', 'route', 'infusionMinutes', 'givenAt', 'givenHasTime'])
    .select(['notGiven', 'inError'])
    .where(orTakenBack(from && bearsOnSince('given', from)))
    .orderBy('key'),
);

export const dosesSaid = async (charts: ChartReads, from?: Instant) =>
  charts.perSurvivor(await doseRows(charts, from), (rows) =>
    rows.map((row) => {
      const { drugText, dose, unit, route, infusionMinutes, notGiven, inError } = row;
      const value: Administration = {
        drugText,
        dose,
        unit,
        route,
        infusionMinutes,
        given: { at: row.givenAt, hasTime: row.givenHasTime },
      };
      return said(row, notGiven || inError ? { ...value, ...given({ notGiven, inError }) } : value);
    }),
  );

/** Results outnumber everything else on a chart, so a list asks only for some tests, and for fewer days of `frequent` ones. */
export interface ResultsWanted {
  readonly since?: Instant;
  readonly tests?: Test[];
  /** Also those that are not recognised, and whose name holds one of these, in lower case. */
  readonly named?: string[];
  /** Also those that are not recognised and are in words, as a PCR is. */
  readonly inWords?: boolean | 'only';
  readonly frequent?: Test[];
  readonly frequentSince?: Instant;
}

type PackedResult = [
  key: string,
  sourceTime: Instant,
  serial: string,
  takenBack: boolean,
  inError: true | null,
  ...[
    test: Test | null,
    name: string,
    comparator: Comparator | null,
    value: number | null,
    unit: string,
    written: string,
  ],
  takenAt: Instant,
  hasTime: boolean,
  specimen: string | null,
];

const asInstant = (column: string) => sql`to_char(${sql.ref(column)}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

/** One row for each source of each patient's results, which is much quicker to read than a row for each result. */
const resultRows = ChartReads.query(
  (
    charts,
    from?: Instant,
    tests?: Test[],
    named?: string[],
    frequent?: Test[],
    frequentSince?: Instant,
    inWords?: true,
    onlyInWords?: true,
  ) => {
    const voice = ['patientId', 'chartId', 'sourceKind', 'importId', 'listSince'] as const;
    const packed = sql<PackedResult[]>`json_agg(json_build_array(
      key, ${asInstant('sourceTime')}, source_serial, taken_back, in_error,
      test, name, comparator, value, unit, written, ${asInstant('takenAt')}, taken_has_time,
      case when value is null then specimen end) order by taken_at, key)`;
    let rows = (onlyInWords ? charts.resultsInWords() : charts.results(from))
      .select([...voice, packed.as('packed')])
      .where(orTakenBack(from && bearsOnSince('taken', from)))
      .groupBy(voice)
      .orderBy('importId');
    const isNamed = named ? sql`test is null and lower(name) like ${anyOf(named)}` : sql`false`;
    const isInWords = inWords ? IN_WORDS : sql`false`;
    if (tests) rows = rows.where(sql<boolean>`(taken_back or test = ${anyOf(tests)} or ${isNamed} or ${isInWords})`);
    if (frequent)
      rows = rows.where(sql<boolean>`(test = ${anyOf(frequent)} and taken_at < ${frequentSince}) is not true`);
    return rows;
  },
);

export async function resultsSaid(charts: ChartReads, wanted: ResultsWanted) {
  const patterns = wanted.named?.map((words) => `%${words.replace(/[\\%_]/g, '\\$&')}%`);
  const rows = await resultRows(
    charts,
    wanted.since,
    wanted.tests,
    patterns,
    wanted.frequent,
    wanted.frequentSince,
    wanted.inWords === true || undefined,
    wanted.inWords === 'only' || undefined,
  );
  return charts.perSurvivor(rows, (voices) =>
    voices.flatMap(({ chartId: record, sourceKind: kind, importId, listSince, packed }) =>
      packed.map((each): Said<ReportedResult> => {
        const [
          key,
          time,
          serial,
          takenBack,
          inError,
          test,
          name,
          comparator,
          value,
          unit,
          written,
          at,
          hasTime,
          specimen,
        ] = each;
        const source = { kind, time, serial, importId, listSince: listSince ?? undefined };
        const result = {
          test,
          name,
          comparator,
          value,
          unit,
          written,
          specimen: specimen ?? undefined,
          taken: { at, hasTime },
          inError: inError ?? undefined,
        };
        return { key, source, record, value: takenBack ? null : result };
      }),
    ),
  );
}

// Cultures of one time keep the order of their file, which settles whose isolate is the first.
const cultureRows = ChartReads.query((charts, from: Instant | undefined) =>
  charts
    .cultures()
    .selectAll()
    .where(orTakenBack(from && sql<boolean>`collected_at >= ${from}`))
    .orderBy('sourceSerial')
    .orderBy('ordinal'),
);

export const culturesSaid = async (charts: ChartReads, from?: Instant) =>
  charts.perSurvivor(await cultureRows(charts, from), (rows) =>
    rows.map((row) => {
      const { specimen, site, ward, isFinal, isolates, isPending, unread, addsTo, inError } = row;
      const collected = { at: row.collectedAt, hasTime: row.collectedHasTime };
      const culture: Culture = { specimen, site, ward, isFinal, isolates, collected };
      return said(row, { ...culture, ...given({ isPending, unread, addsTo, inError }) });
    }),
  );
