import type { z } from 'zod';
import type { Instant } from './dates.js';
import { dispatch, type Follower, type Handlers } from './projection.js';
import type { AnyEvent, Counted, Stream } from './stream.js';

/** Work done outside a request. It may run more than once, so it checks the current state before it acts. */
export interface Job<Data extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  /** Ids only: the queue is not encrypted. */
  readonly data: Data;
}

export interface JobRequest<Data> {
  readonly data: Data;
  /** Tells apart several jobs from one event. */
  readonly recipient?: string;
  /** At once, if left out. */
  readonly dueAt?: Instant;
  /** Lets its reaction's `gather` join it with others of the same batch of events. */
  readonly mayJoin?: boolean;
}

/** Turns events into requests for one kind of job. A new reaction starts at the log's end, and a rebuild leaves it alone. */
export interface Reaction extends Follower {
  readonly kind: 'reaction';
  readonly job: Job;
  jobRequests(event: Counted): JobRequest<unknown>[];
  /** Gives the data of as many jobs as it is given, or of fewer. They are of one health service. */
  gather?(all: unknown[]): unknown[];
}

export function reaction<Event extends AnyEvent, Data extends z.ZodObject>(spec: {
  name: string;
  job: Job<Data>;
  of: Stream<unknown, Event>;
  on: Handlers<Event, JobRequest<z.output<Data>>>;
  gather?: (all: z.output<Data>[]) => z.output<Data>[];
}): Reaction {
  const { types, handle } = dispatch(spec.on);
  return { kind: 'reaction', name: spec.name, job: spec.job, types, jobRequests: handle, gather: spec.gather };
}
