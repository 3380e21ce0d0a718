import { groupBy } from '#kernel';
import type { Administration, Details, Report, ValueOf, WrittenResult } from '#patients/contract';
import {
  dischargeReport,
  heldIn,
  isShortFor,
  keyOf,
  keyOfOrder,
  keyOfResult,
  moveReport,
  type Chart,
  type Statement,
} from '#patients/domain';
import { cultures } from './cultures.js';
import { filedIn, numbered, type Rules, type Told } from './numbering.js';
import { doseMeaning } from './statuses.js';
import type { UploadRow } from './upload-row.js';

export type HistoryKind = 'stays' | 'orders' | 'administrations' | 'results' | 'cultures';

/** A blank on the first side matches anything. */
const matches = (said: string | null, held: string | null) =>
  said === null || said.toLowerCase() === held?.toLowerCase();

/** The first that is filled, since a file may give a thing on one of its rows only. */
const firstOf = <Row, Field extends keyof Row>(rows: readonly Row[], field: Field) =>
  rows.find((row) => (row[field] ?? null) !== null)?.[field] ?? null;

/** A stay may have a row for each ward or episode. */
function stays(rows: UploadRow<'stays'>[], chart?: Chart): Report[] {
  const planned = (chart ? heldIn(chart, 'DischargeReported') : []).filter(
    ({ value, source }) => value.discharged.at > source.time,
  );
  const byStay = groupBy(rows, ({ admissionId, admitted }) => keyOf('stay', admissionId ?? admitted.at));
  return [...byStay].flatMap(([key, own]): Report[] => {
    const spanOf = ({ admitted, discharged }: (typeof own)[number]) => admitted.at + (discharged?.at ?? '9');
    const parts = own.toSorted((a, b) => spanOf(a).localeCompare(spanOf(b)));
    const [first] = parts;
    if (!first) return [];
    const [{ admitted }, admissionType, diagnosis] = [
      first,
      firstOf(parts, 'admissionType'),
      firstOf(parts, 'diagnosis'),
    ];
    const ends = parts.flatMap(({ discharged }) => discharged ?? []).sort((a, b) => a.at.localeCompare(b.at));
    const last = parts.filter((part) => part.admitted.at === parts.at(-1)?.admitted.at);
    // With days only, a transfer or a readmission on the day of arrival gives two rows that begin together. Others repeat the stay.
    const wasLeftAtOnce = ({ admitted, discharged }: (typeof last)[number]) =>
      discharged?.at === admitted.at && last.some((other) => !other.discharged);
    const discharged = last.some((part) => part.discharged && !wasLeftAtOnce(part)) ? ends.at(-1) : undefined;
    return [
      { type: 'AdmissionReported', key, value: { admitted, admissionType, diagnosis } },
      ...parts.flatMap(({ site, ward, admitted: { at } }) =>
        ward ? [moveReport(key, at, { site: site ?? firstOf(parts, 'site'), ward, bed: null, team: null })] : [],
      ),
      ...(discharged
        ? [
            dischargeReport(
              key,
              discharged,
              parts.some(({ died }) => died),
            ),
          ]
        : // A blank may be from an older file, so it takes back only a discharge that was a plan.
          planned.flatMap((end): Report[] =>
            end.key === key ? [{ type: 'DischargeReported', key, value: null }] : [],
          )),
    ];
  });
}

type Prescription = ValueOf<'OrderReported'>;

const isSameOrder = (a: Prescription, b: Prescription) => keyOfOrder(a) === keyOfOrder(b);

/** Some reports number their rows afresh each time. Another drug with another start is not a correction. */
function keyOfId(orderId: string, { drugText, start }: Prescription, filed: ReadonlyMap<string, Prescription | null>) {
  const key = keyOf('order', orderId);
  const [own, ...parts] = [key, `${key} 1`].map((each) => filed.get(each));
  const isOther = (held: Prescription | null | undefined) =>
    !held || (!isShortFor(drugText, held.drugText) && held.start?.at !== start?.at);
  return own && [own, ...parts].every(isOther) ? keyOf('order', orderId, drugText) : key;
}

function orders(rows: UploadRow<'orders'>[], chart?: Chart): Report[] {
  const ended = new Set<Told<Prescription>>();
  const [ids, filed] = [new Set<string>(), filedIn<Prescription>(chart, 'OrderReported')];
  const told = rows.map((row) => {
    const { orderId, drug, dose, unit, route, frequency, start, stop, indication, prescriber, ordered, status } = row;
    const written = ordered?.hasTime ? { orderedAt: ordered.at } : {};
    const value = { drugText: drug, dose, unit, route, frequency, start, stop, indication, prescriber, ...written };
    const each: Told<Prescription> = {
      key: orderId ? keyOfId(orderId, value, filed) : keyOfOrder(value),
      value,
      marks: row.marks ?? {},
    };
    if (orderId) ids.add(each.key);
    if (status?.meaning === 'ended') ended.add(each);
    return each;
  });
  const rules: Rules<Prescription> = {
    // One id may have several drugs, such as an infusion and its additive.
    isOf: (error, order) => matches(error.drugText, order.drugText) && matches(error.dose, order.dose),
    isOvertaken: (row, by) => ended.has(by) && !ended.has(row) && isSameOrder(row.value, by.value),
    isId: (key) => ids.has(key),
  };
  return numbered('OrderReported', told, rules, chart);
}

