import type { CarePlan, getCarePlan } from '#care-plans/contract';
import type { OutputOf } from '#kernel';

export type PlanProps = OutputOf<typeof getCarePlan>;

export const titleIn = (plan: CarePlan) => (pointId: string) =>
  plan.points.find(({ id }) => id === pointId)?.title ?? `${plan.formerTitles[pointId]} (deleted)`;

/** A select's options, from a table of things that have names. */
export const namesOf = (table: Record<string, { name: string }>) =>
  Object.fromEntries(Object.entries(table).map(([key, { name }]) => [key, name]));
