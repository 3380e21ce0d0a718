/** Splits text into lower-case words and numbers, dropping accents and punctuation: `CefTRIAXone1g` is three. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

export const phraseOf = (text: string) => wordsOf(text).join(' ');
