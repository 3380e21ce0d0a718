import type { CSSProperties } from 'react';
import type { TableCell } from '#pathways/contract';

const FONTS = { normal: undefined, italic: undefined, serif: 'Georgia, serif', monospace: 'ui-monospace, monospace' };

/** A cell with one colour of its own gets black or white for the other, so that it reads in either theme. */
function opposite(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? '#000000' : '#ffffff';
}

export const cellStyle = ({ cellColour, textColour, boldText, fontStyle, fontSize }: TableCell): CSSProperties => ({
  background: cellColour ?? (textColour ? opposite(textColour) : undefined),
  color: textColour ?? (cellColour ? opposite(cellColour) : undefined),
  fontWeight: boldText ? 700 : undefined,
  fontStyle: fontStyle === 'italic' ? 'italic' : undefined,
  fontFamily: FONTS[fontStyle],
  fontSize,
});
