import { Link } from 'react-router';
import { groupBy, permits } from '#kernel';
import type { Screen } from '../shared/area';
import { useMe } from '../shared/me';
import './reports-index.css';

/** Every report that this user may open, with what it answers. */
function ReportsIndex({ screens }: { screens: Screen[] }) {
  const { privileges } = useMe();
  const reports = screens.filter(({ menu, access }) => menu?.group === 'Reports' && permits(access, privileges));
  const sections = groupBy(
    reports.toSorted((a, b) => Number(!a.menu?.section) - Number(!b.menu?.section)),
    ({ menu }) => menu?.section ?? 'Put together',
  );
  return (
    <div className="reports-index">
      {[...sections].map(([section, own]) => (
        <section key={section} className="card stack" aria-label={section}>
          <h2>{section}</h2>
          <ul className="plain-list stack">
            {own.map(({ path, title, question }) => (
              <li key={path}>
                <Link to={path}>{title}</Link>
                <p className="muted">{question}</p>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

export const reportsIndexOf = (screens: Screen[]) => () => <ReportsIndex screens={screens} />;
