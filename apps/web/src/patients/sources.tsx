import { DOORS, type Door } from '#patients/contract';

export const formatSources = (sources: readonly Door[] = []) => sources.map((door) => DOORS[door].label).join(', ');

/** Where a fact came from. */
export function Sources({ of: { sources } }: { of: { sources?: readonly Door[] } }) {
  return <small className="muted">Source: {formatSources(sources)}</small>;
}
