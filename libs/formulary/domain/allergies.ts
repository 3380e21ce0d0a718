import type { DrugFacts } from '#formulary/contract';
import { Memo } from '#kernel';
import { AllergyReader, type AllergyReading, type Label, type Named, type WrittenAllergy } from './allergy-reader.js';
import type { DrugTerms } from './drug-terms.js';
import type { Drug } from './drug.js';
import type { DrugMatcher } from './matcher.js';
import { phraseOf } from './words.js';

export const sharesSideChain = (a: DrugFacts, b: DrugFacts) =>
  a.sideChains.some((chain) => b.sideChains.includes(chain));

/** Closest first. */
const TIES = {
  sameDrug: 'is or holds',
  sameGroup: 'is in the same group as',
  sideChain: 'shares a side chain with',
  unnamedSideChain: 'may share a side chain with',
  betaLactam: 'is a beta-lactam, as is',
};
export type AllergyTie = keyof typeof TIES;

export interface AllergyRisk {
  readonly tie: AllergyTie;
  /** Otherwise it is only worth knowing: a side effect, or a relative that seldom cross-reacts. */
  readonly isConflict: boolean;
  readonly words: string;
}

/** Drug groups. An allergy to one of them seldom reaches another. */
const STRUCTURES = ['Morphine', 'Fentanyl', 'Methadone', 'Tramadol'].map((name) => `${name}-like opioids`);

const partsOf = ({ name, ingredients }: DrugFacts) => [name, ...ingredients];
const isOrHolds = (a: DrugFacts, b: DrugFacts) => partsOf(a).some((part) => partsOf(b).includes(part));
const isBetaLactam = ({ properties }: DrugFacts) => properties.includes('betaLactam');
const isIn = ({ groups }: Named, { allergyGroup, family }: DrugFacts) =>
  [allergyGroup, family].some((group) => group && groups.includes(group.toLowerCase()));

/** How recorded allergies bear on drugs. The weighing is model-written and unverified. */
export class Allergies {
  private readonly reader: AllergyReader;
  private readonly remembered = new Memo<AllergyReading>();

  constructor(
    private readonly drugs: readonly Drug[],
    matcher: DrugMatcher,
    private readonly terms: DrugTerms,
  ) {
    this.reader = new AllergyReader(drugs, matcher);
  }

  read(allergy: WrittenAllergy): AllergyReading {
    const key = JSON.stringify([allergy.substance, allergy.reaction, allergy.severity, allergy.isHighRisk]);
    return this.remembered.of(key, () => this.reader.read(allergy));
  }

  /** What an allergy says of penicillins: nothing, if it is to something else. */
  penicillinLabelsIn(allergy: WrittenAllergy): Label[] {
    return this.read(allergy).labels.filter(
      ({ drugs, groups }) =>
        groups.includes('penicillin') || drugs.some(({ allergyGroup }) => allergyGroup === 'penicillin'),
    );
  }

  /** Whether some words name a group or class that the drug is in, as "sulfa" does. */
  namesGroupOf(words: string, drug: DrugFacts): boolean {
    return isIn({ drugs: [], groups: this.reader.groupsIn(phraseOf(words)) }, drug);
  }

  /** Null when the allergy has no bearing on the drug. */
  riskOf(allergy: WrittenAllergy, drug: DrugFacts): AllergyRisk | null {
    const { labels, tolerated, guesses } = this.read(allergy);
    const risks = labels.flatMap((label) => this.weigh(label, tolerated, drug) ?? []);
    const risk = risks.find(({ isConflict }) => isConflict) ?? risks[0];
    if (!risk) return null;
    const { substance, reaction } = allergy;
    const written = `${substance}${reaction ? ` (${reaction})` : ''}${guesses.length > 0 ? `, read as ${guesses.join(', ')}` : ''}`;
    const words = `${drug.name} ${TIES[risk.tie]} a recorded allergen: ${written}${risk.remark ? `. ${risk.remark}` : ''}`;
    return { tie: risk.tie, isConflict: risk.isConflict, words };
  }

  private tieOf(label: Label, drug: DrugFacts): AllergyTie | null {
    const { drugs: culprits } = label;
    if (culprits.some((culprit) => isOrHolds(culprit, drug))) return 'sameDrug';
    const isShared = culprits.some(({ allergyGroup }) => allergyGroup && allergyGroup === drug.allergyGroup);
    if (isShared || isIn(label, drug)) return 'sameGroup';
    if (culprits.some((culprit) => sharesSideChain(culprit, drug))) return 'sideChain';
    if (!isBetaLactam(drug)) return null;
    const members = this.drugs.filter((each) => isBetaLactam(each) && isIn(label, each));
    if (members.some((member) => sharesSideChain(member, drug))) return 'unnamedSideChain';
    return members.length > 0 || culprits.some(isBetaLactam) ? 'betaLactam' : null;
  }

  private weigh(label: Label, tolerated: Named, drug: DrugFacts) {
    const [tie, { reaction }] = [this.tieOf(label, drug), label];
    if (!tie) return null;
    const conflict = (remark?: string) => ({ tie, isConflict: true, remark });
    const caution = (remark: string) => ({ tie, isConflict: false, remark });
    const isTolerated =
      tolerated.drugs.some(
        (each) => partsOf(drug).every((part) => partsOf(each).includes(part)) || each.name === drug.name,
      ) ||
      (tie !== 'sameGroup' && isIn(tolerated, drug));
    if (isTolerated && tie !== 'sameDrug') return null;
    if (reaction === 'sideEffect')
      return tie === 'sameDrug' ? caution('It reads as a side effect, not an allergy') : null;

    const [own, ...theirs] = [drug, ...label.drugs].map(({ name }) =>
      STRUCTURES.find((group) => this.terms.membersOf(group).has(name)),
    );
    if (tie === 'sameGroup' && own && label.groups.length === 0 && theirs.every((each) => each && each !== own))
      return caution('Its structure differs, so a reaction is unlikely');
    if (tie !== 'unnamedSideChain' && tie !== 'betaLactam') return conflict();
    if (reaction === 'severeSkin') return conflict('A severe skin reaction matters for every beta-lactam');
    if (tie === 'unnamedSideChain' && reaction === 'unknown')
      return caution('Find out what the drug and the reaction were');
    if (reaction !== 'immediate' && reaction !== 'severeDelayed') return null;
    if (tie === 'unnamedSideChain') return conflict('The reaction was severe, and its drug is not named');
    const isDistant = !['penicillin', 'cephalosporin'].includes(drug.allergyGroup ?? '');
    return isDistant ? null : caution('The reaction was severe, but the two share no side chain');
  }
}
