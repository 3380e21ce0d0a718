import type { Knowledge } from '#formulary/domain';
import type { Isolate } from '#patients/contract';
import {
  DENIAL,
  GOES_ON,
  GROWTH,
  LIKE_A_NAME,
  LISTED,
  MARKER,
  NOT_A_NAME,
  PENDING,
  PROMISE,
  ROUTINE,
  VERDICT,
  bare,
  isOrganism,
  testedIn,
  mentionsOrganism,
  purposeOf,
  type Purpose,
} from './culture-words.js';

// A clause is read only if every word of it is understood. Whatever else may speak of growth is left to a person.

export type Clause =
  | { kind: 'organisms'; names: string[] }
  | { kind: 'tested'; results: Isolate['susceptibilities'] }
  // A `hint` of growth matters only if no organism was read. A `remark` also does if it names another.
  | { kind: 'remark' | 'stain'; text: string }
  | { kind: 'hint' | 'noGrowth' | 'pending' | 'doubt' | 'doubtfulTest' | 'other' };

/** The words that may follow "no growth", and the general names for what did not grow. */
const WHEN_AND_WHERE =
  /\b(at|after|in|from|of|on|to|date|so|far|yet|h|hrs?|hours?|d|days?|weeks?|incubation|continues|(an)?aerobic(ally)?|bottles?|both|either|the|and|or|cultures?|final|report|was|were|is|detected|observed|obtained|isolated|grown|found|present|cfu|ml|l)\b|[^a-z]/gi;
const ANYTHING =
  /^((significant|bacterial|fungal|enteric|urinary|respiratory|an?aerobic) )*(growth|(micro)?organisms?|pathogens?|bacteria|anaerobes)?$/i;

