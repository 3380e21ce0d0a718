import { unique } from '#kernel';
import { severity, type Allergy, type ChartAllergy, type ValueOf } from '#patients/contract';
import { asListed, isTold, latestWords, newestFirst, sourcesOf, type Said, type Told } from './said.js';

type Report = Told<ValueOf<'AllergiesReported'>>;

/** A whole list from a person, where what it leaves out of its own record is removed. */
const isReview = ({ key }: Report) => key === 'list manual';

export const substanceKey = ({ substance }: Pick<Allergy, 'substance'>) => substance.toLowerCase();

export const withoutSources = ({ substance, reaction, severity, isHighRisk }: ChartAllergy): Allergy => ({
  substance,
  reaction,
  severity,
  ...(isHighRisk && { isHighRisk }),
});

/** The graver account stands, unless a person corrects it. */
function together(known: Allergy | undefined, next: Allergy, isCorrection: boolean): Allergy {
  if (!known) return next;
  if (isCorrection)
    return { ...known, ...next, reaction: next.reaction ?? known.reaction, severity: next.severity ?? known.severity };
  const reactions = [known, next].flatMap(({ reaction }) => reaction?.split(', ') ?? []);
  const distinct = new Map(reactions.map((reaction) => [reaction.toLowerCase(), reaction]));
  return {
    ...known,
    ...next,
    reaction: [...distinct.values()].join(', ') || null,
    severity: severity.options.findLast((level) => [known.severity, next.severity].includes(level)) ?? null,
  };
}

/**
 * Null when nothing is recorded. An allergy goes only when it is removed by name, or when its own source takes it back.
 * Each of two merged records keeps its own lists.
 */
export function reconcileAllergies(said: readonly Said<Report['value']>[]): ChartAllergy[] | null {
  // Only a ward list uploads allergies.
  const told = latestWords(said.map(asListed), ({ key }) => key.startsWith('list ')).filter(isTold);
  const isReplaced = (report: Report) =>
    told.some((later) => isReview(later) && later.record === report.record && newestFirst(later, report) < 0);
  const standing = told
    .filter((report) => !isReplaced(report))
    .sort(
      (a, b) => newestFirst(b, a) || Number(b.value.ruledOut) - Number(a.value.ruledOut) || a.key.localeCompare(b.key),
    );

  const known = new Map<string, { allergy: Allergy; reports: Report[] }>();
  // Ruling out the only allergy on record does not say that there is no other.
  let saysNone = false;
  for (const report of standing) {
    const { allergies, ruledOut } = report.value;
    if (allergies.length === 0) saysNone = true;
    else if (ruledOut && report.source.kind === 'manual') saysNone = false;
    for (const next of allergies) {
      const { allergy, reports = [] } = known.get(substanceKey(next)) ?? {};
      const isCorrection = report.source.kind === 'manual' && reports.every(({ record }) => record === report.record);
      if (ruledOut) known.delete(substanceKey(next));
      else
        known.set(substanceKey(next), {
          allergy: together(allergy, next, isCorrection),
          reports: unique([...reports, report]),
        });
    }
  }
  if (known.size === 0 && !saysNone) return null;
  return [...known.values()].map(({ allergy, reports }) => ({ ...allergy, sources: sourcesOf(reports) }));
}
