import type { DrugFacts } from '#formulary/contract';
import type { DrugMatcher } from './matcher.js';
import { wordsOf } from './words.js';

/** Words for a whole group, as allergies are recorded, besides the group's own name. */
const GROUP_WORDS: Partial<Record<string, RegExp>> = {
  penicillin: /\b(pcn|beta ?lactams?)\b/,
  cephalosporin: /\b(cefalosporins?|beta ?lactams?)\b/,
  carbapenem: /\bbeta ?lactams?\b/,
  sulfonamide: /\b(sul(f|ph)(a|ur)|sulphonamides?)\b/,
  quinolone: /\bfluoroquinolones?\b/,
  opioid: /\b(opiates?|narcotics?)\b/,
  NSAID: /\b(anti ?inflammator(y|ies)|non ?steroidals?)\b/,
};

const sharesSideChain = (a: DrugFacts, b: DrugFacts) => a.sideChains.some((chain) => b.sideChains.includes(chain));

/** How a recorded allergy, as it was written, bears on a drug. The closest tie is given. */
export function allergyTie(substance: string, drug: DrugFacts, matcher: DrugMatcher) {
  const culprits = matcher.drugsNamedIn(substance);
  const parts = ({ name, ingredients }: DrugFacts) => [name, ...ingredients];
  if (culprits.some((culprit) => parts(culprit).some((part) => parts(drug).includes(part)))) return 'sameDrug';

  const { allergyGroup } = drug;
  if (allergyGroup) {
    const phrase = wordsOf(substance).join(' ');
    const isNamed = ` ${phrase} `.replaceAll('s ', ' ').includes(` ${allergyGroup.toLowerCase()} `);
    const isShared = culprits.some((culprit) => culprit.allergyGroup === allergyGroup);
    if (isNamed || isShared || GROUP_WORDS[allergyGroup]?.test(phrase)) return 'sameGroup';
  }
  return culprits.some((culprit) => sharesSideChain(culprit, drug)) ? 'sideChain' : null;
}
