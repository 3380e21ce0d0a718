import { groupBy } from '#kernel';
import type { Culture, Details, Isolate, Report } from '#patients/contract';
import { dischargeReport, keyOf, keyOfOrder, keyOfResult, moveReport, type Statement } from '#patients/domain';
import { NO_GROWTH } from './cells.js';
import type { UploadRow } from './rows.js';

export type HistoryKind = 'stays' | 'orders' | 'administrations' | 'results' | 'cultures';

const NEVER_HAPPENED =
  /cancel|error|draft|void|deleted|not.?(done|given|administered)|withheld|omitted|refused|missed/i;

const unlessVoid = <Value>(status: string | null, value: Value) => (NEVER_HAPPENED.test(status ?? '') ? null : value);

/** Rows that share a key but differ are separate things, and are numbered. Rows that are alike are one, repeated. */
function numbered(reports: Report[], countsRepeats: (report: Report) => boolean = () => false): Report[] {
  return [...groupBy(reports, ({ key }) => key).values()].flatMap((sharing) => {
    if (sharing.length === 1) return sharing;
    const distinct = new Map(
      sharing.map((report, index) => [JSON.stringify(report.value) + String(countsRepeats(report) && index), report]),
    );
    // Sorted, so that the order of the file's rows plays no part.
    return [...distinct]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, report], index) => (index === 0 ? report : { ...report, key: `${report.key} ${index}` }));
  });
}

/** A stay may have a row for each ward or episode. */
function stays(rows: UploadRow<'stays'>[]): Report[] {
  const byStay = groupBy(rows, ({ admissionId, admitted }) => keyOf('stay', admissionId ?? admitted.at));
  return [...byStay].flatMap(([key, own]): Report[] => {
    const parts = own.toSorted((a, b) => a.admitted.at.localeCompare(b.admitted.at));
    const [first] = parts;
    if (!first) return [];
    const { admitted, admissionType, diagnosis } = first;
    const ends = parts.flatMap(({ discharged }) => discharged ?? []).sort((a, b) => a.at.localeCompare(b.at));
    const discharged = parts.at(-1)?.discharged ? ends.at(-1) : undefined;
    return [
      { type: 'AdmissionReported', key, value: { admitted, admissionType, diagnosis } },
      ...parts.flatMap(({ site, ward, admitted: { at } }) =>
        ward ? [moveReport(key, at, { site, ward, bed: null, team: null })] : [],
      ),
      ...(discharged
        ? [
            dischargeReport(
              key,
              discharged,
              parts.some(({ died }) => died),
            ),
          ]
        : []),
    ];
  });
}

const orders = (rows: UploadRow<'orders'>[]) =>
  numbered(
    rows.map(
      ({ orderId, drug, dose, unit, route, frequency, start, stop, indication, prescriber, ordered, status }) => {
        const written = ordered?.hasTime ? { orderedAt: ordered.at } : {};
        const value = { drugText: drug, dose, unit, route, frequency, start, stop, indication, prescriber, ...written };
        return {
          type: 'OrderReported',
          key: orderId ? keyOf('order', orderId) : keyOfOrder(value),
          value: unlessVoid(status, value),
        };
      },
    ),
  );

const administrations = (rows: UploadRow<'administrations'>[]) =>
  numbered(
    rows.map(({ drug, dose, unit, route, given, status }) => ({
      type: 'AdministrationReported',
      key: keyOf(drug, route, given.at),
      value: unlessVoid(status, { drugText: drug, dose, unit, route, given, infusionMinutes: null }),
    })),
    // With no time of day, rows that are alike are that day's several doses.
    ({ value }) => value !== null && 'given' in value && !value.given.hasTime,
  );

const results = (rows: UploadRow<'results'>[]) =>
  numbered(
    rows.map(({ test, value, unit, taken, status }) => {
      const result = { testText: test, loinc: null, ...value, unitText: unit, taken };
      return { type: 'ResultReported', key: keyOfResult(result), value: unlessVoid(status, result) };
    }),
  );

function cultures(rows: UploadRow<'cultures'>[]): Report[] {
  return [...groupBy(rows, ({ collected, specimen }) => keyOf(collected.at, specimen))].flatMap(([key, own]) => {
    const [first] = own;
    if (!first) return [];
    const { specimen, collected, site, ward } = first;
    const value: Culture = { specimen, collected, site, ward, isFinal: true, isolates: isolatesIn(own) };
    return [{ type: 'CultureReported', key, value }];
  });
}

/** A row with a column for each antimicrobial is an isolate. Otherwise a second, different result starts another. */
function isolatesIn(rows: UploadRow<'cultures'>[]): Isolate[] {
  const isolates: Isolate[] = [];
  for (const { organism, antimicrobial, interpretation, mic, susceptibilities } of rows) {
    if (!organism || NO_GROWTH.test(organism)) continue;
    const agrees = (isolate: Isolate) =>
      isolate.organismText === organism &&
      isolate.susceptibilities.every(
        (each) => each.antimicrobialText !== antimicrobial || each.interpretation === interpretation,
      );
    const isolate = (susceptibilities ? undefined : isolates.find(agrees)) ?? {
      organismText: organism,
      susceptibilities: susceptibilities ?? [],
    };
    if (!isolates.includes(isolate)) isolates.push(isolate);
    if (
      antimicrobial &&
      interpretation &&
      !isolate.susceptibilities.some((each) => each.antimicrobialText === antimicrobial)
    ) {
      isolate.susceptibilities.push({ antimicrobialText: antimicrobial, interpretation, mic });
    }
  }
  return isolates;
}

const REPORTS: { [Kind in HistoryKind]: (rows: UploadRow<Kind>[]) => Report[] } = {
  stays,
  orders,
  administrations,
  results,
  cultures,
};

/** What a file says of one patient, given all of that patient's rows. */
export function statementOfRows<Kind extends HistoryKind>(kind: Kind, rows: UploadRow<Kind>[]): Statement {
  const { patientNumber = '', familyName, givenName, dateOfBirth, sex } = rows.at(-1) as Partial<UploadRow<'stays'>>;
  const details: Details = { familyName, givenName, birthDate: dateOfBirth, sex };
  return { number: patientNumber, details, reports: REPORTS[kind](rows) };
}
