import { ERASED, keysOf, stream } from '#kernel';
import { identityEvents, type Birth, type Demographics, type Details, type Source } from '#patients/contract';
import { isNews, withClaim, withoutImport, type Claim } from './claims.js';

export interface Identity extends Demographics, Birth {
  readonly number: string;
  readonly birthYear?: string | null;
  readonly claims: Partial<Record<keyof Details, Claim[]>>;
}

const UNKNOWN: Demographics & Birth = {
  familyName: null,
  givenName: null,
  birthDate: null,
  sex: null,
  birthTime: null,
  gestationDays: null,
  birthWeightKg: null,
};

const FIELDS = [...keysOf(UNKNOWN), 'birthYear' as const];

export const newIdentity = (number: string): Identity => ({ number, ...UNKNOWN, claims: {} });

/** The details in a report that are worth recording. A blank removes nothing. */
export function newDetails({ claims }: Identity, reported: Details, source: Source): Details {
  const fields = FIELDS.filter(
    (field) => (reported[field] ?? null) !== null && isNews(claims[field], { value: reported[field], source }),
  );
  return Object.fromEntries(fields.map((field) => [field, reported[field]]));
}

function revised(identity: Identity, revise: (claims: Claim[], field: keyof Details) => Claim[]): Identity {
  const claims = FIELDS.map((field) => [field, revise(identity.claims[field] ?? [], field)] as const).filter(
    ([field, held]) => field in identity || held.length > 0,
  );
  const values = claims.map(([field, [claim]]) => [field, claim?.value ?? null] as const);
  return { ...identity, ...Object.fromEntries(values), claims: Object.fromEntries(claims) };
}

/** The part of a chart that says who the patient is, folded by itself for the patient's own row. */
export const identityFold = stream({
  kind: 'chart',
  noun: 'patient',
  events: identityEvents,
  beginsWith: 'PatientRegistered',
  begin: ({ data }) => newIdentity(data.number),
  evolve: (identity, { type, data }) =>
    revised(identity, (claims, field) => {
      if (type === 'ReportsWithdrawn') return withoutImport(claims, data.importId);
      const value = data.details[field] ?? null;
      return value === null || value === ERASED ? claims : withClaim(claims, { value, source: data.source });
    }),
  describe: ({ type }) =>
    ({
      PatientRegistered: 'registered the patient',
      DemographicsReported: "reported the patient's details",
      ReportsWithdrawn: 'withdrew what an upload said of the patient',
    })[type],
});

/** `SMITH, Alex`: the family name first and in capitals, so that neither can be taken for the other. */
export function formatName({ familyName, givenName }: Pick<Demographics, 'familyName' | 'givenName'>): string | null {
  const parts = [familyName?.toUpperCase(), givenName].filter(Boolean);
  return parts.length > 0 ? parts.join(', ') : null;
}

type Named = Pick<Details, 'familyName' | 'givenName' | 'birthDate' | 'birthYear'>;

const lettersOf = (name: string | null | undefined) =>
  (name ?? '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

/**
 * Whether a report's name and birth date both differ from the record's. Either may be corrected, but both at once more
 * likely means another person with the same number. What one side leaves blank is no difference.
 */
export function isSomeoneElse(known: Named, reported: Named): boolean {
  const [born, otherBorn] = [known.birthDate ?? known.birthYear ?? '', reported.birthDate ?? reported.birthYear ?? ''];
  if (born.startsWith(otherBorn) || otherBorn.startsWith(born)) return false;
  const [family, given] = [lettersOf(known.familyName), lettersOf(known.givenName)];
  const [otherFamily, otherGiven] = [lettersOf(reported.familyName), lettersOf(reported.givenName)];
  if (family === otherGiven && given === otherFamily) return false;
  // One source may give an initial, or add a middle name. Daniel and Daniela are still two people.
  const firstOf = ({ givenName }: Named) => lettersOf(givenName?.trim().split(/[\s,]/)[0]);
  const [shorter = '', longer = ''] = [firstOf(known), firstOf(reported)].sort((a, b) => a.length - b.length);
  const isSameGiven = given === otherGiven || shorter === longer || (shorter.length < 2 && longer.startsWith(shorter));
  return !isSameGiven || (family !== '' && otherFamily !== '' && family !== otherFamily);
}
