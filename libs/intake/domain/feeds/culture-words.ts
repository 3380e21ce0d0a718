import type { Knowledge } from '#formulary/domain';
import type { Interpretation, Isolate } from '#patients/contract';
import { readInterpretation } from '../uploads/cells.js';

// The words of microbiology reports. They are model-written and unverified.

/** What a field, or a label within a text, is for. */
export type Purpose = 'organism' | 'culture' | 'stain' | 'request' | 'comment' | 'other';

const PURPOSES: [RegExp, Purpose][] = [
  [
    /clinical|history|indication|reason|^(specimen|source|site|sample|request|collect|receiv|method|test\b)(?!.*(result|report))/i,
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
export const MARKER =
  /\b(mrsa|mssa|vre|esbl|cpe|cre|carbapenemase|mec ?a|van ?[ab]|coliforms?|yeasts?|fung(us|i|al)|moulds?|cocci|(cocco)?bacilli|rods|diplococci|gp[cbr]|gn[cbr]|afb)\b/i;
export const GROWTH =
  /\b(growth|grown?|grew|growing|isolated|cultured|colon(y|ies)|cfu|positive|pos|detected|flagged)\b/i;
export const DENIAL =
  /^(no|nil|none|negative|neg)\b|\b(not|none) (been )?(isolated|detected|seen|grown|found|present)\b|\bnegative$/i;
export const GOES_ON = /\b(but|then|except|apart|other than|however|now|and)\b/i;
export const PENDING =
  /^((culture|results?|report|identification) )?(is )?(pending|in progress|to follow|(specimen )?received|incubating|awaited)$/i;
/** What a report may say beside its findings. */
export const ROUTINE =
  /^[^a-z]*$|^\W*((this is a |end of )?(final|preliminary|interim|further|microbiology)?( ?report)?( to follow)?\W*$|(authori[sz]ed|validated|verified|reported|signed|phoned) (by|on|at|to)\b|(susceptibilit|sensitivit)(y|ies)( to follow| pending)?$|(an)?aerobic( bottle)?$|incubation (continues|is continuing)|(leu[ck]ocytes|erythrocytes|(white|red|pus|epithelial) (blood )?cells|[wr]bcs?|nitrites?|protein|glucose|ph|casts|crystals|appearance)\b|(blood|urine) culture$)/i;
/** A promise of what the laboratory will do next, which says nothing of what has grown. */
export const PROMISE =
  /^((the|this|all) )?((blood )?(cultures?|specimens?|bottles?) (will be|is|are) (held|incubated|monitored|kept) for (a (further|total of) )?\d+ days|(a )?(further|final) report (will|to) (follow|be (issued|sent))( only)?( (if|when) (positive|growth (occurs|is detected))| (in|at|after) \d+ days)?)$/i;
/** The shape of a Latin name, or a word for a kind of organism. */
export const LIKE_A_NAME =
  /^([a-z]\.|[a-z]{3,}(us|a|um|as|er|es|is|on|ix|io|ax)) (spp?\b|species|[a-z]{2,}(us|is|a|ae|i|um|ns|es|er|x|le|se)\b)|^[a-z]{4,}(us|ia|um|as)$|virus|flora|anaerobes?|oids?\b|organisms?|mixed/i;
export const NOT_A_NAME =
  /^(pos(itive)?|neg(ative)?|present|yes|n\/?a)$|\b(see|pending|progress|follow|phoned|rang|cancell?ed|not?|sample|specimen|reports?|results?|incubat\w+|please|test\w*)\b|^[^a-z]*$|\?/i;

const FILLER = new RegExp(
  [
    String.raw`^(organism |isolate )?#?\d{1,2}[.):] ?`,
    String.raw`\b(after|at|in|within) \d+(\.\d+)? ?(h|hrs?|hours?|d|days?)\b('? (of )?incubation)?`,
    String.raw`\b(in|from) ((both|all|the|one|two|of|and|(an)?aerobic|[\d/]+) ){0,6}(bottles?|sets?|blood( cultures?)?|urine|culture)\b`,
    String.raw`((greater|more|less) than )?[<>≥≤=]{0,2} ?\d[\d,.^*e x×-]{0,30}(cfu|col(onie)?s?|orgs?|organisms) ?((/|per) ?m?l)?( of\b)?`,
    String.raw`^positive( culture)? ?[:-]|[<>]?=? ?10[\^*e]\d+ ?/ ?m?l\b`,
    String.raw`\b\d\+|\+{2,4}|\(\+\)`,
    String.raw`\b((an?|very|heavy|light|moderate|scanty?|profuse|pure|predominant|mixed) ){0,3}growth of\b`,
    String.raw`\b((heavy|light|moderate|scanty?|profuse|pure) growth|heavy|light|moderate|scanty?|few|many|rare)\b`,
    String.raw`\b(((blood|urine) )?cultures? )?(positive for|grew|yielded)\b`,
    String.raw`\b((was|were|has been) )?(grown|isolated|cultured|identified( as)?)\b`,
  ].join('|'),
  'gi',
);
export const bare = (text: string) =>
  text
    .replace(FILLER, ' ')
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:*-]+|[\s,:*-]+$/g, '');

export function isOrganism(name: string, { organisms }: Knowledge): boolean {
  // The remark in "Enterococcus faecium (VRE)" stays part of the name.
  const plain = name.replace(/ \((mrsa|mssa|vre|esbl|cpe|cre|group [a-g])\)$/i, '');
  const [genus = '', species = 'sp', ...more] = plain.split(' ');
  const isSpecies =
    /^(spp?\.?|species|[a-z]{2,}(us|is|a|ae|i|um|ns|es|er|x|le))$/i.test(species) &&
    !/^(sepsis|infections?|.*a?emia|.*itis|species\w+)$/i.test(species);
  return (
    !name.includes('?') && (organisms.named(plain) !== null || (GENUS.test(genus) && isSpecies && more.length === 0))
  );
}

export function mentionsOrganism(text: string, { organisms }: Knowledge): boolean {
  const words = text.slice(0, 2000).match(/[a-z]+/gi) ?? [];
  const isNamed = (word: string, index: number) =>
    GENUS.test(word) || organisms.named(`${word} ${words[index + 1] ?? ''}`)?.isSpecies === true;
  return MARKER.test(text) || words.some(isNamed);
}

/** Table 0078 adds "very" and "moderately" susceptible. The second is read as I, so that it never passes for S. */
const FLAGS = new Map<string, Interpretation>([
  ['VS', 'S'],
  ['MS', 'I'],
]);
export const interpretationIn = (text: string) => FLAGS.get(text.toUpperCase()) ?? readInterpretation(text);

export const VERDICT = String.raw`susceptible|sensitive|resistant|intermediate`;
export const LISTED = new RegExp(String.raw`^(${VERDICT})(?: to:?|:) (.+)$`, 'i');
const MIC = String.raw`[<>=]{0,2} ?[\d.]+(?:/[\d.]+)?`;
const ROW = new RegExp(
  String.raw`^([a-z][a-z /+-]*?)[ :.=-]+(?:(${MIC})(?: ?mg/l)? )?\(?(${VERDICT}|sdd|[sir])\)?(?: \(?(${MIC})(?: ?mg/l)?\)?)?$`,
  'i',
);

/** `Resistant to: penicillin, oxacillin`, or `Penicillin R, Vancomycin 1 S`. */
export function testedIn(clause: string, knowledge: Knowledge): Isolate['susceptibilities'] | undefined {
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
