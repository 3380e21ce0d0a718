import { Link, useLocation } from 'react-router';
import { groupBy } from '#kernel';
import { DIRECTORY } from './directory';
import './calculators.css';

export function CalculatorList() {
  // It may name a patient, who is then carried to the calculator.
  const { search } = useLocation();
  return (
    <div className="card-grid">
      {[...groupBy(DIRECTORY, ({ group }) => group)].map(([group, entries]) => (
        <section key={group} className="card stack tight">
          <h2>{group}</h2>
          <ul className="plain-list calculator-links">
            {entries
              .toSorted((a, b) => a.title.localeCompare(b.title))
              .map(({ title, path }) => (
                <li key={path}>
                  <Link to={path + search}>{title}</Link>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
