import { Fragment, type ReactNode } from 'react';

/** Labelled values. One that is null or undefined is left out. */
export function Details({ items }: { items: Record<string, ReactNode> }) {
  const given = Object.entries(items).filter(([, value]) => value !== null && value !== undefined);
  return (
    <dl className="details">
      {given.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
