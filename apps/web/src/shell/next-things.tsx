import { Link } from 'react-router';
import { formatName } from '#patients/domain';
import type { Card } from '../shared/home-card';
import { FlagBadge } from '../stewardship/list/flag-badge';

const MOST_SHOWN = 8;
/** Each card's first few have a place, so that one long list hides no other kind of work. */
const LEAST_FROM_EACH = 2;

/** The next few things to do, by name, from every card. */
export function NextThings({ cards }: { cards: readonly Card[] }) {
  const all = cards
    .flatMap(({ title: list, summary }) => (summary?.next ?? []).map((thing, place) => ({ ...thing, list, place })))
    .sort((a, b) => b.weight - a.weight)
    // Several teams' lists may raise one flag.
    .filter(
      ({ patient, title }, index, things) =>
        things.findIndex((each) => each.patient.id === patient.id && each.title === title) === index,
    );
  const isSure = ({ place, weight }: (typeof all)[number]) => weight >= 80 || place < LEAST_FROM_EACH;
  const chosen = new Set([...all.filter(isSure), ...all.filter((each) => !isSure(each))].slice(0, MOST_SHOWN));
  if (chosen.size === 0) return null;
  return (
    <section className="card stack tight next-things" aria-label="Next">
      <h2>Next</h2>
      <ol className="plain-list">
        {all
          .filter((thing) => chosen.has(thing))
          .map(({ to, patient, detail, list, ...flag }) => (
            <li key={to}>
              <Link to={to}>
                <span>
                  <strong>{formatName(patient) ?? patient.number}</strong>{' '}
                  <span className="muted">
                    {patient.placement
                      ? [patient.placement.ward, patient.placement.bed].filter(Boolean).join(', bed ')
                      : 'Not on a ward'}
                  </span>
                </span>{' '}
                <span>
                  <span>
                    <FlagBadge flag={flag} /> <span className="muted">{list}</span>
                  </span>{' '}
                  <span>{detail}</span>
                </span>
              </Link>
            </li>
          ))}
      </ol>
    </section>
  );
}
