import type { ReactNode } from 'react';
import { naturally } from '#kernel';

export interface Column<Row> {
  readonly id: string;
  readonly title: string;
  /** Its share of the width. */
  readonly share: number;
  /** The cell as plain text: what is searched and exported, and by default shown and sorted by. */
  text(row: Row): string;
  cell?(row: Row): ReactNode;
  sortKey?(row: Row): string;
}

/** A drop-down filter. Its choice goes in the address, so its values must not identify a patient. */
export interface Facet<Row> {
  readonly id: string;
  readonly title: string;
  values(row: Row): string[];
  /** Makes it a row of counts in place of a drop-down: these values, in this order. */
  readonly counted?: readonly string[];
}

export interface View {
  /** A column's id, with a minus sign before it for descending order. */
  readonly sort: string;
  readonly search: string;
  readonly chosen: Readonly<Record<string, string | null>>;
}

/** The rows that a view shows, in its order. Ties fall back on the id, so that equal rows never trade places. */
export function arrange<Row extends { id: string }>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  facets: readonly Facet<Row>[],
  { sort, search, chosen }: View,
): Row[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  function isShown(row: Row): boolean {
    const fitsFacets = facets.every((facet) => !chosen[facet.id] || facet.values(row).includes(chosen[facet.id] ?? ''));
    if (!fitsFacets || words.length === 0) return fitsFacets;
    const text = columns
      .map((column) => column.text(row))
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  }

  const column = columns.find(({ id }) => id === sort.replace(/^-/, ''));
  const direction = sort.startsWith('-') ? -1 : 1;
  return rows
    .filter(isShown)
    .map((row) => ({ row, key: column?.sortKey?.(row) ?? column?.text(row) ?? '' }))
    .sort((a, b) => direction * naturally(a.key, b.key) || (a.row.id < b.row.id ? -1 : 1))
    .map(({ row }) => row);
}

/** The rows in the order they had when `held` was taken. One that has left keeps its place, and new ones go last. */
export function holdOrder<Row extends { id: string }>(held: readonly Row[], current: readonly Row[]) {
  const byId = new Map(current.map((row) => [row.id, row]));
  const heldIds = new Set(held.map(({ id }) => id));
  return [
    ...held.map((row) => ({ row: byId.get(row.id) ?? row, hasLeft: !byId.has(row.id) })),
    ...current.filter(({ id }) => !heldIds.has(id)).map((row) => ({ row, hasLeft: false })),
  ];
}
