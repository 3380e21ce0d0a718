import { keysOf, stream, type Instant } from '#kernel';
import { identityEvents, type Demographics, type Source } from '#patients/contract';

export interface Identity extends Demographics {
  readonly number: string;
  /** The source time of each detail. */
  readonly reportedAt: Partial<Record<keyof Demographics, Instant>>;
}

export const NO_DEMOGRAPHICS: Demographics = { familyName: null, givenName: null, birthDate: null, sex: null };

export const newIdentity = (number: string): Identity => ({ number, ...NO_DEMOGRAPHICS, reportedAt: {} });

/** The details in a report that should replace those held: given, different, and not older. */
export function newDetails(identity: Identity, reported: Demographics, source: Source): Partial<Demographics> {
  const fields = keysOf(reported).filter(
    (field) =>
      reported[field] !== null &&
      reported[field] !== identity[field] &&
      source.time >= (identity.reportedAt[field] ?? ''),
  );
  return Object.fromEntries(fields.map((field) => [field, reported[field]]));
}

export function withDetails(identity: Identity, reported: Demographics, source: Source): Identity {
  const details = newDetails(identity, reported, source);
  const times = Object.fromEntries(Object.keys(details).map((field) => [field, source.time]));
  return { ...identity, ...details, reportedAt: { ...identity.reportedAt, ...times } };
}

/** The part of a chart that says who the patient is, folded by itself for the patient's own row. */
export const identityFold = stream({
  kind: 'chart',
  noun: 'patient',
  events: identityEvents,
  beginsWith: 'PatientRegistered',
  begin: ({ data }) => newIdentity(data.number),
  evolve: (identity, { data }) => withDetails(identity, data.demographics, data.source),
  describe: ({ type }) => (type === 'PatientRegistered' ? 'registered the patient' : "reported the patient's details"),
});

/** `SMITH, Alex`: the family name first and in capitals, so that neither can be taken for the other. */
export function formatName({ familyName, givenName }: Pick<Demographics, 'familyName' | 'givenName'>): string | null {
  const parts = [familyName?.toUpperCase(), givenName].filter(Boolean);
  return parts.length > 0 ? parts.join(', ') : null;
}
