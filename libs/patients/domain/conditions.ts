import { Memo, keysOf } from '#kernel';

/** The conditions that rules know by name. Any other is kept and shown as it was written. */
const SPELLINGS = {
  pregnancy:
    /\b(pregnan(t|cy)|preg|gravid|primigravida|antenatal|antepartum|trimester|\d\d?(\+\d)? ?(weeks?|wks?|w)'? (of )?gestation|gestation \d|\d\d?(\+\d)?\/40)\b/,
  haemodialysis: /\b(ha?emo-?dialysis|i?hdx?|hdf|(?<!(peritoneal|continuous|continuous \w+) )dialysis)\b/,
  peritonealDialysis: /\b(peritoneal dialysis|capd|ccpd|apd|(es[rk][df]|ckd ?5?) on pd|pd (peritonitis|catheter))\b/,
  haemofiltration:
    /\b(c[rk]rt|cvvh(df?|f)?|ha?emo(dia)?filtration|continuous (\w+ )?((ha?emo)?dialysis|(renal|kidney) replacement))\b/,
  neutropenia: /\b(neutropa?eni[ac]|agranulocytosis)\b/,
};

export type ConditionName = keyof typeof SPELLINGS | 'dialysis';

const NOT_NOW =
  /\b(no|not|non|nil|never|denies|without|previous(ly)?|prior|past|history of|h\/o|former|ex|stopped|ceased|off|pre|post|planning|planned|declined|risk of|prevention of|prevent|family)\b/;
const OVER =
  /\b(resolved|recovered|excluded|ruled out|negative|neg|stopped|ceased|discontinued|declined|planned|prevention|no|false)\W*$/;
/** These name a pregnancy in which no baby can come to harm. */
const ENDED_PREGNANCY =
  /ectopic|tubal|molar|terminat|miscarr|post.?(partum|natal)|delivered|\bborn\b|prematur(e|ity) (baby|infant)|preterm (baby|infant)|\b(test|screen)(?!.*(\bpos|\+))/;

const clauses = new Memo<readonly string[]>();
const clausesOf = (words: string) =>
  clauses.of(words, () => words.toLowerCase().split(/[;,()]|\.\s|\s(?:but|with|and)\s/));

/** Whether some words state a thing as so now: "not pregnant" and "neutropenia, resolved" do not. */
export function states(words: string, pattern: RegExp): boolean {
  return clausesOf(words).some((clause, index, all) => {
    const found = pattern.exec(clause);
    if (!found) return false;
    const next = all[index + 1]?.trim().replace(/^now /, '') ?? '';
    // Only the last few words before it speak of it.
    const before = clause
      .slice(0, found.index)
      .split(/\s+/)
      .slice(-4)
      .join(' ')
      .replace(/\b(post|pre).?(op|chemo)\w*/, '');
    return !NOT_NOW.test(before) && !OVER.test(clause) && OVER.exec(next)?.index !== 0;
  });
}

const named = new Memo<readonly ConditionName[]>();

export const conditionsIn = (words: string) => named.of(words, () => findConditions(words));

function findConditions(words: string): ConditionName[] {
  const found = keysOf(SPELLINGS).filter(
    (name) => states(words, SPELLINGS[name]) && !(name === 'pregnancy' && ENDED_PREGNANCY.test(words.toLowerCase())),
  );
  const kinds = found.includes('haemofiltration') ? found.filter((name) => name !== 'haemodialysis') : found;
  return kinds.some((name) => /dialysis|filtration/i.test(name)) ? [...kinds, 'dialysis'] : kinds;
}
