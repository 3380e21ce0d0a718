import { createContext, use, useEffect } from 'react';
import type { CallContract, Instant, OutputOf } from '#kernel';
import type { PatientBanner } from '#patients/contract';
import type { Sendable } from './api/send';
import { useCall } from './api/use-call';

export interface Heading {
  readonly title: string;
  readonly to: string;
}

/** One thing to do for one patient. */
export interface NextThing {
  readonly to: string;
  readonly patient: PatientBanner;
  readonly title: string;
  readonly detail: string;
  /** On the scale of flags: 80 is urgent. */
  readonly weight: number;
}

/** A card's sentence, and how many of the things in it wait for this user. With none, the card does not show. */
export interface Summary {
  readonly text: string;
  readonly waiting?: number;
  readonly urgent?: number;
  /** The card could not be read, or may be behind. It then shows, since silence would say that nothing waits. */
  readonly doubt?: string;
  readonly next?: readonly NextThing[];
  /** When each of something happened, for the chart of the week. */
  readonly week?: { readonly title: string; readonly times: readonly Instant[] };
}

/** With no summary while it loads. */
export type Card = Heading & { readonly summary?: Summary };

export const TellHome = createContext<(card: Card) => void>(() => undefined);

/** Tells Home what waits, and the way to it. Home draws all of them together, gravest first. */
export function HomeCard(card: Card) {
  const tell = use(TellHome);
  const text = JSON.stringify(card);
  useEffect(() => tell(JSON.parse(text) as Card), [tell, text]);
  return null;
}

/** A sentence of the parts that count something. */
export const sentenceOf = (...parts: [count: number, words: string][]) =>
  `${parts.flatMap(([count, words]) => (count > 0 ? words : [])).join(', ')}.`;

/** The gravest few. */
export const gravest = (things: readonly NextThing[]) => things.toSorted((a, b) => b.weight - a.weight).slice(0, 8);

/** One sentence about the answer to a query that needs no input. For a live list there is `WaitingCard`. */
export function AskingCard<C extends CallContract>({
  call,
  summarise,
  ...heading
}: Heading & { call: C; summarise: (answer: OutputOf<C>) => Summary }) {
  const { data, error } = useCall(call, {} as Sendable<C>);
  return (
    <HomeCard {...heading} summary={data ? summarise(data) : error ? { text: '', doubt: error.message } : undefined} />
  );
}
