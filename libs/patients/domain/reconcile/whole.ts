import type { Instant } from '#kernel';
import type { Administration, ChartDose } from '#patients/contract';
import type { Chart } from '../chart-state.js';
import { saidIn } from '../chart.js';
import type { Moment } from '../moment.js';
import { readResult } from '../results.js';
import { placementAmong } from '../stays.js';
import { reconcileAllergies } from './allergies.js';
import { reconcileCultures } from './cultures.js';
import { reconcileDoses, wasGiven } from './doses.js';
import type { OrderReports } from './order-entries.js';
import { reconcileOrders } from './orders.js';
import { reconcileResults, type ReportedResult } from './results.js';
import { isTold, type Said } from './said.js';
import { reconcileStays } from './stays.js';
import { earliest } from './times.js';

// The parts of a folded chart. `ChartReads` gives the same from the read models.

/** When a patient is known to have been under care, oldest first. */
export function activityFrom(orders: OrderReports['orders'], given: readonly Administration[]): Instant[] {
  const written = orders
    .filter(isTold)
    .flatMap(({ value, source }) => (source.kind === 'upload' ? [] : (earliest(value.start?.at, source.time) ?? [])));
  return [...written, ...given.map((dose) => dose.given.at)].sort();
}

export const dosesIn = (chart: Chart, moment: Moment) =>
  reconcileDoses(saidIn(chart, 'AdministrationReported'), moment);

function givenIn(chart: Chart, moment: Moment): () => ChartDose[] {
  let given: ChartDose[] | undefined;
  return () => (given ??= dosesIn(chart, moment).facts.filter(wasGiven));
}

export function tracedStaysIn(chart: Chart, moment: Moment) {
  const reports = {
    admissions: saidIn(chart, 'AdmissionReported'),
    moves: saidIn(chart, 'MoveReported'),
    discharges: saidIn(chart, 'DischargeReported'),
  };
  const given = givenIn(chart, moment);
  return reconcileStays(reports, { ...moment, activity: () => activityFrom(saidIn(chart, 'OrderReported'), given()) });
}

export const staysIn = (chart: Chart, moment: Moment) => tracedStaysIn(chart, moment).facts.map(({ stay }) => stay);

export const placementIn = (chart: Chart, moment: Moment) => placementAmong(staysIn(chart, moment));

export function tracedOrdersIn(chart: Chart, moment: Moment, stays = tracedStaysIn(chart, moment).facts) {
  const reports = { orders: saidIn(chart, 'OrderReported'), endings: saidIn(chart, 'OrderEndReported') };
  return reconcileOrders(reports, { ...moment, stays, doses: givenIn(chart, moment) });
}

export const ordersIn = (chart: Chart, moment: Moment) => tracedOrdersIn(chart, moment).facts.map(({ order }) => order);

export function resultsIn(chart: Chart, moment: Moment) {
  const said = saidIn(chart, 'ResultReported').flatMap(({ value, ...rest }): Said<ReportedResult>[] => {
    if (!value) return [{ ...rest, value }];
    const { amount, unitText, words, taken, specimen, inError } = value;
    const written = words ?? [amount, unitText].filter(Boolean).join(' ');
    return taken ? [{ ...rest, value: { ...readResult(value), written, specimen, taken, inError } }] : [];
  });
  return reconcileResults(said, moment);
}

export const culturesIn = (chart: Chart, moment: Moment) => reconcileCultures(saidIn(chart, 'CultureReported'), moment);

export const allergiesIn = (chart: Chart) => reconcileAllergies(saidIn(chart, 'AllergiesReported'));
