import type { DrugMatcher } from '#formulary/domain';
import type { WardList, WardListRow } from '#intake/domain';
import { unique } from '#kernel';

/** What the uploader is told of a file. */
export function reportOn({ rows, rejected, ignoredColumns }: WardList, matcher: DrugMatcher) {
  const matches = rows.flatMap(({ drug, route }) => (drug ? [{ drug, ...matcher.match(drug, route) }] : []));
  const texts = (some: typeof matches) => unique(some.map(({ drug }) => drug)).sort();
  return {
    accepted: rows.length,
    rejected,
    ignoredColumns,
    unmatchedDrugs: texts(matches.filter(({ drugs }) => drugs.length === 0)),
    suspectDrugs: texts(matches.filter(({ drugs, suspect }) => drugs.length === 0 && suspect)),
  };
}

/** A row as a dry run shows it. `drugClass` is null for a known drug that is not therapy, such as a heparin flush. */
export function asUnderstood(row: WardListRow, matcher: DrugMatcher) {
  const { drugs, therapy } = matcher.match(row.drug ?? '', row.route);
  const allergies = row.allergies?.map(({ substance, reaction }) =>
    reaction ? `${substance} (${reaction})` : substance,
  );
  return {
    ...row,
    admitted: row.admitted?.at ?? null,
    start: row.start?.at ?? null,
    stop: row.stop?.at ?? null,
    allergies: allergies?.length === 0 ? 'No known allergies' : (allergies?.join('; ') ?? null),
    matchedDrug: drugs.length > 0 ? drugs.map(({ name }) => name).join(' + ') : null,
    drugClass: therapy[0]?.drugClass ?? null,
  };
}
