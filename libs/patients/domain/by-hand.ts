import { safeAmount } from '#formulary/domain';
import {
  Refusal,
  dayOf,
  invalidInput,
  isPlaceholderDate,
  notFound,
  readDate,
  type InputOf,
  type Instant,
} from '#kernel';
import type {
  BedsideInput,
  ChartEvent,
  ClinicalTime,
  DemographicsInput,
  Details,
  Report,
  Source,
  admitPatient,
  ceaseOrder,
  dischargePatient,
  recordAllergy,
  recordCondition,
  recordResult,
  startOrder,
} from '#patients/contract';
import { allergyAddition, allergyNamed, allergyReview } from './allergies.js';
import type { Chart } from './chart-state.js';
import { heldIn, newChart } from './chart.js';
import { keyOf } from './claims.js';
import { conditionReport } from './condition-reports.js';
import type { Moment } from './moment.js';
import { isActive, orderEndReport, orderReport, stopsBeforeItStarts } from './orders.js';
import { ordersIn, placementIn, staysIn, tracedOrdersIn, tracedStaysIn } from './reconcile/index.js';
import { takeIn } from './reporting.js';
import { readResult, resultReport, splitComparator, standardResult } from './results.js';
import { seenIn } from './placement-reports.js';
import { dischargeReport, isCurrent, startOf } from './stays.js';

export const byHand = (now: Instant): Source => ({ kind: 'manual', time: now, importId: null });

const save = (chart: Chart, reports: Report[], { now }: Moment, details?: Details) =>
  takeIn(chart, { number: chart.identity.number, details, reports }, byHand(now));

const badField = (field: string, message: string) => invalidInput([{ field, message }]);

function timeIn(field: string, text: string, { timeZone }: Moment) {
  if (isPlaceholderDate(text)) throw badField(field, 'This stands for no date. Enter the true one');
  const date = readDate(text, { timeZone });
  if (!date) throw badField(field, 'Write it day first, such as 31/12/2027 14:05');
  return date;
}

function pastTimeIn(field: string, text: string | null, moment: Moment): ClinicalTime {
  const { at, hasTime } = text ? timeIn(field, text, moment) : { at: moment.now, hasTime: true };
  if (at > moment.now) throw badField(field, 'This is in the future');
  return { at, hasTime };
}

function detailsIn(input: DemographicsInput, moment: Moment): Details {
  const { familyName, givenName, birthDate, sex, gestationWeeks, gestationExtraDays, birthWeightKg } = input;
  const born = birthDate && !isPlaceholderDate(birthDate) ? timeIn('birthDate', birthDate, moment) : null;
  if (born && (born.hasTime ? born.at > moment.now : born.day > dayOf(moment.now, moment.timeZone))) {
    throw badField('birthDate', 'This would be a birth in the future. Write the year in full');
  }
  if (gestationExtraDays && !gestationWeeks) throw badField('gestationWeeks', 'Enter the weeks as well as the days');
  return {
    familyName,
    givenName,
    sex: sex === '' ? null : sex,
    birthWeightKg,
    birthDate: born?.day,
    birthTime: born?.hasTime ? born.at : null,
    gestationDays: gestationWeeks ? Math.round(gestationWeeks * 7 + (gestationExtraDays ?? 0)) : null,
  };
}

const allergiesOf = ({ allergies }: BedsideInput) =>
  (allergies ?? []).map((each) => ({ ...each, severity: each.severity ?? null }));

