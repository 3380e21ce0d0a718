import { unique } from '#kernel';
import { unusable, type FeedConventions } from './message.js';

/** One of the numbers by which a message knows a patient. */
export interface PatientIdentifier {
  readonly value: string;
  /** Each name that it gives for whoever issued it. */
  readonly issuers: readonly string[];
  /** Lowest for the likeliest record number. Null for one that a hospital did not issue, such as a national number. */
  readonly rank: number | null;
  /** It is no longer in use, and yields to one that is. */
  readonly isOld: boolean;
}

const issuerKey = (name: string) => name.toLowerCase().replace(/^urn:oid:|\/$/g, '');

export const isIssuedBy = ({ issuers }: Pick<PatientIdentifier, 'issuers'>, authority: string) =>
  issuers.some((issuer) => issuerKey(issuer) === issuerKey(authority));

/**
 * The identifiers that have the best claim to be the record number. A service that has named its authorities takes no
 * other's number. For one that has not, `facilities` settles a tie.
 */
export function recordNumbersAmong(
  identifiers: readonly PatientIdentifier[],
  { assigningAuthorities }: FeedConventions,
  facilities: readonly string[] = [],
): PatientIdentifier[] {
  const authorities = (assigningAuthorities ?? '').split(',').flatMap((name) => name.trim() || []);
  const best = (all: readonly PatientIdentifier[]) => {
    const some = all.some(({ isOld }) => !isOld) ? all.filter(({ isOld }) => !isOld) : all;
    const least = some.reduce((lowest, { rank }) => Math.min(lowest, rank ?? Infinity), Infinity);
    return some.filter(({ rank }) => (rank ?? Infinity) === least);
  };
  const firstIssued = (some: readonly PatientIdentifier[], names: readonly string[]) =>
    names.map((name) => some.filter((each) => isIssuedBy(each, name))).find(({ length }) => length > 0);

  const own = firstIssued(identifiers, authorities);
  if (own) return best(own);
  const local = identifiers.filter(({ rank }) => rank !== null);
  if (authorities.length === 0) return firstIssued(best(local), facilities) ?? best(local);
  const unattributed = local.filter(({ issuers }) => issuers.length === 0);
  if (unattributed.length > 0 || local.length === 0) return best(unattributed);
  const others = unique(local.flatMap(({ issuers }) => issuers[0] ?? [])).slice(0, 3);
  return unusable(
    `Its patient number is from ${others.join(', ')}, not from one of this service's assigning authorities`,
  );
}
