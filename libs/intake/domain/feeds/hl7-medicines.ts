import { safeAmount } from '#formulary/domain';
import type { ClinicalTime, Report } from '#patients/contract';
import { keyOf, orderEndReport, orderReport } from '#patients/domain';
import { scheduled, stepKey, type Step } from './courses.js';
import type { Segment, Segments } from './hl7-segments.js';
import { unusable, type FeedConventions, type OrderNumbers } from './message.js';
import { meaningOf, orderMeaningOf } from './words.js';

// Order control codes, from table 0119. An order on hold is off the lists until it is released.
const ENDS = ['DC', 'DR', 'OD', 'CA', 'CR', 'OC', 'HD', 'OH', 'HR', 'RP', 'RU', 'UA'];
const RESUMES = ['RL', 'OE', 'OR', 'UC', 'UD', 'UH'];
const CHANGES = ['SC', 'XO', 'XX', 'XR'];
const OTHER_CONTROLS = ['', ...'NW OK RO RQ RE RF AF DF FU OF UF CH PA SN NA SS SR CN LI UN UM UR UX OP PY'.split(' ')];
// Order statuses, from table 0038.
const IS_OVER = /^(DC|CA|CM|HD|RP)$/i;
const IS_IN_FORCE = /^(A|IP|SC)$/i;
/** The letters of a TQ's duration. X counts doses. */
const DURATIONS = new Map(Object.entries({ S: 's', M: 'min', H: 'h', D: 'd', W: 'wk', L: 'mo' }));

const orderIdIn = (orc: Segment) => orc.text(2) ?? orc.text(3);
const routeIn = (rxr: Segment) => (/^[a-z]{2,4}$/i.test(rxr.text(1) ?? '') ? rxr.text(1) : rxr.label(1));
const unitIn = (segment: Segment, field: number) =>
  /^\d+$/.test(segment.text(field) ?? '') ? segment.label(field) : (segment.text(field) ?? segment.label(field));

export const orderNumbersIn = (patient: Segments): OrderNumbers[] =>
  patient.named('ORC').flatMap((orc) => {
    const [placer = null, filler = null] = [orc.text(2), orc.text(3)].map((id) => id && keyOf('order', id));
    const key = placer ?? filler;
    return key ? { key, placer, filler } : [];
  });

type Timing = Omit<Step, 'dose' | 'unit' | 'route'>;

function timingIn(tq1: Segment, sequence: number): Timing {
  const priorities = tq1.repetitions(9).map((index) => tq1.text(9, 1, index)?.toUpperCase());
  const unit = tq1.text(6, 2) ?? '';
  return {
    sequence,
    start: tq1.time(7),
    stop: tq1.time(8),
    isAsNeeded: priorities.includes('PRN'),
    frequency: tq1.text(3) ?? (tq1.text(5) && tq1.text(5, 2) && `every ${tq1.text(5)} ${tq1.text(5, 2)}`),
    duration: tq1.text(6) && !/^doses?$/i.test(unit) ? { amount: Number(tq1.text(6)), unit } : null,
    count: Number(tq1.text(14) ?? (/^doses?$/i.test(unit) ? tq1.text(6) : null)) || null,
  };
}

/** The timing of versions before 2.5, in RXE-1 or else ORC-7. */
function olderTimingIn(rxe: Segment, orc: Segment, index: number): Timing {
  const text = (component: number) => rxe.text(1, component, index) ?? orc.text(7, component, index);
  const time = (component: number) => rxe.time(1, component, index) ?? orc.time(7, component, index);
  const written = (text(3)?.toUpperCase() ?? '')
    .replace(/^(?:X ?)?(\d+) ?DOSES?$/, 'X$1')
    .replace(/^(?:X ?|FOR )?(\d+) ?(?=([HDW]))(H|HRS?|HOURS?|D|DAYS?|W|WKS?|WEEKS?)$/, '$2$1');
  const [, letter = '', amount] = /^([SMHDWLX]) ?(\d+)$/.exec(written) ?? [];
  const unit = DURATIONS.get(letter);
  return {
    sequence: 0,
    frequency: text(2),
    start: time(4),
    stop: time(5),
    isAsNeeded: /\bPRN\b/i.test(text(6) ?? ''),
    duration: unit ? { amount: Number(amount), unit } : null,
    count: Number(letter === 'X' ? amount : text(12)) || null,
  };
}

