import { interpolateBlues, lab } from 'd3';

/** A fill for a fraction of the highest value, and text that can be read on it in either theme. */
export function shadeOf(fraction: number) {
  const fill = interpolateBlues(0.08 + 0.8 * fraction);
  return { fill, text: lab(fill).l > 50 ? '#000000' : '#ffffff' };
}
