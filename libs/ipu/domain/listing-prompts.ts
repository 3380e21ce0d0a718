import { keyOf, type Knowledge } from '#formulary/domain';
import { ERASED, groupBy } from '#kernel';

/** SA Health and NSW TAG both put it at about three approvals for one drug and condition. */
const PROMPT_AT_APPROVALS = 3;

const indicationKey = (text: string) => keyOf(text.replace(/[^\p{L}\d]+/gu, ' '));

/** Drugs that keep being approved for an indication that the formulary does not allow them for. */
export function listingPrompts(approved: readonly { drug: string; indication: string }[], knowledge: Knowledge) {
  const named = approved.map(({ drug, indication }) => ({
    drug: knowledge.matcher.match(drug, null).drugs[0]?.name ?? knowledge.nameOf(drug) ?? keyOf(drug),
    indication,
  }));
  return [...groupBy(named, ({ drug, indication }) => `${drug}\n${indicationKey(indication)}`).values()]
    .flatMap((same) => (same[0] && same.length >= PROMPT_AT_APPROVALS ? [{ ...same[0], approvals: same.length }] : []))
    .filter(({ drug, indication }) => {
      const { listed, indications } = knowledge.listingOf(drug, null);
      const isAllowed =
        indications.length === 0 ||
        indications.some((each) => indicationKey(each.indication) === indicationKey(indication));
      return indication !== ERASED && !(listed && isAllowed);
    })
    .sort((a, b) => b.approvals - a.approvals);
}
