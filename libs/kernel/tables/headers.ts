import { headerKey, type Column, type Columns, type MappedColumn } from './columns.js';
import { refuseFile } from './refuse-file.js';

const LONGEST_HEADER = 100;

/** Where a column is. A date may have its time of day in another. */
export interface Position {
  readonly at: number;
  readonly timeAt?: number;
}

/** A header that the uploader chose displaces one that is listed, which displaces one that was worked out. */
const [WORKED_OUT, LISTED, CHOSEN] = [0, 1, 2];

const namesTimeOfDay = (header: string) => /time|hour/i.test(header) && !/date|stamp/i.test(header);

/** From `start date` come `start time`, `time of start` and the like. */
function spellingsOfTime({ headers }: Column): string[] {
  const stems = headers.map((header) => headerKey(header.replace(/\b(date|time|datetime|at|on)\b/g, '')));
  return stems
    .filter(Boolean)
    .flatMap((stem) => ['date', 'time', 'datetime'].flatMap((word) => [stem + word, word + stem, `${word}of${stem}`]));
}

/** Knows which column each of a file's headers means. */
export class Headers {
  private readonly meanings = new Map<string, { field: string | undefined; rank: number }>();

  constructor(
    private readonly columns: Columns,
    mapping: readonly MappedColumn[],
  ) {
    const fields = Object.entries(columns);
    const add = (headers: readonly string[], field: string | undefined, rank: number) => {
      for (const header of headers) this.meanings.set(headerKey(header), { field, rank });
    };
    const times = fields.filter(([, { read }]) => read.holdsTime);
    for (const [field, column] of times) {
      add([...spellingsOfTime(column), ...(times.length === 1 ? ['date', 'time', 'datetime'] : [])], field, WORKED_OUT);
    }
    for (const [field, { headers }] of fields) add(headers, field, LISTED);
    for (const { header, column } of mapping)
      add([header], fields.find(([, { headers }]) => headers[0] === column)?.[0], CHOSEN);
  }

  /** The required columns that a row does not name. */
  missingFrom(cells: readonly string[]): string[] {
    const fields = new Set(cells.map((cell) => this.meaningOf(cell)?.field));
    return Object.entries(this.columns).flatMap(([field, { required, headers }]) =>
      required && !fields.has(field) ? [headers[0]] : [],
    );
  }

  fieldOf(header: string): string | undefined {
    return this.meaningOf(header)?.field;
  }

  /** By field. Throws if two headers mean the same. */
  positionsIn(cells: readonly string[]): Map<string, Position> {
    const positions = new Map<string, Position>();
    const meanings = cells.map((header, at) => ({ header, at, rank: WORKED_OUT, ...this.meaningOf(header) }));
    for (const [field, { read }] of Object.entries(this.columns)) {
      const all = meanings.filter((each) => each.field === field);
      const best = (some: typeof all) => {
        const [first, second] = some.toSorted((a, b) => b.rank - a.rank);
        if (!first || first.rank !== second?.rank) return first;
        if (first.rank === WORKED_OUT && all.some(({ rank }) => rank > WORKED_OUT)) return undefined;
        throw refuseFile(
          'COLUMN_TWICE',
          `The columns "${first.header}" and "${second.header}" mean the same. Remove one.`,
        );
      };
      if (!read.holdsTime) {
        const only = best(all);
        if (only) positions.set(field, { at: only.at });
        continue;
      }
      const chosen = all.filter(({ rank }) => rank === CHOSEN);
      const rivals = chosen.length > 0 ? chosen : all;
      const named = rivals.filter(({ header }) => namesTimeOfDay(header));
      const times = named.length === 0 && chosen.length === 2 ? chosen.slice(1) : named;
      const date = best(rivals.filter((each) => !times.includes(each)));
      // A plain "Time" belongs to the date just before it.
      const next = date && meanings[date.at + 1];
      const isOwn = next?.rank === WORKED_OUT && headerKey(next.header) === 'time';
      const time =
        best(isOwn ? times.filter(({ header }) => headerKey(header) !== 'time') : times) ?? (isOwn ? next : undefined);
      if (date) positions.set(field, { at: date.at, timeAt: time?.at });
      else if (time) positions.set(field, { at: time.at });
    }
    return positions;
  }

  private meaningOf(cell: string) {
    return cell.length <= LONGEST_HEADER ? this.meanings.get(headerKey(cell)) : undefined;
  }
}
