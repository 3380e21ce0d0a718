import { isMarkerTest, isMeasurement, isNegative, isPositive, type Knowledge } from '#formulary/domain';
import type { Isolate } from '#patients/contract';
import type { CultureLine } from './culture-line.js';

type Measured = NonNullable<Isolate['measured']>[number];

/** An antimicrobial's MIC that came with no verdict, or the result of a test for a marker such as ESBL. */
export function measurementIn({ name, text }: CultureLine, { matcher }: Knowledge): Measured | undefined {
  const [testText, value] = [name.replace(/ ?\[.*| (islt )?(mic|susc)\b.*/i, ''), text.join(' ')];
  const isMic =
    isMeasurement(value) && !/dis[ck]|zone|kirby/i.test(name) && matcher.named(testText)?.drugClass === 'antimicrobial';
  const isMarker = (isPositive(value) || isNegative(value)) && isMarkerTest(testText);
  return isMic || isMarker ? { testText, value: value.slice(0, 100) } : undefined;
}