function bedsideReports(chart: Chart, input: BedsideInput, admitted: ClinicalTime | null, moment: Moment): Report[] {
  const { now } = moment;
  const { weightKg, heightCm } = input;
  const was = placementIn(chart, moment);
  const ward = input.ward ?? was?.ward;
  // Left out, a part stays as it is, and a blank clears it. A bed does not follow the patient to another ward.
  const part = (name: 'site' | 'bed' | 'team') => {
    const kept = name === 'bed' && ward !== was?.ward ? null : (was?.[name] ?? null);
    return input[name] === '' ? null : (input[name] ?? kept);
  };
  if (!ward && (input.bed ?? input.site ?? input.team)) throw badField('ward', 'The patient is on no ward. Name one');
  const taken = { at: now, hasTime: true };
  return [
    ...(ward
      ? seenIn(chart, { site: part('site'), ward, bed: part('bed'), team: part('team'), admitted }, byHand(now), moment)
      : []),
    ...(weightKg ? [resultReport(standardResult('weight', weightKg, taken))] : []),
    ...(heightCm ? [resultReport(standardResult('height', heightCm, taken))] : []),
  ];
}

export function admit(
  existing: Chart | undefined,
  number: string,
  input: InputOf<typeof admitPatient>,
  moment: Moment,
) {
  const chart = existing ?? newChart(number);
  const admitted =
    placementIn(chart, moment) && !input.admitted ? null : pastTimeIn('admitted', input.admitted, moment);
  const added = input.allergies && !input.ruledOut ? [allergyAddition(chart, allergiesOf(input))] : [];
  const reports = [...bedsideReports(chart, input, admitted, moment), ...added];
  return takeIn(existing, { number, details: detailsIn(input, moment), reports }, byHand(moment.now));
}

export const update = (chart: Chart, input: BedsideInput & { demographics?: DemographicsInput }, moment: Moment) =>
  save(
    chart,
    [
      ...bedsideReports(chart, input, null, moment),
      ...(input.allergies ? allergyReview(chart, allergiesOf(input), input.ruledOut) : []),
    ],
    moment,
    input.demographics && detailsIn(input.demographics, moment),
  );

export const correctDetails = (chart: Chart, input: DemographicsInput, moment: Moment) =>
  save(chart, [], moment, detailsIn(input, moment));

/** A death that was added to another source's discharge goes, and that discharge stands. */
function dischargeUndone(chart: Chart, moment: Moment): Report[] {
  const { stay, visit, end } = tracedStaysIn(chart, moment).facts.findLast((each) => !each.stay.isExpected) ?? {};
  if (!stay?.discharged || !end) return [];
  const theirs = visit?.discharges.find(
    ({ value, source }) =>
      value && !value.died && source.kind !== 'manual' && end.told && source.time < end.told.source.time,
  );
  if (end.told?.source.kind === 'manual' && end.died && theirs?.value)
    return [dischargeReport(end.told.key, theirs.value.discharged)];
  return [{ type: 'DischargeReported', key: stay.stayKey, value: null, afresh: true }];
}

export function discharge(
  chart: Chart,
  { died, undo, at }: InputOf<typeof dischargePatient>,
  moment: Moment,
): ChartEvent[] {
  if (undo) return save(chart, dischargeUndone(chart, moment), moment);
  const stays = staysIn(chart, moment);
  const last = stays.findLast(({ isExpected }) => !isExpected);
  const left = pastTimeIn('at', at ?? null, moment);
  // A death may be entered after a feed or a list has already ended the stay.
  const isPast = died && last?.discharged && !last.died && !stays.some(isCurrent);
  const ended = isPast ? [last] : stays.filter(isCurrent);
  if (
    at &&
    ended.some((stay) =>
      stopsBeforeItStarts({ start: { at: startOf(stay), hasTime: true }, stop: left }, moment.timeZone),
    )
  )
    throw badField('at', 'This is before the admission');
  const reports = ended.map((stay) => dischargeReport(stay.stayKey, (isPast && !at && stay.discharged) || left, died));
  return save(chart, reports, moment);
}

export const markChecked = (chart: Chart, { key }: { key: string }): ChartEvent[] =>
  chart.checked.has(key) ? [] : [{ type: 'DisagreementChecked', data: { key } }];

function orderIn(chart: Chart, key: string, moment: Moment) {
  const { order } = tracedOrdersIn(chart, moment).facts.find(({ keys }) => keys.includes(key)) ?? {};
  if (!order) throw notFound('order');
  return order;
}

