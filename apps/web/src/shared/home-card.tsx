import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CallContract, OutputOf } from '#kernel';
import type { Sendable } from './api/send';
import { useCall } from './api/use-call';

interface Heading {
  title: string;
  to: string;
}

/** A card on Home: what waits, and the way to it. */
export function HomeCard({ title, to, children }: Heading & { children: ReactNode }) {
  return (
    <section className="card stack tight">
      <h2>
        <Link to={to}>{title}</Link>
      </h2>
      {children}
    </section>
  );
}

/** One sentence about the answer to a query that needs no input. For a live list there is `WaitingCard`. */
export function AskingCard<C extends CallContract>({
  call,
  summarise,
  ...heading
}: Heading & { call: C; summarise: (answer: OutputOf<C>) => string }) {
  const { data, error } = useCall(call, {} as Sendable<C>);
  return (
    <HomeCard {...heading}>
      <p>{data ? summarise(data) : (error?.message ?? 'Loading…')}</p>
    </HomeCard>
  );
}
