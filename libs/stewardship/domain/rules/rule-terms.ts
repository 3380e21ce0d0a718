import {
  SALT,
  SHORT_FOR_CLASS,
  holdsWords,
  isA,
  keyOf,
  statesWords,
  wordsOf,
  type Drug,
  type Knowledge,
  type ReadIsolate,
} from '#formulary/domain';
import { Memo } from '#kernel';
import type { Allergy } from '#patients/contract';
import type { Condition } from '#stewardship/contract';

const known = new WeakMap<Knowledge, Memo<readonly Drug[]>>();

function findDrugs(words: string, { matcher, drugs, allergies }: Knowledge): Drug[] {
  const name = matcher.named(words)?.name;
  return drugs.filter((drug) => {
    // "Penicillin" and "heparin" each name a drug and a class, and mean both.
    if (name)
      return (
        drug.name === name ||
        drug.ingredients.includes(name) ||
        [name, words].some((each) => keyOf(drug.family ?? '') === keyOf(each)) ||
        (drug.drugClass !== null && holdsWords(drug.family, name))
      );
    const { family, category, drugClass, allergyGroup, properties } = drug;
    // Such as "sulfa", as an allergy names a group.
    if (matcher.drugsNamedIn(words).length === 0 && allergies.namesGroupOf(words, drug)) return true;
    const classes = [family, category, drugClass, allergyGroup];
    if (category === 'antibacterial') classes.push('antibiotic');
    classes.push(...(SHORT_FOR_CLASS[family ?? ''] ?? []));
    if (properties.includes('betaLactam')) classes.push('beta-lactam', 'betalactam');
    return classes.some((each) => holdsWords(each, words));
  });
}

/** The drugs that a rule's words stand for: one drug with its combinations, or a class or category. */
export function drugsCalled(words: string, knowledge: Knowledge): readonly Drug[] {
  const byWords = known.get(knowledge) ?? new Memo<readonly Drug[]>();
  known.set(knowledge, byWords);
  return byWords.of(words, () => findDrugs(words, knowledge));
}

/** An abbreviation is also in a longer one that ends with it: "UTI" in CAUTI and cUTI, but not in ROUTINE. */
export function isIndicationOf(words: string, written: string): boolean {
  const short = words.trim().toUpperCase();
  const longer = /^[A-Z]{3,4}$/.test(short)
    ? written.match(new RegExp(`(?<!\\p{L})[A-Za-z]{1,2}${short}s?(?!\\p{L})`, 'gu'))
    : null;
  return [words, ...(longer ?? [])].some((each) => statesWords(written, each));
}

/** "Nut" is in peanuts, and "pen" in penicillin. */
function beginsOrEnds(substance: string, words: string): boolean {
  const part = keyOf(words).replace(/s$/, '');
  return (
    part.length >= 3 &&
    wordsOf(substance).some((word) => word.startsWith(part) || word.replace(/s$/, '').endsWith(part))
  );
}

/** An allergy to Augmentin is one to "penicillin". One to codeine is not one to "morphine". */
export function isAllergyTo(words: string, allergy: Allergy, knowledge: Knowledge): boolean {
  const { substance } = allergy;
  const drugs = drugsCalled(words, knowledge);
  if (drugs.length === 0) return holdsWords(substance, words) || beginsOrEnds(substance, words);
  const { labels, isUnread } = knowledge.allergies.read(allergy);
  if (labels.length === 0 && !isUnread) return false;
  const culprits = labels.flatMap((label) => label.drugs);
  // "Sulfa" is in sulfasalazine, but not in ferrous sulfate.
  const withoutSalts = wordsOf(substance).filter((word) => !SALT.test(word));
  if (holdsWords(withoutSalts.join(' '), words) || keyOf(substance) === keyOf(words)) return true;
  if (culprits.length > 0) return culprits.some((culprit) => drugs.includes(culprit));
  return drugs.some((drug) => labels.some(({ groups }) => knowledge.allergies.namesGroupOf(groups.join(), drug)));
}

/** "Enterococcus" and "Enterobacterales" take in their species, and "MRSA" or "ESBL" only isolates with that marker. */
export function isCalled({ organism, name, markers }: ReadIsolate, words: string, { organisms }: Knowledge): boolean {
  const wanted = organisms.parse(words);
  if (wanted.organisms.length === 0 || wanted.lacksSpecies) return holdsWords(name, words);
  const isKin = wanted.organisms.some((each) => isA(organism, each.name));
  const hasMarkers = wanted.markers.every(
    (each) => markers.includes(each) || (each === 'MRSA' && markers.includes('mecA')),
  );
  return isKin && hasMarkers && !wanted.ruledOut.some((each) => markers.includes(each));
}

function unknownDrug(words: string, knowledge: Knowledge): string {
  const [near] = knowledge.matcher.suggest(words).suggestions;
  return `"${words}" is not a known drug, class or category.${near ? ` Did you mean ${near}?` : ''}`;
}

/** A sentence for each condition whose words the health service does not know. */
export function unknownTerms(conditions: readonly Condition[], knowledge: Knowledge, wards: readonly string[]) {
  return conditions.flatMap((condition): string[] => {
    if (!('words' in condition) || condition.kind === 'indication') return [];
    const { kind, words } = condition;
    if (kind === 'ward')
      return wards.some((ward) => keyOf(ward) === keyOf(words)) ? [] : [`"${words}" is not a known ward.`];
    if (kind === 'organism') {
      const isKnown =
        !knowledge.organisms.needsReview(words) || knowledge.data.organisms.some(({ name }) => holdsWords(name, words));
      return isKnown ? [] : [`"${words}" is not a known organism. Only a culture with these very words will count.`];
    }
    if (drugsCalled(words, knowledge).length > 0) return [];
    const what = kind === 'allergy' ? 'an allergy' : 'an order';
    return [`${unknownDrug(words, knowledge)} Only ${what} with these very words will count.`];
  });
}
