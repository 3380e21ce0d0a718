import type { Flag } from '#stewardship/contract';

const CITED = /\. (?:Source: (.+)|Unverified)$/s;
const INFERRED = /\(inferred: /;
const OWN_RULE = /^[\da-f]{8}-/;

/** The rules whose limits have a published source. */
const PUBLISHED: Partial<Record<string, string>> = {
  noVteAssessment: 'NSW Health, for the 24 hours',
  ivToOral: 'BMC Infect Dis 2006;6:94 and vaglaid.org, for the signs and exclusions',
};

/** A flag's evidence, parted into what was found and what says that it matters. */
export function findingAndSource({ rule, evidence }: Pick<Flag, 'rule' | 'evidence'>) {
  if (OWN_RULE.test(rule)) return { finding: evidence, source: "your health service's own rule" };
  const cited = CITED.exec(evidence);
  if (cited) return { finding: evidence.slice(0, cited.index), source: cited[1] ?? 'a table row that is unverified' };
  const usual = INFERRED.test(evidence) ? 'the inference named above' : 'a built-in rule that is unverified';
  return { finding: evidence, source: PUBLISHED[rule] ?? usual };
}
