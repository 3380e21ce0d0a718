import type { Knowledge } from '#formulary/domain';
import type { Interpretation, Isolate } from '#patients/contract';
import { NO_GROWTH, readInterpretation } from '../uploads/cells.js';

// A clause is read only if every word of it is understood. Whatever else may speak of growth is left to a person.

export type Clause =
  | { kind: 'organisms'; names: string[] }
  | { kind: 'tested'; results: Isolate['susceptibilities'] }
  | { kind: 'noGrowth' | 'pending' | 'doubt' | 'doubtfulTest' | 'other' };

/** What a field, or a label within a text, is for. */
export type Purpose = 'organism' | 'culture' | 'stain' | 'request' | 'comment' | 'other';

const PURPOSES: [RegExp, Purpose][] = [
  [
    /clinical|history|indication|reason|^(specimen|source|site|sample|request|collect|receiv|method|test\b)/i,
    'request',
  ],
  [/comment|note|remark|interpretation|status/i, 'comment'],
  [/gram|stain|microscop|smear/i, 'stain'],
  [/count|quantit/i, 'other'],
  [/organism|(bacteri|fung|virus|yeast|pathogen)\w* identif|^identifi|isolate|^org ?\d*$/i, 'organism'],
  [/culture|growth|report|result|conclusion|bottle|^(final|preliminary|interim)/i, 'culture'],
];

export const purposeOf = (name: string): Purpose =>
  /^(micro)?organisms? identified.*by.*culture|^(bacteria|fungus) identified.*by.*culture/i.test(name)
    ? 'organism'
    : (PURPOSES.find(([pattern]) => pattern.test(name))?.[1] ?? 'other');

const GENUS =
  /^[a-z]{2,}(cocc(us|i)|bacter(ium)?|bacillus|monas|[^c]ella|myces|vibrio|oides)$|^(candida|aspergillus|proteus|serratia|neisseria|listeria|nocardia|ha?emophilus|clostridium|yersinia|burkholderia|escherichia|vibrio|bacillus|staph|strep)$/i;
const MARKER =
  /\b(mrsa|mssa|vre|esbl|cpe|cre|carbapenemase|mec ?a|van ?[ab]|coliforms?|yeasts?|fung(us|i|al)|moulds?|cocci|(cocco)?bacilli|rods|diplococci|gp[cbr]|gn[cbr]|afb)\b/i;
const GROWTH = /\b(growth|grown?|grew|growing|isolated|cultured|colon(y|ies)|cfu|positive|pos|detected|flagged)\b/i;
const DENIAL =
  /^(no|nil|none|negative|neg)\b|\b(not|none) (been )?(isolated|detected|seen|grown|found|present)\b|\bnegative$/i;
const PENDING =
  /^((culture|results?|report|identification) )?(is )?(pending|in progress|to follow|(specimen )?received|incubating|awaited)$/i;
/** What a report may say beside its findings. */
const ROUTINE =
  /^[^a-z]*$|^\W*((this is a |end of )?(final|preliminary|interim|further|microbiology)?( ?report)?( to follow)?\W*$|(authori[sz]ed|validated|verified|reported|signed|phoned) (by|on|at|to)\b|(susceptibilit|sensitivit)(y|ies)( to follow| pending)?$|incubation (continues|is continuing)|(leu[ck]ocytes|erythrocytes|(white|red|pus|epithelial) (blood )?cells|[wr]bcs?|nitrites?|protein|glucose|ph|casts|crystals|appearance)\b|(blood|urine) culture$)/i;
const NOT_A_NAME =
  /^(pos(itive)?|neg(ative)?|present|yes|n\/?a)$|\b(see|pending|progress|follow|phoned|rang|cancell?ed|not?|sample|specimen|reports?|results?|incubat\w+|please|test\w*)\b|^[^a-z]*$|\?/i;

const FILLER = new RegExp(
  [
    String.raw`^(organism |isolate )?#?\d{1,2}[.):] ?`,
    String.raw`\b(after|at|in|within) \d+(\.\d+)? ?(h|hrs?|hours?|d|days?)\b('? (of )?incubation)?`,
    String.raw`\b(in|from) ((both|all|the|one|two|of|and|(an)?aerobic|[\d/]+) ){0,6}(bottles?|sets?|blood( cultures?)?|urine|culture)\b`,
    String.raw`((greater|more|less) than )?[<>≥≤=]{0,2} ?\d[\d,.^*e x×-]{0,30}(cfu|col(onie)?s?|orgs?|organisms) ?((/|per) ?m?l)?( of\b)?`,
    String.raw`\b\d\+|\+{2,4}|\(\+\)`,
    String.raw`\b((an?|very|heavy|light|moderate|scanty?|profuse|pure|predominant|mixed) ){0,3}growth of\b`,
    String.raw`\b((heavy|light|moderate|scanty?|profuse|pure) growth|heavy|light|moderate|scanty?|few|many|rare)\b`,
    String.raw`\b(((blood|urine) )?cultures? )?(positive for|grew|yielded)\b`,
    String.raw`\b((was|were|has been) )?(grown|isolated|cultured|identified( as)?)\b`,
  ].join('|'),
  'gi',
);
const bare = (text: string) =>
  text
    .replace(FILLER, ' ')
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:*-]+|[\s,:*-]+$/g, '');

