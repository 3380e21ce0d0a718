import { POINT_TYPES } from '#care-plans/contract';
import { IPU_OUTCOMES, IPU_TYPES } from '#ipu/contract';
import { APPROPRIATENESS_REASONS, OUTCOMES, REASONS } from '#stewardship/contract';
import { RULES } from '#stewardship/domain';

const labels = (...lists: Record<string, string>[]) => new Map(lists.flatMap((list) => Object.entries(list)));
const RULE_TITLES = new Map(
  Object.values(RULES).flatMap((rules) => rules.map(({ id, title }) => [id, title] as const)),
);

/** The words that screens use for a field's codes, by the field's label. */
const LABELS = new Map([
  ['Type', labels(IPU_TYPES, POINT_TYPES)],
  ['Outcome', labels(OUTCOMES, IPU_OUTCOMES)],
  ['Reason', labels(REASONS)],
  ['Reasons', labels(APPROPRIATENESS_REASONS)],
  ['Rule', RULE_TITLES],
]);

/** A field's value as screens word it. Anything that is no code of that field, such as a user's text, is left alone. */
export function decoded(field: string | undefined, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => decoded(field, each));
  return (typeof value === 'string' && LABELS.get(field ?? '')?.get(value)) || value;
}
