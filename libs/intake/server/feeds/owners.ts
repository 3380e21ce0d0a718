import { ERASED, groupBy } from '#kernel';
import type { Report } from '#patients/contract';
import { ChartReads, identitiesOf } from '#patients/server';
import { anyOf, type Reads } from '#platform/projector';

const TABLES = [
  ['OrderReported', 'orderReports'],
  ['AdministrationReported', 'administrations'],
  ['AllergiesReported', 'allergyReports'],
  ['ConditionsReported', 'conditionReports'],
  ['CultureReported', 'cultures'],
  ['ResultReported', 'results'],
  ['ResultReported', 'bodyMeasures'],
  ['DischargeReported', 'stayReports'],
] as const;

/** By key, the number of the patient of whom FHIR last told each of these things. */
export async function ownersOf(reports: readonly Report[], reads: Reads): Promise<Map<string, string>> {
  const [charts, chartIds] = [await ChartReads.of(reads), new Map<string, string>()];
  for (const [topic, table] of TABLES) {
    // A stay's rows have their topic in their key.
    const keys = reports.flatMap(({ type, key }) =>
      type === topic ? [key, `${type} ${key}`, `AdmissionReported ${key}`] : [],
    );
    if (keys.length === 0) continue;
    const rows = await (charts[table]() as ReturnType<ChartReads['orderEndings']>)
      .select(['key', 'chartId'])
      .where('sourceKind', '=', 'fhir')
      .where('key', '=', anyOf(keys))
      .orderBy('sourceTime')
      .execute();
    for (const { key, chartId } of rows) chartIds.set(key.replace(/^\w+ /, ''), chartId);
  }
  const numbers = new Map<string, string>();
  for (const [id, owned] of groupBy([...chartIds], ([, chartId]) => chartId)) {
    const [identity] = await identitiesOf(reads, [id]);
    if (identity && identity.number !== ERASED) for (const [key] of owned) numbers.set(key, identity.number);
  }
  return numbers;
}
