import { Suspense } from 'react';
import { permits } from '#kernel';
import { useMe } from '../shared/me';
import { Page } from '../shared/page';
import { Empty, Loading } from '../shared/states';
import { HOME_CARDS } from './areas';

/** What waits for this user. */
export function Home() {
  const { privileges } = useMe();
  const cards = HOME_CARDS.filter(({ access }) => permits(access, privileges));
  return (
    <Page title="Home">
      {privileges.length === 0 && (
        <Empty title="Your account has no privileges yet">
          You can read pathways and use the calculators. For patients and lists, ask your administrator.
        </Empty>
      )}
      <Suspense fallback={<Loading />}>
        <div className="card-grid">
          {cards.map(({ name, Component }) => (
            <Component key={name} />
          ))}
        </div>
      </Suspense>
    </Page>
  );
}
