import { unique } from '#kernel';
import type { Report, Source } from '#patients/contract';
import { heldIn, saidIn, wordOn, type Chart } from '#patients/domain';
import { MAX_STEPS, stepKey } from './courses.js';
import { unusable, type OrderNumbers, type Said } from './message.js';

// An order has the placer's number and the filler's, and a message may give either. It keeps the key under which it was
// first heard of, and once the filler's number is known, the serial of each report keeps both.

const NUMBERED = ' numbered ';

type Known = OrderNumbers & { readonly isMarked: boolean };

function numbersIn({ key, source }: { key: string; source: Source }): Known {
  const [own, placer, filler = null] = source.serial?.split(NUMBERED)[1]?.split(',') ?? [];
  return own
    ? { key: own, placer: placer || null, filler, isMarked: true }
    : { key, placer: key, filler, isMarked: false };
}

function marked(source: Source, { key, placer, filler }: OrderNumbers): Source {
  if (!filler) return source;
  return { ...source, serial: `${source.serial?.split(NUMBERED)[0]}${NUMBERED}${[key, placer, filler].join()}` };
}

const isFromHl7 = ({ source }: { source: Source }) => source.kind === 'hl7';

/** Orders come before ends that wait for theirs. */
function knownAs(chart: Chart, { placer, filler }: OrderNumbers): Known[] {
  const all = [...saidIn(chart, 'OrderReported'), ...saidIn(chart, 'OrderEndReported')]
    .filter(isFromHl7)
    .map(numbersIn);
  const same = all.filter((each) =>
    placer && each.placer ? each.placer === placer : filler !== null && each.filler === filler,
  );
  // An order may be stored under its only number, with no word of whose that is.
  return same.length > 0 || placer ? same : all.filter((each) => !each.isMarked && each.key === filler);
}

/** Whether an order in force could be this one, under a number that the message does not give. */
function mayBeAnother(chart: Chart, told: OrderNumbers, drugText: string | undefined): boolean {
  return heldIn(chart, 'OrderReported').some((order) => {
    if (!isFromHl7(order) || wordOn(chart, 'OrderEndReported', order.key, order.source)?.value) return false;
    if (order.key === told.key || (order.key === told.filler && !numbersIn(order).isMarked)) return true;
    const { placer, filler } = numbersIn(order);
    const isOtherDrug = drugText !== undefined && drugText.toLowerCase() !== order.value.drugText.toLowerCase();
    return !isOtherDrug && !(placer && told.placer) && !(filler && told.filler);
  });
}

function placed(
  chart: Chart,
  { number, source }: Said,
  told: OrderNumbers,
  own: readonly Report[],
  steps: string[],
): Said[] {
  const same = knownAs(chart, told);
  const end = own.find(({ type }) => type === 'OrderEndReported');
  const [drugText] = own.flatMap(({ type, value }) => (type === 'OrderReported' && value ? value.drugText : []));
  const placers = unique(same.flatMap(({ placer }) => placer ?? []));
  if (placers.length > 1) unusable('ORC-3 is the number of several orders. Send ORC-2 too');
  const isOnChart = same.some(({ key }) => wordOn(chart, 'OrderReported', key, source));
  if (end?.value && !isOnChart && mayBeAnother(chart, told, drugText))
    unusable('It ends an order that is not on the chart by this number, and may be by its other. Send ORC-2 and ORC-3');

  const [key = told.key, ...others] = unique(same.map((each) => each.key));
  const filler = told.filler ?? same.find((each) => each.filler)?.filler ?? null;
  const numbers = { key, filler, placer: told.placer ?? same.find((each) => each.placer !== filler)?.placer ?? null };
  const reports = own.map((report) => ({ ...report, key: stepKey(key, steps.indexOf(report.key)) }));
  const said = [{ number, source: marked(source, numbers), reports }];
  // It was heard of under each number alone, before any message gave both.
  for (const other of others) {
    if (end)
      said.push({ number, source: marked(source, { ...numbers, key: other }), reports: [{ ...end, key: other }] });
    const early = end ? undefined : wordOn(chart, 'OrderEndReported', other, source);
    if (early) said.push(...endedBy(early, number, numbers, reports));
  }
  return said;
}

function endedBy(
  early: { source: Source; value: { at: string } | null },
  number: string,
  numbers: OrderNumbers,
  reports: Report[],
) {
  const keys = unique([numbers.key, ...reports.map(({ key }) => key)]);
  const ends = keys.map((key): Report => ({ type: 'OrderEndReported', key, value: early.value }));
  return [{ number, source: marked(early.source, numbers), reports: ends }];
}

/** Each order of a message, under the key that the chart knows it by. Throws `Unusable` if that cannot be told. */
export function withOrdersKnown(chart: Chart, said: Said): Said[] {
  let rest = said.reports;
  const orders = (said.orderNumbers ?? []).flatMap((told) => {
    const steps = Array.from({ length: MAX_STEPS }, (_, index) => stepKey(told.key, index));
    const own = rest.filter(({ key }) => steps.includes(key));
    rest = rest.filter((report) => !own.includes(report));
    return own.length > 0 ? placed(chart, said, told, own, steps) : [];
  });
  return [{ ...said, reports: rest }, ...orders];
}
