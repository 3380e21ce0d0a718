import { sum, type Day } from '#kernel';

/** Rows share these, so there are few. */
export interface Place {
  readonly site: string | null;
  readonly ward: string | null;
  readonly team: string | null;
  /** A ward is a site and a name. */
  readonly wardAtSite: string | null;
}

export const NOWHERE: Place = { site: null, ward: null, team: null, wardAtSite: null };

/** One thing that can be counted, on one of the health service's days. */
export interface Row {
  readonly day: Day;
  readonly patientId: string | null;
  readonly place: Place;
  /** Set when it stands for this many like rows. Its `day` is then the start of their step, and `patientId` names nobody. */
  readonly weight?: number;
}

export const weightOf = (row: unknown) => (row as Pick<Row, 'weight'>).weight ?? 1;

export const dayOfRow = ({ day }: Row) => day;
export const placeOfRow = ({ place }: Row) => place;

export const countOf = (rows: readonly Row[]) => sum(rows.map(weightOf));

/** Something that no measure could count. With no day, it is mentioned in every period. */
export interface Omission extends Omit<Row, 'day'> {
  readonly day: Day | null;
  readonly reason: string;
}

/**
 * A row with more fields. V8 gives each object that begins with a spread a shape of its own, which makes reading a
 * field of 100,000 of them tens of times slower, so every row that is kept or counted is made here or as a plain literal.
 */
export const rowOf = <Own extends object, More extends object = object>(own: Own, more?: More): Own & More =>
  Object.assign({}, own, more);

/** Gives each place one object, and each name the spelling in which it was first met. */
export class Places {
  private readonly places = new Map<string, Place>();
  /** By the name in lower case. */
  readonly spellings: Map<string, string>;

  constructor(met: readonly string[] = []) {
    this.spellings = new Map(met.map((name) => [name.toLowerCase(), name]));
  }

  of(given: Partial<Record<'site' | 'ward' | 'team', string | null>> | null | undefined): Place {
    const key = `${given?.site}\n${given?.ward}\n${given?.team}`;
    const known = this.places.get(key);
    if (known) return known;
    const [site, ward, team] = [this.spelt(given?.site), this.spelt(given?.ward), this.spelt(given?.team)];
    const place = { site, ward, team, wardAtSite: ward && site ? `${ward}, ${site}` : ward };
    this.places.set(key, place);
    return place;
  }

  private spelt(name: string | null | undefined): string | null {
    if (!name) return null;
    const spelling = this.spellings.get(name.toLowerCase()) ?? name;
    this.spellings.set(name.toLowerCase(), spelling);
    return spelling;
  }
}
