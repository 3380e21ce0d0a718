const UNIT_SPELLINGS: [spelling: RegExp, safe: string][] = [
  [/^(mcg|ug|µg|μg|micrograms?|microg)$/i, 'microgram'],
  [/^(iu|u|units?)$/i, 'units'],
  [/^(g|gm|grams?)$/i, 'g'],
  [/^mg$/i, 'mg'],
  [/^ml$/i, 'mL'],
];

const safeUnit = (word: string) => UNIT_SPELLINGS.find(([spelling]) => spelling.test(word))?.[1] ?? word;

function safeNumber(written: string): string {
  // 1,500 and 1.500 mean different amounts to different writers, so they are left as they came.
  if (/^[1-9]\d{0,2}([.,]\d{3})+$/.test(written)) return written;
  const decimal = /^(\d*)[.,](\d+)$/.exec(written);
  if (!decimal) return written;
  const [, whole = '', fraction = ''] = decimal;
  return `${whole.padStart(1, '0')}.${fraction}`.replace(/\.?0*$/, '');
}

/** An amount with a leading zero, no trailing zero and a decimal point: `.50` and `0,5` are `0.5`. Ranges are kept. */
export const safeAmount = (amount: string): string => amount.replace(/(?<![\p{L}\d])[.,]?\d+([.,]\d+)*/gu, safeNumber);

/** A dose as it is safe to read: `0.5 mg`, `5 mg`, `100 microgram`, `5,000 units`. */
export function formatDose(amount: string | null, unit: string | null): string {
  const dose = safeAmount(amount ?? '').replace(/(\d)(\p{L})/gu, '$1 $2');
  const [written, given] = [dose, unit ?? ''].map((part) => part.replace(/\p{L}+/gu, safeUnit));
  return (written?.endsWith(` ${given}`) ? written : `${written} ${given}`).trim();
}
