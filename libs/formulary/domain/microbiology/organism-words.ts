// The words that laboratories put around an organism's name. They are model-written and unverified.

const [POSITIVE, NEGATIVE] = [
  String.raw`(?:positives?|pos\b|\+ ?ve|\+|\(\+\))`,
  String.raw`(?:negatives?|neg\b|-ve|-(?= |$)|\(-\))`,
];
const BENCH_TEST = 'oxidase|catalase|indole|lactose|germ tube|urease|pvl|optochin|string test|sorbitol|shiga toxin';

/** Takes "negative" and "positive" out of the phrases where they are part of a name, and deny nothing. */
export const joinNames = (text: string) =>
  text
    .replace(new RegExp(String.raw`\b(?:gram|gm|g)[ .-]*?${NEGATIVE}`, 'g'), ' gramneg ')
    .replace(new RegExp(String.raw`\b(?:gram|gm|g)[ .-]*${POSITIVE}`, 'g'), ' grampos ')
    .replace(/^(?:neg|negative) (?=rods?\b|bacill|cocc|diplo)|\bgn (?=rods?\b|bacill|cocc|diplo)/g, ' gramneg ')
    .replace(/\bgp (?=rods?\b|bacill|cocc|diplo)/g, ' grampos ')
    .replace(new RegExp(String.raw`\bcoag(?:ulase)?[ .-]*?${NEGATIVE}`, 'g'), ' coagneg ')
    .replace(new RegExp(String.raw`\bcoag(?:ulase)?[ .-]*${POSITIVE}`, 'g'), ' coagpos ')
    .replace(new RegExp(String.raw`\b(?:${BENCH_TEST})[ :-]*(?:${NEGATIVE}|${POSITIVE}|not detected)`, 'g'), ' ')
    .replace(/β/g, 'beta')
    .replace(/α/g, 'alpha')
    .replace(/\bnon[ -]?(?=ferment|tubercul|lactose|ha?emolytic)/g, 'non')
    .replace(
      /\b(?:not|no) (?:further|yet|fully|otherwise) \w+|\bnot (?:speciated|typed|type?able|groupable)|\(s\)/g,
      ' ',
    );

export const QUANTITY =
  /(?:(?:greater|more|less) than )?[<>≥≤]?=? ?\d[\d,.^*e x×-]{0,30}(?:cfu|col(?:onie)?s?|orgs?|organisms)\b(?: ?(?:\/|per) ?(?:m?l|gram(?: of tissue)?|g)\b)?|[<>]?=? ?10[\^*e]\d+(?: ?\/ ?m?l)?|\b(?:very )?(?:heavy|light|moderate|scanty?|profuse|few|many|rare|numerous|occasional|sparse|abundant)\b(?: growth)?|\b[1-4]\+|\+{1,4}(?!\w)/;

export const PENDING =
  /\b(pending|in progress|to follow|awaited|awaiting|incubating|reincubat\w+|too young|received|to date|so far)\b/;
export const MIXED =
  /\b(flora|microbiota|commensals?|mixed|contamina\w+|multiple (organisms|species|morphotypes|bacterial)|polymicrobial)\b/;
export const NOTHING =
  /^\W*(ng|ngtd|nsg|nbg|nad|ng ?\d+ ?[dh]\w*|sterile|neg|negative|none|nil|absent)\b|\b(no|nil|without|insignificant)( \w+){0,2} (growth|(micro)?organisms?|pathogens?|bacteria)\b|^\W*(\w+ ){0,2}(negative|sterile|not (isolated|detected))\W*$/;

/** Says that the toxin was not found, though the organism may have been. */
export const NO_TOXIN =
  /\bnon[ -]?toxi\w+|\b(?:no|negative for) (?:free )?toxins?(?: detected)?|\btoxins?(?: a ?(?:\/|and|&) ?b| [ab]\b| eia| assay| test| result| was| is)*[ :=-]*(?:negative|neg\b|-ve|not detected|absent)/;
export const FOUND = /\b(positive|pos|flagged|(?<!not )(detected|isolated|grown|present)|growth of)\b|\+ve/;

/** Up to the end of its clause. A comma goes on only in a list: "not fumigatus, flavus or niger". */
const DENIED_AFTER =
  /\b(?:no(?! \d)|not(?! (?:been )?(?:detected|isolated|seen|grown|found|present|identified|recovered|excluded))|nil|without|negative for|other than|excluding)\b(?:(?:[a-z. /-]+, ?)+(?=[a-z. /-]*\bor\b))?(?:(?!\b(?:but|however)\b)(?:[^,;().]|(?<=\b(?:[a-z]|staph|strep|spp?))\.))*/g;

/** A denial is over at its verb or at a dash: in "no anaerobes isolated E. coli", the E. coli stands. */
const DENIAL_IS_OVER =
  /(?:\b(?:isolated|seen|detected|grown|found|recovered)\b|\bgrowth\b(?! (?:of|for|on)\b)| - )(?! ?(?:n?or|and)\b)(.*)/;

/** Takes out all that follows a "no" or "not" and is denied by it. */
export const withoutDenials = (text: string): string =>
  text.replace(DENIED_AFTER, (denial) => `, ${withoutDenials(DENIAL_IS_OVER.exec(denial)?.[1] ?? '')}`);

/** The words that may stand between an organism and its "not detected". With any other, something else is denied. */
const TEST_WORDS =
  'pcr|dna|rna|naat?|antigen|ag|gdh|eia|toxins?|genes?|culture|screen|test|assay|result|smear|stain|urinary|urine|by|was|were|is|in|stool|and|or|a|b|o|\\d+|serogroup|group|complex|species';
export const isTestWord = (word: string) => new RegExp(`^(?:${TEST_WORDS})$`).test(word);
export const DENIAL_AT_END =
  /\b(?:(?:not|none) (?:been )?(?:detected|isolated|seen|grown|found|present|identified|recovered)|negative|neg|absent|undetected|(?<!not (?:be )?)excluded)\b|-ve\b/;

/** What may stand beside a name without changing it. */
export const PLAIN_WORDS =
  'of a an the growth heavy pure predominant predominantly isolated from broth only enrichment culture probable presumptive identification identified as positive for complex group strain type colony colonies morphotype morphology isolate organism producer producing mucoid in and detected seen grown present resembling';

export const SAID_OF_A_DRUG =
  /\b(?<not>(?:not|non)[ -])?(?:(?<before>[a-z]{4,})[ -](?<verdict>resistant|susceptible|sensitive)\b(?! to)|\b(?<listed>resistant|susceptible|sensitive) to:? (?<after>[a-z-]{4,}(?:(?:, | and )[a-z-]{4,}(?! (?:to|resistant|susceptible|sensitive)))*))/g;

/** Short forms that hold both an organism and a result. */
export const spellOut = (text: string) =>
  text
    .replace(/\b(?:non|not)[ -]?(?:susceptible|sensitive)\b/g, 'resistant')
    .replace(/\bmeth?icillin[ -]resistant s(?:taph\w*)?\.? aureus/g, 'mrsa')
    .replace(/\bvancomycin[ -]resistant enterococc(?:us|i)\b(?! (?!not\b|neg)[a-z])/g, 'vre')
    .replace(/\b(?:h?visa|vrsa)\b/g, 'vancomycin-resistant staphylococcus aureus')
    .replace(/\bp[ri]sp\b/g, 'penicillin-resistant streptococcus pneumoniae')
    .replace(/\bv[ri]sp\b/g, 'vancomycin-resistant streptococcus pneumoniae')
    .replace(/\bglycopeptide(?=[ -]resistant)/g, 'vancomycin');