const isReplacedByHand = (chart: Chart, key: string) =>
  heldIn(chart, 'OrderEndReported').some(
    (end) => end.key === key && end.source.kind === 'manual' && end.value.at > end.source.time,
  );

/** A change is a new order that ends the old, so the dose that is given until the new one starts stays on record. */
export function prescribe(chart: Chart, input: InputOf<typeof startOrder>, moment: Moment): ChartEvent[] {
  const { replaces, drugText, dose, unit, route, frequency, indication, prescriber } = input;
  const old = replaces ? orderIn(chart, replaces, moment) : undefined;
  if (old && (old.endedAt || isReplacedByHand(chart, old.orderKey))) {
    throw new Refusal('ORDER_ENDED', 'Someone has already changed or ceased this order. Look at the chart again.', 409);
  }
  const [start, stop] = (['start', 'stop'] as const).map((field) => {
    const text = input[field];
    const date = text && !(field === 'stop' && isPlaceholderDate(text)) ? timeIn(field, text, moment) : null;
    return date && { at: date.at, hasTime: date.hasTime };
  });
  const order = {
    orderKey: keyOf('by hand', moment.now, chart.claims.get('OrderReported')?.size ?? 0, drugText),
    drugText,
    dose: dose && safeAmount(dose),
    unit,
    route,
    frequency,
    indication,
    prescriber,
    start: start ?? { at: moment.now, hasTime: true },
    stop: stop ?? null,
  };
  if (stopsBeforeItStarts(order, moment.timeZone)) throw badField('stop', 'The order stops before it starts');
  const changesAt = order.start.at > moment.now ? order.start.at : moment.now;
  return save(chart, [...(old ? [orderEndReport(old.orderKey, changesAt)] : []), orderReport(order)], moment);
}

export function cease(chart: Chart, { orderKey, undo }: InputOf<typeof ceaseOrder>, moment: Moment): ChartEvent[] {
  const { endedAt, drugText } = orderIn(chart, orderKey, moment);
  if (endedAt && !undo) {
    // To answer "done" would tell someone who sees an old screen that the drug has stopped.
    if (
      !ordersIn(chart, moment).some(
        (order) => isActive(order, moment.now, moment.timeZone) && order.drugText === drugText,
      )
    )
      return [];
    throw new Refusal(
      'ORDER_REPLACED',
      `That order has been replaced, and ${drugText} is still charted. Cease the new one.`,
      409,
    );
  }
  return save(chart, [{ ...orderEndReport(orderKey, undo ? null : moment.now), afresh: true }], moment);
}

export function enterResult(chart: Chart, { test, amount, taken }: InputOf<typeof recordResult>, moment: Moment) {
  const [sign, digits] = splitComparator(amount);
  if (!/^\d*\.?\d+$/.test(digits)) throw badField('amount', 'Enter a number, such as 85 or <2.0');
  const result = standardResult(test, sign + digits, pastTimeIn('taken', taken, moment));
  // Read as if it had no unit where that is stricter, which catches a creatinine of 1.2 typed in mg/dL.
  const { problem } = readResult(test === 'creatinine' && Number(digits) < 10 ? { ...result, unitText: null } : result);
  if (problem) throw badField('amount', `This is not possible in ${result.unitText ?? 'an INR'}. Check the unit`);
  return save(chart, [resultReport(result)], moment);
}

export const noteCondition = (chart: Chart, { condition, remove }: InputOf<typeof recordCondition>, moment: Moment) =>
  save(chart, [{ ...conditionReport(condition, remove), afresh: true }], moment);

export function addAllergy(chart: Chart, input: InputOf<typeof recordAllergy>, moment: Moment) {
  const known = allergyNamed(chart, input.substance);
  const allergy = {
    substance: input.substance,
    reaction: input.reaction ?? known?.reaction ?? null,
    severity: (input.severity === '' ? null : input.severity) ?? known?.severity ?? null,
    ...((input.isHighRisk ?? known?.isHighRisk) && { isHighRisk: true as const }),
  };
  return save(chart, [allergyAddition(chart, [allergy])], moment);
}
