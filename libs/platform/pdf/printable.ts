/** As a question mark, any of these would change what a dose or a threshold says. */
const SPELT_OUT: Partial<Record<string, string>> = { '≥': '>=', '≤': '<=', '→': '->', '−': '-', '⁄': '/', μ: 'µ' };
const NOT_IN_THE_FONTS = /[^\n -~\u00a0-\u00ff–—‘’“”•…€]/gu;

const spelt = (letter: string) =>
  (SPELT_OUT[letter] ?? letter)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(NOT_IN_THE_FONTS, (part) => SPELT_OUT[part] ?? '?');

/**
 * The built-in fonts hold Western European letters only. Others lose their accents, or become a question mark.
 * Powers and fractions are spelt so that their digits cannot join those before them.
 */
export const printable = (text: string) =>
  text
    .replace(/[¹²³]*[⁰⁴-⁹⁻][⁰¹²³⁴-⁹]*/g, (power) => `^${power.normalize('NFKD')}`)
    .replace(/(?<=\d)(?=[⅐-⅞])/g, ' ')
    .replace(NOT_IN_THE_FONTS, spelt);
