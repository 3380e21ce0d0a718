import type { CompiledQuery } from 'kysely';

/** Takes the place of a value while a query is built. */
class StandIn {
  constructor(readonly index: number) {}

  [Symbol.toPrimitive](): never {
    throw new TypeError('A query that is built once may pass its values on, but not look at them.');
  }
}

/** These may decide what a query says, so each gets a template of its own. */
const isSwitch = (value: unknown): value is boolean | undefined => value === undefined || typeof value === 'boolean';

const templates = new WeakMap<object, Map<string, unknown>>();

/**
 * Building a look-up costs more than sending it. This calls `build` once for each `query`, with stand-ins for all of
 * `values` but those that are true, false or undefined.
 */
export function templateOf<Values extends unknown[], Template>(
  query: object,
  values: Values,
  build: (...standIns: Values) => Template,
): Template {
  const shape = values.map((value) => (isSwitch(value) ? String(value) : '')).join();
  const shapes = templates.get(query) ?? new Map<string, unknown>();
  if (!shapes.has(shape)) {
    const standIns = values.map((value, index) => (isSwitch(value) ? value : new StandIn(index)));
    templates.set(query, shapes.set(shape, build(...(standIns as Values))));
  }
  return shapes.get(shape) as Template;
}

export const parametersOf = ({ parameters }: CompiledQuery, values: readonly unknown[]) =>
  parameters.map((parameter) => (parameter instanceof StandIn ? values[parameter.index] : parameter));
