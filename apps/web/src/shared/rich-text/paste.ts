import { Delta } from 'quill';

/** Word writes µ as an "m" in the Symbol font. Without the font, 5 µg would arrive as 5 mg. */
const SYMBOL_FONT: Partial<Record<string, string>> = {
  m: 'µ',
  a: 'α',
  b: 'β',
  g: 'γ',
  '£': '≤',
  '³': '≥',
  '´': '×',
  '¸': '÷',
};

/** The font's characters also come as private-use ones, 0xF000 higher. */
const fromSymbolFont = (text: string) =>
  text.replace(/./g, (character) => {
    const code = character.charCodeAt(0);
    const plain = code >> 8 === 0xf0 ? String.fromCharCode(code & 0xff) : character;
    return SYMBOL_FONT[plain] ?? plain;
  });

const STYLES = {
  bold: /font-weight:\s*(bold|[6-9]00)/i,
  italic: /font-style:\s*italic/i,
  underline: /text-decoration[^;]*underline/i,
};

/** Adjusts what Quill made of one pasted element. Styles are read as text, as the content security policy applies none. */
export function keepMeaning(node: Node, pasted: Delta): Delta {
  if (!(node instanceof Element)) return pasted;
  const style = node.getAttribute('style') ?? '';
  // A dose that was struck out must not come back as plain text.
  if (/^(s|strike|del)$/.test(node.localName) || style.includes('line-through')) return new Delta();

  const isSymbol =
    /(^|[;\s])font-family:\s*["']?symbol/i.test(style) || /^symbol/i.test(node.getAttribute('face') ?? '');
  const formats = Object.fromEntries(
    Object.entries(STYLES).flatMap(([name, pattern]) => (pattern.test(style) ? [[name, true]] : [])),
  );
  const delta = new Delta();
  for (const { insert, attributes } of pasted.ops) {
    if (typeof insert === 'string')
      delta.insert(isSymbol ? fromSymbolFont(insert) : insert, { ...formats, ...attributes });
  }
  // Tables are not kept, and without this a "5" beside "10 mg" would run together as "510 mg".
  return /^t[dh]$/.test(node.localName) && node.nextElementSibling ? delta.insert(' | ') : delta;
}
