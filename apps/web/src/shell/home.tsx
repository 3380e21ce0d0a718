import { Suspense, useCallback, useState } from 'react';
import { Link } from 'react-router';
import { ANY_CLINICIAN, AUDITORS, PATHWAY_BUILDERS, permits, type Access } from '#kernel';
import { Badge } from '../shared/badge';
import { TellHome, type Card } from '../shared/home-card';
import { useMe } from '../shared/me';
import { Empty, Loading } from '../shared/states';
import { HOME_CARDS } from './areas';
import './home.css';
import { NextThings } from './next-things';
import { WeekChart } from './week-chart';

/** Where each kind of work begins. On a phone the menu is shut. */
const STARTS: [path: string, label: string, access: Access][] = [
  ['/UserView', 'Choose a treatment', ANY_CLINICIAN],
  ['/FormularySearch', 'Look up a drug', ANY_CLINICIAN],
  ['/Calculators', 'Work out a dose', ANY_CLINICIAN],
  ['/ApprovalCodes', 'Get a code', ANY_CLINICIAN],
  ['/Dashboard', 'Build a pathway', PATHWAY_BUILDERS],
  ['/Audit', 'Search the history', AUDITORS],
  ['/ListReplay', 'Replay a list', AUDITORS],
];

const gravityOf = ({ summary }: Card) =>
  Math.max(summary?.urgent ? 80 : 0, ...(summary?.next ?? []).map(({ weight }) => weight));

function Waiting({ cards }: { cards: Card[] }) {
  return (
    <section className="card stack tight" aria-label="Waiting">
      <h2>Waiting</h2>
      <ul className="plain-list">
        {cards.map(({ title, to, summary }) => (
          <li key={title} className="home-card">
            <div className="cluster spread">
              <Link to={to}>{title}</Link>
              {Boolean(summary?.urgent) && <Badge tone="danger">Urgent</Badge>}
            </div>
            {Boolean(summary?.waiting) && <p className="muted">{summary?.text}</p>}
            {summary?.doubt && <Badge tone="caution">{summary.doubt}</Badge>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What waits for this user, gravest first. */
export function Home() {
  const { privileges } = useMe();
  const [told, setTold] = useState<ReadonlyMap<string, Card>>(new Map());
  const tell = useCallback((card: Card) => setTold((before) => new Map(before).set(card.title, card)), []);
  const starts = STARTS.filter(([, , access]) => permits(access, privileges));
  const cards = [...told.values()].sort((a, b) => gravityOf(b) - gravityOf(a) || a.title.localeCompare(b.title));
  const waiting = cards.filter(
    ({ summary }) => Boolean(summary?.waiting) || Boolean(summary?.urgent) || summary?.doubt,
  );
  const isLoading = cards.length === 0 || cards.some(({ summary }) => !summary);

  return (
    <>
      {starts.length > 0 && (
        <nav className="cluster" aria-label="Start">
          {starts.map(([path, label]) => (
            <Link key={path} className="bp6-button" to={path}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      <div className="home">
        <NextThings cards={cards} />
        <div className="stack">
          {waiting.length > 0 && <Waiting cards={waiting} />}
          <WeekChart weeks={cards.flatMap(({ summary }) => summary?.week ?? [])} />
        </div>
      </div>
      <TellHome value={tell}>
        <Suspense>
          {HOME_CARDS.filter(({ access }) => permits(access, privileges)).map(({ name, Component }) => (
            <Component key={name} />
          ))}
        </Suspense>
      </TellHome>
      {privileges.length === 0 ? (
        <Empty title="Your account has no privileges yet">
          You can read pathways and use the calculators. For patients and lists, ask your administrator.
        </Empty>
      ) : isLoading ? (
        <Loading />
      ) : (
        waiting.length === 0 && <Empty title="Nothing is waiting for you">New work appears here by itself.</Empty>
      )}
    </>
  );
}
