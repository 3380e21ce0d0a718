import { keysOf } from '#kernel';

/** The conditions that rules know. Any other is kept and shown as it was written. */
const SPELLINGS = {
  pregnancy: /\b(pregnan(t|cy)|gravid|antenatal|\d+ ?(weeks?|wks?)'? gestation|\d{1,2}(\+\d)?\/40|trimester)\b/,
  haemodialysis: /\b(ha?emodialysis|i?hd|hdf|(?<!peritoneal )dialysis)\b/,
  peritonealDialysis: /\b(peritoneal dialysis|capd|ccpd|apd)\b/,
  haemofiltration: /\b(crrt|ckrt|cvvh(df?)?|ha?emo(dia)?filtration|continuous (renal|kidney) replacement)\b/,
  neutropenia: /\b(neutropa?eni[ac]|agranulocytosis)\b/,
};

export type ConditionName = keyof typeof SPELLINGS | 'dialysis';

/** The conditions that some words state. */
export function conditionsIn(words: string): ConditionName[] {
  const found = keysOf(SPELLINGS).filter((name) => SPELLINGS[name].test(words.toLowerCase()));
  return found.some((name) => /dialysis|filtration/i.test(name)) ? [...found, 'dialysis'] : found;
}