function isOrganism(name: string, { organisms }: Knowledge): boolean {
  // The remark in "Enterococcus faecium (VRE)" stays part of the name.
  const plain = name.replace(/ \((mrsa|mssa|vre|esbl|cpe|cre|group [a-g])\)$/i, '');
  const [genus = '', species = 'sp', ...more] = plain.split(' ');
  const isSpecies =
    /^(spp?\.?|species|[a-z]{2,}(us|is|a|ae|i|um|ns|es|er|x|le))$/i.test(species) &&
    !/^(sepsis|infections?|.*a?emia|.*itis|species\w+)$/i.test(species);
  return (
    !name.includes('?') && (organisms.read(plain) !== null || (GENUS.test(genus) && isSpecies && more.length === 0))
  );
}

export function mentionsOrganism(text: string, { organisms }: Knowledge): boolean {
  const words = text.slice(0, 2000).match(/[a-z]+/gi) ?? [];
  const isNamed = (word: string, index: number) =>
    GENUS.test(word) || organisms.read(`${word} ${words[index + 1] ?? ''}`) !== null;
  return MARKER.test(text) || words.some(isNamed);
}

/** Table 0078 adds "very" and "moderately" susceptible. The second is read as I, so that it never passes for S. */
const FLAGS = new Map<string, Interpretation>([
  ['VS', 'S'],
  ['MS', 'I'],
]);
export const interpretationIn = (text: string) => FLAGS.get(text.toUpperCase()) ?? readInterpretation(text);

const VERDICT = String.raw`susceptible|sensitive|resistant|intermediate`;
const LISTED = new RegExp(String.raw`^(${VERDICT})(?: to:?|:) (.+)$`, 'i');
const MIC = String.raw`[<>=]{0,2} ?[\d.]+(?:/[\d.]+)?`;
const ROW = new RegExp(
  String.raw`^([a-z][a-z /+-]*?)[ :.=-]+(?:(${MIC})(?: ?mg/l)? )?\(?(${VERDICT}|sdd|[sir])\)?(?: \(?(${MIC})(?: ?mg/l)?\)?)?$`,
  'i',
);

/** `Resistant to: penicillin, oxacillin`, or `Penicillin R, Vancomycin 1 S`. */
function testedIn(clause: string, knowledge: Knowledge): Isolate['susceptibilities'] | undefined {
  const [, verdict, list] = LISTED.exec(clause) ?? [];
  const items = list ? list.split(/, (?:and )?| and /i).map((drug) => `${drug} ${verdict}`) : clause.split(/, /);
  const results = items.flatMap((item) => {
    const [, drug = '', before, written = '', after] = ROW.exec(item) ?? [];
    const interpretation = interpretationIn(written);
    const isDrug = interpretation && knowledge.matcher.named(drug)?.drugClass === 'antimicrobial';
    return isDrug ? { antimicrobialText: drug, interpretation, mic: before ?? after ?? null } : [];
  });
  return results.length === items.length ? results : undefined;
}

