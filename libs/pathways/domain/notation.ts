const UNIT = String.raw`(?:mg|g|grams?|milligrams?|micrograms?|mcg|[µμu]g|nanograms?|mL|mmol|mEq|units?|IU|U|MU|million units|tablets?|capsules?|vials?)\b`;
/** A level, such as 2.0 mmol/L, is not a dose. */
const DOSE_UNIT = String.raw`\s?${UNIT}(?!\s?/\s?(?:d?L|min)\b)`;

const UNSAFE: [RegExp, string][] = [
  [new RegExp(String.raw`\b\d+\.\d*0${DOSE_UNIT}`, 'i'), 'drop the trailing zero'],
  [new RegExp(String.raw`(?<![\p{L}\d.)])\.\d+${DOSE_UNIT}`, 'iu'), 'put a zero before the point'],
  [/\d\s?(?:mcg|[µμu]g)\b/i, 'write microgram in full'],
  [/\d\s?I?U\b(?!\/L)/i, 'write units in full'],
  [/\d\s?cc\b/i, 'write mL'],
  [/\b(?:QD|QOD|OD|TIW)\b|\bq\.?o?\.?d\b/, 'write the frequency in words'],
];

/** Each piece of dose notation that is known to be misread, with what to write instead. */
export const unsafeNotationIn = (text: string) =>
  UNSAFE.flatMap(([pattern, advice]) => {
    const found = pattern.exec(text)?.[0];
    return found ? [`"${found}" can be misread: ${advice}.`] : [];
  });

const ANY_DOSE = new RegExp(String.raw`(?<![\w-])\.?\d[\d.,]*(?:\s?(?:to|-|–|or)\s?\d[\d.,]*)?-?${DOSE_UNIT}`, 'gi');

export const maskDoses = (text: string) => text.replace(ANY_DOSE, '[dose withheld]');
