import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CallContract, OutputOf } from '#kernel';
import type { Sendable } from './api/send';
import { useCall } from './api/use-call';
import { Badge } from './badge';
import './home-card.css';

interface Heading {
  title: string;
  to: string;
}

/** A card's sentence, and how many of the things in it wait for this user. */
export interface Summary {
  readonly text: string;
  readonly waiting?: number;
  readonly urgent?: number;
}

/** A card on Home: what waits, and the way to it. */
export function HomeCard({ title, to, summary, children }: Heading & { summary: Summary; children?: ReactNode }) {
  const tone = summary.urgent ? 'danger' : summary.waiting ? 'caution' : undefined;
  return (
    <section className={`card stack tight home-card ${tone ?? ''}`}>
      <header>
        <h2>
          <Link to={to}>{title}</Link>
        </h2>
        {tone && <Badge tone={tone}>{summary.urgent ? 'Urgent' : 'To do'}</Badge>}
      </header>
      <p>{summary.text}</p>
      {children}
    </section>
  );
}

/** One sentence about the answer to a query that needs no input. For a live list there is `WaitingCard`. */
export function AskingCard<C extends CallContract>({
  call,
  summarise,
  ...heading
}: Heading & { call: C; summarise: (answer: OutputOf<C>) => Summary }) {
  const { data, error } = useCall(call, {} as Sendable<C>);
  return <HomeCard {...heading} summary={data ? summarise(data) : { text: error?.message ?? 'Loading…' }} />;
}