function readClause(clause: string, purpose: Purpose, knowledge: Knowledge): Clause {
  const isAboutGrowth = purpose === 'organism' || purpose === 'culture';
  if (purpose === 'request') return { kind: 'other' };
  if (clause.length > 300) return { kind: 'doubt' };
  if (PENDING.test(clause)) return { kind: 'pending' };
  const isNamed = mentionsOrganism(clause, knowledge);
  if (DENIAL.test(clause) && !/^negative (rods|bacilli|cocci)|gram.negative$/i.test(clause)) {
    const goesOn = /\b(but|then|except|apart|other than|however|now|grew|although)\b/i.test(clause);
    if (goesOn || (isNamed && /[,:]|^no growth (?!of)/i.test(clause))) return { kind: 'doubt' };
    if (purpose === 'stain' || /\bseen\b|gram|microscop|further|other|additional/i.test(clause))
      return { kind: 'other' };
    const saysNone =
      /^no (\w+ )?growth|\b(isolated|grown)\b/i.test(clause) || (isAboutGrowth && (isNamed || NO_GROWTH.test(clause)));
    return { kind: saysNone ? 'noGrowth' : 'other' };
  }
  if (purpose === 'stain')
    return { kind: isNamed || /gram.(pos|neg)|organisms? seen/i.test(clause) ? 'doubt' : 'other' };
  if (isAboutGrowth && /^(sterile( (at|after) .*)?|ng|ngtd)$/i.test(clause)) return { kind: 'noGrowth' };

  const name = bare(clause);
  if (name === '' && /\d/.test(clause) && purpose === 'organism') return { kind: 'other' };
  const names = isOrganism(name, knowledge) ? [name] : name.split(/,? and |, | \+ /i).map(bare);
  if (names.every((each) => isOrganism(each, knowledge))) return { kind: 'organisms', names };
  const results = testedIn(clause, knowledge);
  if (results) return { kind: 'tested', results };
  // A field for the organism holds one, even if nobody here has heard of it.
  const isShort = name.length <= 200 && name.split(' ').length <= 8 && !NOT_A_NAME.test(name);
  if (isShort && (purpose === 'organism' || (isAboutGrowth && /\bflora$/i.test(name))))
    return { kind: 'organisms', names: [name] };
  if (
    new RegExp(String.raw`\b(${VERDICT})\b| [SIR]( |$)`).test(
      clause.replace(/\w{4,}/g, (word) => word.toLowerCase()),
    ) &&
    knowledge.matcher.drugsNamedIn(clause).length > 0
  )
    return { kind: 'doubtfulTest' };
  const isOdd = isAboutGrowth ? !ROUTINE.test(clause) : /\b(grown|grew|isolated)\b/i.test(clause);
  return { kind: isNamed || isOdd || (purpose !== 'other' && GROWTH.test(clause)) ? 'doubt' : 'other' };
}

/** A full stop that ends a sentence, and not a name such as "E. coli" or "Staph. aureus". */
const SENTENCE_END =
  /; ?|(?<!(?:^|[^\w/])(?:\d{1,2}|staph|strep|kleb|ps|ent|[a-z](?=\. (?!\S+ [sir]\b)[a-z]{3,}(?:[^a-z]|$))))\.(?: |$)/i;
const RUNS_ON = /(\b(of|for|no|not|to|and|or|previous|previously|with)|,)$/i;

/** Reads a field's lines. A label such as "Gram stain:" says what the rest of its line, or else the next line, is for. */
export function clausesIn(lines: readonly string[], purpose: Purpose, knowledge: Knowledge): Clause[] {
  const sentences: string[] = [];
  for (const line of lines) {
    const last = sentences.at(-1) ?? '';
    const runsOn = last !== '' && last.length < 300 && (RUNS_ON.test(last) || /^(not |negative$)/i.test(line));
    for (const sentence of (runsOn ? `${sentences.pop()} ${line}` : line).split(SENTENCE_END))
      if (sentence) sentences.push(sentence.trim());
  }
  let heading: { purpose: Purpose; isDenial: boolean } | undefined;
  return sentences.flatMap((sentence): Clause[] => {
    const [, label = '', rest = ''] = /^([^:]{1,60}):(?: |$)(.*)$/.exec(sentence) ?? [];
    const isDenial = DENIAL.test(label) || /\b(tested|screened|examined|includes?|previous)\b/i.test(label);
    const own = label && !isDenial && !mentionsOrganism(label, knowledge) ? purposeOf(label) : 'other';
    const isHeading =
      (label !== '' && rest === '') || /^(culture|microscopy|gram stain|clinical (notes|details))$/i.test(sentence);
    if (isHeading) {
      heading = { purpose: label ? own : purposeOf(sentence), isDenial };
      if (!LISTED.test(`${label}: x`) && !mentionsOrganism(label, knowledge)) return [];
    }
    if (own !== 'other') heading = isHeading ? heading : undefined;
    const clause =
      own === 'other' ? readClause(sentence, heading?.purpose ?? purpose, knowledge) : readClause(rest, own, knowledge);
    // What stands under "Not isolated:" did not grow, and a report may leave "Clinical notes:" without a new heading.
    const isUnsure = heading?.isDenial
      ? clause.kind === 'organisms'
      : heading?.purpose === 'request' && /\b(growth|grown|grew|isolated)\b/i.test(sentence);
    return [isUnsure ? { kind: 'doubt' } : clause];
  });
}
