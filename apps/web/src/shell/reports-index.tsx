import { Link } from 'react-router';
import { groupBy, permits } from '#kernel';
import { useMe } from '../shared/me';
import { SCREENS } from './areas';
import './reports-index.css';

/** Every report that this user may open, with what it answers. */
export function ReportsIndex() {
  const { privileges } = useMe();
  const reports = SCREENS.filter(({ menu, access }) => menu?.group === 'Reports' && permits(access, privileges));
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
