import { HOUR_MS, instantAt, type Instant } from '#kernel';
import type { CourseInputs, ModelName, Subject } from '#vancomycin/contract';
import { Individual, type Epochs, type Level } from './fit.js';
import type { Infusion } from './kinetics.js';
import { MODELS } from './models.js';

/** A course in hours from some instant, in order of time. They are true hours, whatever the clocks did. */
export interface History {
  readonly subject: Subject;
  readonly doses: readonly Infusion[];
  readonly levels: readonly Level[];
  readonly creatinines: readonly { readonly timeH: number; readonly umolL: number }[];
}

export const hoursBetween = (from: Instant, to: Instant) => (Date.parse(to) - Date.parse(from)) / HOUR_MS;
export const hoursAfter = (from: Instant, hours: number) => instantAt(Math.round(Date.parse(from) + hours * HOUR_MS));
export const inOrder = <Item extends { timeH: number }>(items: readonly Item[]) =>
  items.toSorted((a, b) => a.timeH - b.timeH);

export function historyOf({ patient, doses, levels, creatinines }: CourseInputs, origin: Instant): History {
  const timed = <Item extends { at: Instant }>(items: Item[]) =>
    inOrder(items.map((item) => ({ ...item, timeH: hoursBetween(origin, item.at) })));
  return { subject: patient, doses: timed(doses), levels: timed(levels), creatinines: timed(creatinines) };
}

/** Each creatinine holds until halfway to the next, and the last from then on. */
export function epochsOf(name: ModelName, { subject, creatinines }: History): Epochs {
  return {
    endsH: creatinines.slice(1).map(({ timeH }, index) => (timeH + (creatinines[index]?.timeH ?? timeH)) / 2),
    typical: creatinines.map(({ umolL }) => MODELS[name].typical({ ...subject, creatinineUmolL: umolL })),
  };
}

export const individualOf = (name: ModelName, history: History) =>
  new Individual(MODELS[name], epochsOf(name, history), history.doses, history.levels);
