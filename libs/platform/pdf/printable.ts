/**
 * The font lacks the squared units of East Asian keyboards, so they are spelt out. Accents are joined to their letters,
 * and a tab would be drawn as a box.
 */
export const printable = (text: string) =>
  text
    .normalize('NFC')
    .replace(/[\u3371-\u33df\uff01-\uff5e]/g, (sign) => sign.normalize('NFKC').replace(/(?<=\p{L})[23]/u, '^$&'))
    .replace(/\r\n?/g, '\n')
    .replaceAll('\t', ' ');
