import type { ReactNode } from 'react';

export type Tone = 'good' | 'caution' | 'danger' | 'plain';

/** Its words carry the meaning. The colour only repeats it. */
export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone}`}>{children}</span>;
}
