import { UploadReader, statementOfRows } from '#intake/domain';
import { newChart, chartStream, takeIn } from '#patients/domain';

const CONVENTIONS = { timeZone: 'UTC', patientNumberFormat: 'anythingGoes', now: '2027-02-03T00:00:00.000Z' };

export function opened(kind, lines, { mapping, delimiter = ',', ...conventions } = {}) {
  const reader = new UploadReader(kind, { ...CONVENTIONS, ...conventions }, mapping);
  const sheet = Object.assign(
    lines.map((line) => line.split(delimiter)),
    { delimiter },
  );
  return [reader, sheet];
}

/** Each row's values, or why it was refused. */
export async function rowsOf(...file) {
  const [reader, sheet] = opened(...file);
  const rows = [];
  for await (const { values, rejection } of reader.read(sheet)) rows.push(rejection ?? values);
  return rows;
}

export const statementOf = async (kind, lines, conventions, chart) =>
  statementOfRows(kind, await rowsOf(kind, lines, conventions), chart);

export const valuesOf = async (...file) => (await statementOf(...file)).reports.map(({ value }) => value);

/** What is in force after each file in turn, and how many events the last one recorded. */
export async function afterFiles(kind, files, conventions) {
  let [chart, events] = [newChart('A'), []];
  for (const [index, lines] of files.entries()) {
    const source = { kind: 'upload', time: `2027-01-0${index + 1}T00:00:00.000Z`, importId: `import ${index}` };
    events = takeIn(chart, await statementOf(kind, lines, conventions, chart), source);
    for (const event of events) chart = chartStream.apply(chart, event);
  }
  const values = [...chart.claims.values()].flatMap((byKey) =>
    [...byKey.values()].flatMap(([{ value }]) => value ?? []),
  );
  return { values, recorded: events.length };
}