/** Each repetition is a dosage, which follows the one before unless that one's conjunction says that they run together. */
function olderTimingsIn(rxe: Segment, orc: Segment): [Timing, ...Timing[]] {
  const [segment, field] = rxe.repetitions(1).length > 1 ? [rxe, 1] : [orc, 7];
  let sequence = 0;
  const later = segment
    .repetitions(field)
    .slice(1)
    .flatMap((index) => {
      if (!['A', 'C'].includes(segment.text(field, 9, index - 1) ?? '')) sequence++;
      const timing = { ...olderTimingIn(rxe, orc, index), sequence };
      return timing.frequency ? timing : [];
    });
  return [olderTimingIn(rxe, orc, 0), ...later];
}

/** Each TQ1 is a dosage, which follows the one before unless that one's TQ1-12 says that they run together. */
function stepsIn(
  timings: Segment[],
  [older, ...later]: [Timing, ...Timing[]],
  dosing: Pick<Step, 'dose' | 'unit' | 'route'>,
): Step[] {
  if (timings.length === 0) return [older, ...later].map((timing) => ({ ...dosing, ...timing }));
  let sequence = 0;
  return timings.map((tq1, index) => {
    const own = timingIn(tq1, sequence);
    if (!['A', 'C'].includes(tq1.text(12) ?? '')) sequence++;
    const hasOwnDose = tq1.text(2) !== null && tq1.text(2, 2) !== null && (timings.length > 1 || !dosing.dose);
    const step = {
      ...dosing,
      ...own,
      ...(hasOwnDose && { dose: safeAmount(tq1.text(2) ?? ''), unit: tq1.text(2, 2) }),
    };
    if (timings.length > 1) return index === 0 ? { ...step, start: own.start ?? older.start } : step;
    return {
      ...step,
      frequency: own.frequency ?? older.frequency,
      start: own.start ?? older.start,
      stop: own.stop ?? older.stop,
      duration: own.duration ?? older.duration,
      count: own.count ?? older.count,
      isAsNeeded: own.isAsNeeded || older.isAsNeeded,
    };
  });
}

function stateOf(orc: Segment, conventions: FeedConventions): 'ended' | 'resumed' | 'unchanged' {
  const [control, status] = [orc.text(1)?.toUpperCase() ?? '', orc.text(5)];
  if (ENDS.includes(control) || IS_OVER.test(status ?? '')) return 'ended';
  const meaning = !status || IS_IN_FORCE.test(status) ? 'active' : orderMeaningOf(status, conventions);
  if (!meaning) unusable(`ORC-5, "${status}", does not say whether the order is in force`);
  // An order that is cancelled or voided may have been given until then.
  if (meaning !== 'active') return 'ended';
  if (RESUMES.includes(control) || (status && CHANGES.includes(control))) return 'resumed';
  const isKnown = [...CHANGES, ...OTHER_CONTROLS].includes(control);
  return isKnown ? 'unchanged' : unusable(`ORC-1, "${control}", does not say whether the order is in force`);
}

/** `isGeneral` is for an ORM, which also carries orders for tests, diets and supplies. */
export function orderReports(patient: Segments, sent: ClinicalTime, isGeneral: boolean, notes: string[]): Report[] {
  const groups = patient.groups('ORC');
  if (groups.length === 0) unusable('It has no ORC segment');
  return groups.flatMap((group) => {
    const has = (...names: string[]) => group.all.some(({ name }) => names.includes(name));
    if (isGeneral && !has('RXO', 'RXE') && has('OBR', 'ODS', 'ODT', 'RQD')) {
      notes.push('An order that is not for a medicine was passed over');
      return [];
    }
    const orc = group.first('ORC');
    const orderKey = keyOf('order', orderIdIn(orc) ?? unusable('ORC-2 and ORC-3 give no order number'));
    const state = stateOf(orc, patient.conventions);
    const endedAt = state === 'ended' ? (orc.time(15) ?? orc.time(9) ?? sent).at : null;
    const ending = (key: string) => (state === 'unchanged' ? [] : [orderEndReport(key, endedAt)]);

    // The pharmacy's encoded order stands over what was first asked for.
    const [encoded] = group.groups('RXE');
    const [drug, at] = encoded ? [encoded.first('RXE'), 2] : [group.first('RXO'), 1];
    const own = (name: string) => (encoded?.named(name).length ? encoded : group).named(name);
    const named =
      drug.label(at) ??
      (encoded ? null : drug.label(6)) ??
      (state === 'unchanged' ? unusable('RXE-2 names no drug, and nor does RXO-1') : null);
    if (!named) return ending(orderKey);
    const additives = (encoded ?? group)
      .named('RXC')
      .filter((rxc) => rxc.text(1) === 'A')
      .flatMap((rxc) => rxc.label(2) ?? []);
    const dose = [drug.text(at + 1), drug.text(at + 2)]
      .filter((amount, index, all) => amount && all.indexOf(amount) === index)
      .join('-');
    const dosing = {
      dose: safeAmount(dose) || null,
      unit: unitIn(drug, at + 3),
      route: routeIn(own('RXR')[0] ?? group.first('RXR')),
    };
    const steps = stepsIn(own('TQ1'), olderTimingsIn(group.first('RXE'), orc), dosing);
    // ORC-9 is when this notice was entered, so a bare one must not write over the order's details.
    const isNotice = state === 'ended' || orc.text(1) === 'SC' || RESUMES.includes(orc.text(1) ?? '');
    if (isNotice && state !== 'unchanged' && !steps[0]?.start && (state === 'ended' || !steps[0]?.frequency))
      return ending(orderKey);
    const about = {
      // An infusion is often named for its fluid, with the drug as an additive.
      drugText: [named, ...additives.filter((name) => !named.includes(name))].join(' + '),
      indication: encoded ? drug.label(27) : drug.label(20),
      prescriber: [orc.text(12, 3), orc.text(12, 2)].filter(Boolean).join(' ') || null,
    };
    return scheduled(steps, orc.time(9), patient.conventions).flatMap((dosage, index) => {
      const key = stepKey(orderKey, index);
      return [orderReport({ orderKey: key, ...about, ...dosage }), ...ending(key)];
    });
  });
}

