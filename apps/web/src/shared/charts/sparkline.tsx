import { extent, line, scaleLinear } from 'd3';

const [WIDTH, HEIGHT, DOT] = [44, 16, 2];

/** The shape of a few values, beside words that give the last. A change under `leastSpan` is drawn as small as it is. */
export function Sparkline({ values, leastSpan }: { values: readonly number[]; leastSpan: number }) {
  const [low = 0, high = 0] = extent(values);
  const [middle, half] = [(low + high) / 2, Math.max(high - low, leastSpan) / 2];
  const x = scaleLinear([Math.min(-1, 1 - values.length), 0], [DOT, WIDTH - DOT]);
  const y = scaleLinear([middle - half, middle + half], [HEIGHT - DOT, DOT]);
  const points = values.map((value, index): [number, number] => [x(index + 1 - values.length), y(value)]);
  const [cx, cy] = points.at(-1) ?? [];
  return (
    <svg width={WIDTH} height={HEIGHT} aria-hidden>
      <path d={line()(points) ?? ''} fill="none" stroke="currentColor" strokeWidth={1.5} strokeLinejoin="round" />
      {values.length > 1 && <circle cx={cx} cy={cy} r={DOT} fill="currentColor" />}
    </svg>
  );
}
