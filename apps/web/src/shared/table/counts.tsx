import { groupBy, unique } from '#kernel';
import type { Facet } from './columns';

interface Props<Row> {
  facet: Facet<Row>;
  /** Those that pass every other filter. */
  rows: readonly Row[];
  chosen: string | null;
  onChoose: (value: string | null) => void;
}

/** How many rows have each of a facet's values. Each count is a filter, and one of none is left out. */
export function Counts<Row>({ facet, rows, chosen, onChoose }: Props<Row>) {
  const found = groupBy(
    rows.flatMap((row) => unique(facet.values(row))),
    (value) => value,
  );
  const values = (facet.counted ?? []).filter((value) => found.has(value) || value === chosen);
  if (values.length === 0) return null;
  return (
    <div className="counts no-print" role="group" aria-label={facet.title}>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          data-value={value}
          aria-pressed={value === chosen}
          onClick={() => onChoose(value === chosen ? null : value)}
        >
          {value} <strong>{found.get(value)?.length ?? 0}</strong>
        </button>
      ))}
    </div>
  );
}