/** Whether a denial is all that a clause says. "E. coli, ESBL negative" denies only the ESBL. */
function isWholeDenial(clause: string, knowledge: Knowledge): boolean {
  const [, after] = /^(?:no|nil|none|negative|neg)\b(?: growth of| for)?(.*)$/i.exec(clause) ?? [];
  const [, before] =
    /^(.*?)(?:was |were |has )?(?:(?:not|none) (?:been )?(?:isolated|detected|grown|found|present)|negative)$/i.exec(
      clause,
    ) ?? [];
  if (after === undefined && (before === undefined || GROWTH.test(before) || /[,(]/.test(before))) return false;
  return (after ?? before ?? '').split(after === undefined ? / or /i : /,| or /i).every((part) => {
    const subject = part.replace(WHEN_AND_WHERE, ' ').replace(/ +/g, ' ').trim();
    if (ANYTHING.test(subject)) return true;
    const name = part.replace(/ (was |were )?(isolated|detected|grown|found)$/i, '').trim();
    const isOne = /^\w+$/.test(name)
      ? mentionsOrganism(name, knowledge)
      : !MARKER.test(name) && !GROWTH.test(name) && isOrganism(name, knowledge);
    return isOne && !/^no (\w+ )?growth(?! of)/i.test(clause);
  });
}

function readDenial(clause: string, purpose: Purpose, isNamed: boolean, knowledge: Knowledge): Clause {
  const isAboutGrowth = purpose === 'organism' || purpose === 'culture';
  if (/^(no|nil) [a-z ]+ seen$/i.test(clause) && !GOES_ON.test(clause)) return { kind: 'other' };
  if (purpose === 'stain') return { kind: isNamed ? 'hint' : 'other' };
  if (/^no (further|other|additional) \w+( \w+)?$/i.test(clause)) return { kind: 'other' };
  if (isWholeDenial(clause, knowledge))
    return { kind: isAboutGrowth || /\b(growth|isolated|grown)\b/i.test(clause) ? 'noGrowth' : 'other' };
  if (isAboutGrowth) return { kind: 'doubt' };
  return isNamed
    ? { kind: 'remark', text: clause }
    : { kind: /\b(growth|isolated|grown)\b/i.test(clause) ? 'hint' : 'other' };
}

function readClause(clause: string, purpose: Purpose, knowledge: Knowledge): Clause {
  const isAboutGrowth = purpose === 'organism' || purpose === 'culture';
  if (purpose === 'request' || PROMISE.test(clause)) return { kind: 'other' };
  if (clause.length > 300) return { kind: 'doubt' };
  if (PENDING.test(clause)) return { kind: 'pending' };
  const isNamed = mentionsOrganism(clause, knowledge);
  // A field for the organism may qualify it, as in "Candida species, not albicans".
  const isQualified =
    purpose === 'organism' &&
    /^[^,(]+[,(] ?(not [a-z. ]+|\w+ negative)\)?$/i.test(clause) &&
    !/not (isolated|detected|grown|seen|found|present)/i.test(clause);
  if (isQualified && isOrganism(clause.replace(/ ?[,(].*/, ''), knowledge))
    return { kind: 'organisms', names: [clause] };
  if (DENIAL.test(clause) && !knowledge.organisms.named(bare(clause)))
    return readDenial(clause, purpose, isNamed, knowledge);
  const stain = purpose === 'stain' ? knowledge.organisms.parse(clause) : undefined;
  if (stain?.kind === 'organism' && stain.isPlain) return { kind: 'stain', text: clause };
  if (purpose === 'stain')
    return { kind: isNamed || /gram.(pos|neg)|organisms? seen/i.test(clause) ? 'hint' : 'other' };
  if (isAboutGrowth && /^(sterile( (at|after) .*)?|ng|ngtd)$/i.test(clause)) return { kind: 'noGrowth' };

  const name = bare(clause);
  if (name === '' || /^pos(itive)?$/i.test(name))
    return {
      kind: (isAboutGrowth || (purpose === 'comment' && name !== '')) && /[a-z]/i.test(clause) ? 'hint' : 'other',
    };
  const names = isOrganism(name, knowledge) ? [name] : name.split(/,? and |, | [+&] /i).map(bare);
  if (names.every((each) => isOrganism(each, knowledge))) return { kind: 'organisms', names };
  const results = testedIn(clause, knowledge);
  if (results) return { kind: 'tested', results };
  // A field for the organism holds one, even if nobody here has heard of it.
  const isShort = name.length <= 200 && name.split(' ').length <= 8 && !NOT_A_NAME.test(name);
  if (
    isShort &&
    ((purpose === 'organism' && (isNamed || LIKE_A_NAME.test(name))) || (isAboutGrowth && /\bflora$/i.test(name)))
  )
    return { kind: 'organisms', names: [name] };
  if (
    new RegExp(String.raw`\b(${VERDICT})\b| [SIR]( |$)`).test(
      clause.replace(/\w{4,}/g, (word) => word.toLowerCase()),
    ) &&
    knowledge.matcher.drugsNamedIn(clause).some(({ drugClass }) => drugClass)
  )
    return { kind: 'doubtfulTest' };
  if (isAboutGrowth) return { kind: isNamed || GROWTH.test(clause) || !ROUTINE.test(clause) ? 'doubt' : 'other' };
  if (isNamed) return { kind: 'remark', text: clause };
  const isHint =
    purpose === 'comment'
      ? GROWTH.test(clause) && !/\b(if|any|unless)\b/i.test(clause)
      : /\b(grown|grew|isolated)\b/i.test(clause);
  return { kind: isHint ? 'hint' : 'other' };
}

/** A full stop that ends a sentence, and not a name such as "E. coli" or "Staph. aureus". */
const SENTENCE_END =
  /; ?|(?<!(?:^|[^\w/])(?:\d{1,2}|staph|strep|kleb|ps|ent|[a-z](?=\. (?!\S+ [sir]\b)[a-z]{3,}(?:[^a-z]|$))))\.(?: |$)/i;
const RUNS_ON = /(\b(of|for|no|not|to|and|or|previous|previously|with)|,)$/i;

/** Reads a field's lines. A label such as "Gram stain:" says what the rest of its line, or else the next line, is for. */
export function clausesIn(lines: readonly string[], purpose: Purpose, knowledge: Knowledge): Clause[] {
  const sentences: string[] = [];
  for (const line of lines.map((each) => each.replace(/\b(spp?)\.(?= [a-z])/g, '$1'))) {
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
