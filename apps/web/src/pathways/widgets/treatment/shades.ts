const HUES = { Red: 25, Pink: 355, Purple: 320, Violet: 295, Indigo: 272, Blue: 250, Cyan: 215 };
const MORE_HUES = { Teal: 185, Green: 148, Lime: 122, Yellow: 98, Amber: 75, Orange: 52 };
const LIGHTNESS: [shade: number, percent: number][] = [
  [500, 64],
  [800, 44],
  [300, 80],
];

/** By dose option: every hue at 500, then at 800, then at 300. */
export const SHADES = LIGHTNESS.flatMap(([shade, percent]) =>
  Object.entries({ ...HUES, ...MORE_HUES }).map(([name, hue]) => ({
    label: `${name} ${shade}`,
    colour: `oklch(${percent}% 0.14 ${hue})`,
  })),
);
