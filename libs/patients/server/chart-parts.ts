import type { Instant } from '#kernel';
import type { Administration, ChartOrder, Culture, Measurement, Result, Source, Stay, Topic } from '#patients/contract';
import { asChartOrder, staysFrom, type Held } from '#patients/domain';
import type { Sourced } from '#projections/patients';
import { ChartReads } from './chart-reads.js';

// Each gives a list for each patient, oldest first. Personal fields are still sealed: pass them to `reads.open`.

export const SOURCE_COLUMNS = ['sourceKind', 'sourceTime', 'sourceSerial', 'importId'] as const;

export const sourceOf = (row: Pick<Sourced, (typeof SOURCE_COLUMNS)[number]>): Source => ({
  kind: row.sourceKind,
  time: row.sourceTime,
  serial: row.sourceSerial,
  importId: row.importId,
});

const timeOf = (at: Instant | null, hasTime: boolean) => (at ? { at, hasTime } : null);

/** For a part that several others need. One `ChartReads` serves one answer, so it is read once. */
function readOnce<Part>(read: (charts: ChartReads) => Promise<Part>): typeof read {
  const parts = new WeakMap<ChartReads, Promise<Part>>();
  return (charts) => {
    const part = parts.get(charts) ?? read(charts);
    parts.set(charts, part);
    return part;
  };
}

const stayRows = ChartReads.query((charts) =>
  charts.stayReports().select(['patientId', 'topic', 'key', 'value', ...SOURCE_COLUMNS]),
);

export const readStays = readOnce(loadStays);

async function loadStays(charts: ChartReads): Promise<Map<string, Stay[]>> {
  return charts.perPatient(await stayRows(charts), (rows) => {
    const of = <T extends Topic>(topic: T) =>
      rows
        .filter((row) => row.topic === topic)
        .map((row) => ({ key: row.key.slice(topic.length + 1), value: row.value, source: sourceOf(row) }) as Held<T>);
    return staysFrom({
      admissions: of('AdmissionReported'),
      moves: of('MoveReported'),
      discharges: of('DischargeReported'),
    });
  });
}

const orderRows = ChartReads.query((charts) =>
  charts
    .orderReports()
    .select(['patientId', 'key', 'sourceKind', 'sourceTime', 'indication', 'prescriber', 'orderedAt'])
    .select(['drugText', 'dose', 'unit', 'route', 'frequency', 'startAt', 'startHasTime', 'stopAt', 'stopHasTime'])
    .orderBy('startAt')
    .orderBy('drugText')
    .orderBy('key'),
);
const endingRows = ChartReads.query((charts) => charts.orderEndings().select(['patientId', 'key', 'at']));

export async function readOrders(charts: ChartReads): Promise<Map<string, ChartOrder[]>> {
  const [reports, endRows, stays] = await Promise.all([orderRows(charts), endingRows(charts), readStays(charts)]);
  const endings = new Map(endRows.map(({ patientId, key, at }) => [patientId + key, at]));
  return charts.perPatient(reports, (rows, patientId) =>
    rows.map((row) => {
      const { key, drugText, dose, unit, route, frequency, indication, prescriber } = row;
      const [start, stop] = [timeOf(row.startAt, row.startHasTime), timeOf(row.stopAt, row.stopHasTime)];
      const written = row.orderedAt ? { orderedAt: row.orderedAt } : {};
      const value = { drugText, dose, unit, route, frequency, indication, prescriber, start, stop, ...written };
      return asChartOrder(
        { key, value, source: { kind: row.sourceKind, time: row.sourceTime } },
        endings.get(patientId + key),
        stays.get(patientId) ?? [],
      );
    }),
  );
}

const readBodyMeasures = readOnce(
  ChartReads.query((charts) =>
    charts
      .bodyMeasures()
      .select(['patientId', 'test', 'value', 'takenAt', 'sourceTime'])
      .orderBy((row) => row.fn.coalesce('takenAt', 'sourceTime'))
      .orderBy('key'),
  ),
);

export async function readMeasurements(
  charts: ChartReads,
  test: 'weight' | 'height',
): Promise<Map<string, Measurement[]>> {
  const rows = (await readBodyMeasures(charts)).filter((row) => row.test === test);
  return charts.perPatient(rows, (own) =>
    own.map(({ value, takenAt, sourceTime }) => ({ value, at: takenAt ?? sourceTime, isDated: takenAt !== null })),
  );
}

const administrationRows = ChartReads.query((charts, since: Instant | undefined) => {
  const all = charts
    .administrations()
    .select(['patientId', 'drugText', 'dose', 'unit', 'route', 'infusionMinutes', 'givenAt', 'givenHasTime'])
    .orderBy('givenAt')
    .orderBy('key');
  return since ? all.where('givenAt', '>=', since) : all;
});

export async function readAdministrations(charts: ChartReads, since?: Instant): Promise<Map<string, Administration[]>> {
  return charts.perPatient(await administrationRows(charts, since), (rows) =>
    rows.map(({ drugText, dose, unit, route, infusionMinutes, givenAt, givenHasTime }) => ({
      drugText,
      dose,
      unit,
      route,
      infusionMinutes,
      given: { at: givenAt, hasTime: givenHasTime },
    })),
  );
}

const resultRows = ChartReads.query((charts, since: Instant | undefined) => {
  const all = charts.results().selectAll().orderBy('takenAt').orderBy('key');
  return since ? all.where('takenAt', '>=', since) : all;
});

export async function readResults(charts: ChartReads, since?: Instant): Promise<Map<string, Result[]>> {
  return charts.perPatient(await resultRows(charts, since), (rows) =>
    rows.map(({ test, name, comparator, value, unit, written, takenAt, takenHasTime }) => ({
      ...{ test, name, comparator, value, unit, written },
      taken: { at: takenAt, hasTime: takenHasTime },
    })),
  );
}

const cultureRows = ChartReads.query((charts, since: Instant | undefined) => {
  // Cultures of one time keep the order of their file, which settles whose isolate is the first.
  const all = charts.cultures().selectAll().orderBy('collectedAt').orderBy('sourceSerial').orderBy('ordinal');
  return since ? all.where('collectedAt', '>=', since) : all;
});

export async function readCultures(charts: ChartReads, since?: Instant): Promise<Map<string, Culture[]>> {
  return charts.perPatient(await cultureRows(charts, since), (rows) =>
    rows.map(({ specimen, site, ward, isFinal, isolates, collectedAt, collectedHasTime }) => ({
      specimen,
      site,
      ward,
      isFinal,
      isolates,
      collected: { at: collectedAt, hasTime: collectedHasTime },
    })),
  );
}
