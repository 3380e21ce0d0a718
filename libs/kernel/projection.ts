import type { AnyEvent, Counted, OfType, Stream } from './stream.js';

/** Anything that follows the log from its own checkpoint: a projection or a reaction. */
export interface Follower {
  /** For a projection, also the name of its table. */
  readonly name: string;
  /** The event types that it is given. */
  readonly types: readonly string[] | 'every';
}

interface Table extends Follower {
  /** Raise it when past events would now give other rows: the next worker to start rebuilds the table. */
  readonly version: number;
}

export interface CommonColumns {
  readonly ordinal: number;
  readonly healthServiceId: string;
}

/** Narrow, insert-only rows, each made from one event. */
export interface Facts<Row extends object = object> extends Table {
  readonly kind: 'facts';
  rows(event: Counted): Row[];
}

export interface RecordColumns<State> extends CommonColumns {
  readonly id: string;
  readonly patientId: string | null;
  readonly version: number;
  /** Null on the current version. */
  readonly replacedOrdinal: number | null;
  readonly state: State;
}

/** One row for each stream, holding its folded state as JSON, with chosen parts of it as columns. */
export interface Records<State = unknown, Columns extends object = object> extends Table {
  readonly kind: 'records';
  /** Keeps a row for every version, so that a list that reads it can be replayed. */
  readonly keepsVersions: boolean;
  /** Receives personal fields in clear. Only the patient's own row may. */
  readonly opensPersonal: boolean;
  apply(state: State | undefined, event: Counted): State;
  columns(state: State): Columns;
}

export type Projection = Facts | Records;

export type RowOf<P> =
  P extends Records<infer State, infer Columns>
    ? RecordColumns<State> & Columns
    : P extends Facts<infer Row>
      ? CommonColumns & Row
      : never;

export type Handlers<Event extends AnyEvent, Result> = {
  readonly [Type in Event['type']]?: (event: Counted<OfType<Event, Type>>) => Result[];
};

/** The types that `handlers` covers, and one function that picks the right handler for an event. */
export function dispatch<Event extends AnyEvent, Result>(handlers: Handlers<Event, Result>) {
  const byType = handlers as Partial<Record<string, (event: Counted) => Result[]>>;
  return { types: Object.keys(handlers), handle: (event: Counted) => byType[event.type]?.(event) ?? [] };
}

type RowMadeBy<Handler> = Handler extends (event: never) => (infer Row extends object)[] ? Row : never;

export function facts<Event extends AnyEvent, On extends Handlers<Event, object>>(spec: {
  name: string;
  version: number;
  of: Stream<unknown, Event>;
  on: On;
}): Facts<RowMadeBy<On[keyof On]>> {
  const { types, handle } = dispatch(spec.on as Handlers<Event, RowMadeBy<On[keyof On]>>);
  return { kind: 'facts', name: spec.name, version: spec.version, types, rows: handle };
}

export function records<State, Event extends AnyEvent, Columns extends object = object>(spec: {
  name: string;
  version: number;
  /** Usually a stream, whose own fold then serves. */
  of: Pick<Stream<State, Event>, 'events' | 'apply'>;
  columns?: (state: State) => Columns;
  keepsVersions?: boolean;
  opensPersonal?: boolean;
}): Records<State, Columns> {
  const { name, version, of, columns = () => ({}) as Columns, keepsVersions = false, opensPersonal = false } = spec;
  return {
    kind: 'records',
    name,
    version,
    types: Object.keys(of.events),
    keepsVersions,
    opensPersonal,
    apply: (state, event) => of.apply(state, event as Counted<Event>),
    columns,
  };
}

/** A record's state with its id and version beside it, which is how screens want it. */
export const flatRecord = <State>({ id, version, state }: { id: string; version: number; state: State }) => ({
  id,
  version,
  ...state,
});