const isDue = ({ notGiven = '' }: Administration) => doseMeaning(notGiven.split(':')[0] ?? '') === 'due';

/** Amounts in different units, such as a vial and a gram, may well be one. */
const isOtherAmount = (a: Administration, b: Administration) =>
  a.unit?.toLowerCase() === b.unit?.toLowerCase() && Math.abs(Number(a.dose ?? NaN) - Number(b.dose ?? NaN)) > 0;

function administrations(rows: UploadRow<'administrations'>[], chart?: Chart): Report[] {
  const due = new Set<Told<Administration>>();
  const metOnce = new Set<string>();
  const told = rows.map(({ drug, dose, unit, route, given: { at, hasTime, againAt, wasSkipped }, status, reason }) => {
    // When the clocks go back, the second of two rows that are alike is from the second time round.
    const row = [drug, dose, unit, route, at, status?.meaning].join('\n');
    const given = { at: againAt && hasTime && metOnce.has(row) ? againAt : at, hasTime };
    if (againAt) metOnce.add(row);
    const isNotGiven = status?.meaning === 'notGiven' || status?.meaning === 'due';
    const each: Told<Administration> = {
      // A time that the clocks skipped falls on the same instant as the hour after it.
      key: wasSkipped && hasTime ? keyOf(drug, route, at, 'skipped') : keyOf(drug, route, given.at),
      value: { drugText: drug, dose, unit, route, given, infusionMinutes: null },
      marks: {
        ...(isNotGiven && { notGiven: [status.words, reason].filter(Boolean).join(': ') }),
        ...(status?.meaning === 'inError' && { inError: true }),
      },
    };
    if (status?.meaning === 'due') due.add(each);
    return each;
  });
  const rules: Rules<Administration> = {
    isOf: (error, { dose, unit, given, notGiven }) =>
      matches(error.dose, dose) && matches(error.unit, unit) && (given.hasTime || notGiven === undefined),
    isOvertaken: (row, by) => due.has(row) && !due.has(by) && row.value.given.hasTime,
    // With no time of day, rows that are alike are that day's several doses.
    countsRepeats: ({ given }) => !given.hasTime,
    isAgain: ({ value, marks }, held) =>
      !isOtherAmount(value, held) && (isDue(held) || !marks.notGiven === !held.notGiven),
    isOutdated: (row, held) => due.has(row) && !held.inError && !isDue(held),
  };
  return numbered('AdministrationReported', told, rules, chart);
}

const RESULT_STAGES = ['preliminary', 'final', 'corrected'];

function results(rows: UploadRow<'results'>[], chart?: Chart): Report[] {
  const stages = new Map<Told<WrittenResult>, number>();
  const told = rows.flatMap(({ test, value, unit, taken, specimen, status }) => {
    if (status?.meaning === 'pending') return [];
    const result = { testText: test, loinc: null, ...value, unitText: unit, taken, ...(specimen && { specimen }) };
    const marks = status?.meaning === 'inError' ? ({ inError: true } as const) : {};
    const each: Told<WrittenResult> = { key: keyOfResult(result), value: result, marks };
    stages.set(each, RESULT_STAGES.indexOf(status?.meaning ?? 'final'));
    return [each];
  });
  const rules: Rules<WrittenResult> = {
    // A cancelled test has words such as "Haemolysed", or nothing, where its number was.
    isOf: (error, { amount, words }) =>
      error.amount === null
        ? amount !== null || matches(error.words, words)
        : Number(error.amount) === Number(amount) || error.amount === amount,
    isOvertaken: (row, by) => row.value.taken?.hasTime === true && (stages.get(row) ?? 0) < (stages.get(by) ?? 0),
  };
  // Beside a result, or on a day with no time, a cancellation with no number is more likely of a second request.
  const reported = groupBy(
    told.filter(({ marks }) => !marks.inError),
    ({ key }) => key,
  );
  const isIdle = ({ key, value: { amount, words, taken }, marks }: Told<WrittenResult>) =>
    marks.inError &&
    amount === null &&
    (reported.get(key)?.every(({ value }) => !words || value.words !== words) ?? (!words && !taken?.hasTime));
  return numbered(
    'ResultReported',
    told.filter((each) => !isIdle(each)),
    rules,
    chart,
  );
}

const REPORTS: { [Kind in HistoryKind]: (rows: UploadRow<Kind>[], chart?: Chart) => Report[] } = {
  stays,
  orders,
  administrations,
  results,
  cultures,
};

/** What a file says of one patient, given all of that patient's rows. The chart shows what a row in error speaks of. */
export function statementOfRows<Kind extends HistoryKind>(
  kind: Kind,
  rows: UploadRow<Kind>[],
  chart?: Chart,
): Statement {
  const latestFirst = rows.toReversed() as Partial<UploadRow<'stays'>>[];
  // Other kinds name a patient only so that the number can be checked.
  const named = kind === 'stays' ? latestFirst : [];
  const details: Details = {
    familyName: firstOf(named, 'familyName'),
    givenName: firstOf(named, 'givenName'),
    birthDate: firstOf(named, 'dateOfBirth'),
    sex: firstOf(latestFirst, 'sex'),
  };
  return { number: latestFirst[0]?.patientNumber ?? '', details, reports: REPORTS[kind](rows, chart) };
}