/** Why a dose was not given, from table 0322 and RXA-18. Part of a dose counts as given. */
function reasonIn(rxa: Segment, conventions: FeedConventions): string | null {
  const [status, reason] = [rxa.text(20), rxa.label(18)];
  const nothing = /^0*\.?0+$/.test(rxa.text(6) ?? '') ? (reason ?? 'Dose of 0') : null;
  // Versions before 2.3 have no status, and say it in the notes.
  const isNoted = ['notGiven', 'due'].includes(meaningOf('dose', rxa.label(9), conventions) ?? '');
  if (status === null) return reason ?? (isNoted && (rxa.label(9)?.length ?? 0) > 2 ? rxa.label(9) : nothing);
  if (/^RE$/i.test(status)) return reason ?? 'Refused';
  if (/^NA$/i.test(status)) return reason ?? 'Not given';
  const meaning = /^(CP|PA)$/i.test(status) ? 'given' : meaningOf('dose', status, conventions);
  if (!meaning) unusable(`RXA-20, "${status}", does not say whether the dose was given`);
  return meaning === 'given' ? nothing : (reason ?? status);
}

export function administrationReports(patient: Segments): Report[] {
  const doses = patient
    .groups('ORC')
    .flatMap((group) => group.groups('RXA').map((dose) => ({ orc: group.all[0] ?? group.first('ORC'), dose })));
  if (doses.length === 0) unusable('It has no ORC segment with an RXA');
  return doses.map(({ orc, dose }) => {
    const rxa = dose.first('RXA');
    const given = rxa.time(3) ?? unusable('RXA-3 gives no time');
    const drugText = rxa.label(5) ?? unusable('RXA-5 names no drug');
    const minutes = (Date.parse(rxa.time(4)?.at ?? given.at) - Date.parse(given.at)) / 60_000;
    const action = rxa.text(21)?.toUpperCase() ?? 'A';
    if (!['A', 'U', 'X', 'D'].includes(action)) unusable(`RXA-21, "${action}", is not add, update or delete`);
    const isCoded = /^(CP|PA|RE|NA)$/i.test(rxa.text(20) ?? '');
    const isInError =
      action === 'D' ||
      (['CA', 'OC', 'CR'].includes(orc.text(1) ?? '') && !/^(RE|NA)$/i.test(rxa.text(20) ?? '')) ||
      (!isCoded && meaningOf('dose', rxa.text(20), patient.conventions) === 'inError');
    const notGiven = isInError ? null : reasonIn(rxa, patient.conventions);
    // The standard's way to say that the amount is not known.
    const amount = rxa.text(6) === '999' && !unitIn(rxa, 7) ? '' : (rxa.text(6) ?? '');
    const value = {
      drugText,
      given,
      dose: safeAmount(amount) || null,
      unit: unitIn(rxa, 7),
      route: routeIn(dose.first('RXR')),
      infusionMinutes: minutes > 0 ? minutes : null,
      ...(notGiven && { notGiven }),
      ...(isInError && { inError: true as const }),
    };
    return { type: 'AdministrationReported', key: keyOf(orderIdIn(orc), rxa.text(5), given.at), value };
  });
}
