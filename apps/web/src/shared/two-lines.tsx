import type { ReactNode } from 'react';

/** A list cell: the main thing, and a quieter line under it. */
export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }) {
  return (
    <>
      <div>{first}</div>
      <div className="muted">{second}</div>
    </>
  );
}
