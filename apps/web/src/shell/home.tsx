import { Suspense } from 'react';
import { Link } from 'react-router';
import { CLINICIANS, permits } from '#kernel';
import { useMe } from '../shared/me';
import { Empty, Loading } from '../shared/states';
import { HOME_CARDS } from './areas';

/** Where a clinician's work begins. On a phone the menu is shut. */
const STARTS = {
  '/UserView': 'Choose a treatment',
  '/FormularySearch': 'Look up a drug',
  '/Calculators': 'Work out a dose',
  '/ApprovalCodes': 'Get a code',
};

/** What waits for this user. */
export function Home() {
  const { privileges } = useMe();
  const cards = HOME_CARDS.filter(({ access }) => permits(access, privileges));
  return (
    <>
      {privileges.length === 0 && (
        <Empty title="Your account has no privileges yet">
          You can read pathways and use the calculators. For patients and lists, ask your administrator.
        </Empty>
      )}
      {permits({ anyOf: CLINICIANS }, privileges) && (
        <nav className="cluster" aria-label="Start">
          {Object.entries(STARTS).map(([path, label]) => (
            <Link key={path} className="bp6-button" to={path}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      <Suspense fallback={<Loading />}>
        <div className="card-grid">
          {cards.map(({ name, Component }) => (
            <Component key={name} />
          ))}
        </div>
      </Suspense>
    </>
  );
}
