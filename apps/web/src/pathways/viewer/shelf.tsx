import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Shelf({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      <ul className="plain-list">{children}</ul>
    </section>
  );
}

export function ShelfRow({
  to,
  title,
  about,
  children,
}: {
  to: string;
  title: string;
  about: string;
  children?: ReactNode;
}) {
  return (
    <li className="pathway-row">
      <Link to={to}>
        <strong>{title}</strong> <span className="muted">{about}</span>
      </Link>
      {children}
    </li>
  );
}
