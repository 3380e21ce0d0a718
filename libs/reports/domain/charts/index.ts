import { DAY_MS, unique } from '#kernel';
import type { Omission } from '../engine/row.js';
import { coursesOf } from './courses.js';
import { dosesGiven, dosesOrdered, drugDaysOf, omissionsOf } from './drug-days.js';
import { COVER_SOUGHT_DAYS, infectionsOf, labelsRemovedOf } from './infections.js';
import { isolatesOf } from './isolates.js';
import { orderRowsOf } from './orders.js';
import { prescriptionOf } from './prescriptions.js';
import type { CountedChart, Setting } from './setting.js';
import { placeIn, spellAt, spellsOf, stayRowsOf, wardDaysOf, type Spell } from './stays.js';

export * from './amounts.js';
export * from './courses.js';
export * from './drug-days.js';
export * from './infections.js';
export * from './isolates.js';
export * from './orders.js';
export * from './setting.js';
export * from './stays.js';
export * from './ward-care.js';
export * from './ward-figures.js';

/** Everything that one chart adds to the reports. None of it identifies the patient. */
export function countChart(chart: CountedChart, setting: Setting) {
  const { clock, endOfTodayMs } = setting;
  const spells = spellsOf(chart.stays, setting);
  const prescriptions = chart.orders.flatMap((order) => prescriptionOf(order, spells, setting) ?? []);
  const given = drugDaysOf(chart, dosesGiven(chart, setting), { spells, prescriptions }, setting);
  const ordered = drugDaysOf(chart, dosesOrdered(prescriptions, setting), { spells, prescriptions }, setting);
  const uncounted = {
    antimicrobial: omissionsOf(chart, spells, 'antimicrobial', setting),
    opioid: omissionsOf(chart, spells, 'opioid', setting),
  };
  const unbounded = (drugClass: string): Omission[] =>
    prescriptions
      .filter(({ isUnbounded, match }) => isUnbounded && match.therapy.some((drug) => drug.drugClass === drugClass))
      .map(({ startMs }) => ({
        day: clock.day(startMs),
        patientId: chart.patientId,
        place: setting.places.of(null),
        reason: 'Orders with no end and no stay to end with: only the first dose is counted',
      }));

  function drugsIn({ startMs, endMs }: Spell) {
    const [from, to] = [clock.day(startMs), clock.day(endMs)];
    const during = ({ day }: { day: string }) => day >= from && day <= to;
    const days = given.antimicrobial.some(during) ? given.antimicrobial : ordered.antimicrobial;
    return unique(days.filter(during).map(({ drug }) => drug.name));
  }
  const { isolates, omissions } = isolatesOf(chart, spells, setting);
  const courses = coursesOf(chart, prescriptions, spells, setting);

  const { admissions, discharges } = stayRowsOf(chart, spells, drugsIn, setting);
  const rows = {
    admissions,
    discharges,
    wardDays: wardDaysOf(chart, spells, setting),
    courses,
    orders: orderRowsOf(chart, prescriptions, spells, setting),
    infections: infectionsOf(chart, prescriptions, spells, setting),
    labelsRemoved: labelsRemovedOf(chart, spells, setting),
    isolates,
    isolatesLeftOut: omissions,
    antimicrobialGiven: given.antimicrobial,
    antimicrobialGivenLeftOut: uncounted.antimicrobial.given,
    opioidGiven: given.opioid,
    opioidGivenLeftOut: uncounted.opioid.given,
    antimicrobialOrdered: ordered.antimicrobial,
    opioidOrdered: ordered.opioid,
    antimicrobialOrderedLeftOut: [...uncounted.antimicrobial.ordered, ...unbounded('antimicrobial')],
    opioidOrderedLeftOut: [...uncounted.opioid.ordered, ...unbounded('opioid')],
  };
  const isRunning = (some: readonly { isRunning: boolean }[]) => some.some((each) => each.isRunning);
  return {
    rows,
    /** Tomorrow this chart will give other rows, though nothing is added to it. */
    changesWithTime:
      isRunning(prescriptions) ||
      isRunning(courses) ||
      rows.infections.some(({ day }) => day >= clock.day(endOfTodayMs - COVER_SOUGHT_DAYS * DAY_MS)) ||
      chart.stays.some(({ discharged }) => !discharged || Date.parse(discharged.at) > endOfTodayMs),
  };
}

/** Where a patient was at an instant, if in hospital. */
export function placeAt(
  spells: readonly Pick<Spell, 'startMs' | 'endMs' | 'moves'>[],
  atMs: number,
  setting: Pick<Setting, 'clock'>,
) {
  const spell = spellAt(spells, atMs, setting);
  return spell && placeIn(spell, atMs);
}
