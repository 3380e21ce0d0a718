import type { Details } from '#patients/contract';
import { isSomeoneElse, numberKey } from '#patients/domain';

export type Named = Pick<Details, 'familyName' | 'givenName' | 'birthDate'>;
/** By `numberKey`. */
export type PeopleLookUp = (numbers: string[]) => Promise<ReadonlyMap<string, Named>>;

export interface NamedRow {
  readonly patientNumber?: string;
  readonly familyName?: string | null;
  readonly givenName?: string | null;
  readonly dateOfBirth?: string | null;
}

const NUMBERS_AT_ONCE = 2000;

const personIn = ({ familyName, givenName, dateOfBirth }: NamedRow): Named => ({
  familyName,
  givenName,
  birthDate: dateOfBirth,
});

const filledIn = (first: Named, more: Named): Named => ({
  familyName: first.familyName ?? more.familyName,
  givenName: first.givenName ?? more.givenName,
  birthDate: first.birthDate ?? more.birthDate,
});

/** The numbers under which a file names someone other than the record does, or names two people. */
export class Strangers {
  /** Whose each such number is: the record's, or with no record the first whom the file names. */
  private readonly owners = new Map<string, { person: Named; isRecorded: boolean }>();

  /** It takes the whole file, since a patient's details may be on any one of their rows. */
  static async among(rows: AsyncIterable<NamedRow>, lookUp: PeopleLookUp): Promise<Strangers> {
    const named = new Map<string, Named[]>();
    for await (const row of rows) {
      if (!row.patientNumber || !(row.familyName ?? row.givenName ?? row.dateOfBirth)) continue;
      const [key, person] = [numberKey(row.patientNumber), personIn(row)];
      const [first = {}, ...other] = named.get(key) ?? [];
      named.set(key, isSomeoneElse(first, person) ? [first, person] : [filledIn(first, person), ...other]);
    }
    const strangers = new Strangers();
    const keys = [...named.keys()];
    for (let from = 0; from < keys.length; from += NUMBERS_AT_ONCE) {
      const some = keys.slice(from, from + NUMBERS_AT_ONCE);
      const records = await lookUp(some);
      for (const key of some) {
        const [record = {}, people = []] = [records.get(key), named.get(key)];
        const isRecorded = people.some((person) => isSomeoneElse(record, person));
        if (isRecorded || people.length > 1)
          strangers.owners.set(key, { person: isRecorded ? record : (people[0] ?? {}), isRecorded });
      }
    }
    return strangers;
  }

  /** Under such a number, a row stands only if it shows by itself that it is the owner's. */
  reasonToRefuse(row: NamedRow): string | undefined {
    const owner = this.owners.size > 0 ? this.owners.get(numberKey(row.patientNumber ?? '')) : undefined;
    if (!owner) return undefined;
    const saysWho = row.dateOfBirth && (row.familyName ?? row.givenName);
    if (saysWho && !isSomeoneElse(owner.person, personIn(row))) return undefined;
    return owner.isRecorded
      ? "The file's name and birth date for this number both differ from the record's. Check the number, or correct the record"
      : 'The file gives this number to two people, with different names and birth dates';
  }
}
