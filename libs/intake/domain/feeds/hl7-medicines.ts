import { safeAmount } from '#formulary/domain';
import type { ClinicalTime, Report } from '#patients/contract';
import { keyOf, orderEndReport, orderReport } from '#patients/domain';
import type { Segment, Segments } from './hl7-segments.js';
import { unusable } from './message.js';

// Order control codes, from table 0119. An order on hold is off the lists until it is released.
const ENDS = ['DC', 'DR', 'OD', 'CA', 'CR', 'OC', 'HD', 'OH', 'HR', 'RP', 'RU'];
const RESUMES = ['RL', 'OE', 'OR'];

const orderIdIn = (orc: Segment) => orc.text(2) ?? orc.text(3);
const routeIn = (rxr: Segment) => (/^[a-z]{2,4}$/i.test(rxr.text(1) ?? '') ? rxr.text(1) : rxr.label(1));
const unitIn = (segment: Segment, field: number) =>
  /^\d+$/.test(segment.text(field) ?? '') ? segment.label(field) : (segment.text(field) ?? segment.label(field));

export function orderReports(patient: Segments, sent: ClinicalTime): Report[] {
  const groups = patient.groups('ORC');
  if (groups.length === 0) unusable('It has no ORC segment');
  return groups.flatMap((group) => {
    const orc = group.first('ORC');
    const orderKey = keyOf('order', orderIdIn(orc) ?? unusable('ORC-2 and ORC-3 give no order number'));
    const control = orc.text(1) ?? '';
    const hasEnded = ENDS.includes(control) || ['DC', 'CA', 'CM', 'HD'].includes(orc.text(5) ?? '');
    const ending =
      hasEnded || RESUMES.includes(control)
        ? [orderEndReport(orderKey, hasEnded ? (orc.time(15) ?? orc.time(9) ?? sent).at : null)]
        : [];

    // The pharmacy's encoded order stands over what was first asked for.
    const [encoded] = group.groups('RXE');
    const [drug, at] = encoded ? [encoded.first('RXE'), 2] : [group.first('RXO'), 1];
    const own = (name: string) => encoded?.named(name)[0] ?? group.first(name);
    const named = drug.label(at) ?? (ending.length > 0 ? null : unusable('RXE-2 names no drug'));
    if (!named) return ending;
    const additives = (encoded ?? group)
      .named('RXC')
      .filter((rxc) => rxc.text(1) === 'A')
      .flatMap((rxc) => rxc.label(2) ?? []);
    const timing = own('TQ1');
    const older = (component: number) => (encoded ? drug.time(1, component) : null) ?? orc.time(7, component);
    const dose = [drug.text(at + 1), drug.text(at + 2)]
      .filter((amount, index, all) => amount && all.indexOf(amount) === index)
      .join('-');
    const order = {
      ...{ orderKey, dose: safeAmount(dose) || null, unit: unitIn(drug, at + 3), route: routeIn(own('RXR')) },
      // An infusion is often named for its fluid, with the drug as an additive.
      drugText: [named, ...additives.filter((name) => !named.includes(name))].join(' + '),
      frequency: timing.text(3) ?? (encoded ? drug.text(1, 2) : null) ?? orc.text(7, 2),
      start: timing.time(7) ?? older(4) ?? (hasEnded ? null : orc.time(9)),
      stop: timing.time(8) ?? older(5),
      indication: encoded ? drug.label(27) : drug.label(20),
      prescriber: [orc.text(12, 3), orc.text(12, 2)].filter(Boolean).join(' ') || null,
    };
    // A bare notice of an ending must not write over the order's details.
    return hasEnded && !order.start ? ending : [orderReport(order), ...ending];
  });
}

export function administrationReports(patient: Segments): Report[] {
  const doses = patient
    .groups('ORC')
    .flatMap((group) => group.groups('RXA').map((dose) => ({ orc: group.first('ORC'), dose })));
  if (doses.length === 0) unusable('It has no ORC segment with an RXA');
  return doses.map(({ orc, dose }) => {
    const rxa = dose.first('RXA');
    const given = rxa.time(3) ?? unusable('RXA-3 gives no time');
    const drugText = rxa.label(5) ?? unusable('RXA-5 names no drug');
    const minutes = (Date.parse(rxa.time(4)?.at ?? given.at) - Date.parse(given.at)) / 60_000;
    // Refused, not administered, or deleted.
    const wasNotGiven = ['RE', 'NA'].includes(rxa.text(20) ?? '') || rxa.text(21) === 'D';
    const value = {
      ...{ drugText, given, dose: safeAmount(rxa.text(6) ?? '') || null, unit: unitIn(rxa, 7) },
      ...{ route: routeIn(dose.first('RXR')), infusionMinutes: minutes > 0 ? minutes : null },
    };
    return {
      type: 'AdministrationReported',
      key: keyOf(orderIdIn(orc), rxa.text(5), given.at),
      value: wasNotGiven ? null : value,
    };
  });
}
