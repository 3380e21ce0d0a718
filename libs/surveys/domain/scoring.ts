import { sum } from '#kernel';
import type { Answer, Survey } from '#surveys/contract';

interface Scale {
  readonly label: string;
  readonly items: readonly number[];
  readonly leastAnswered: number;
}

interface Instrument {
  readonly itemCount: number;
  /** With more unanswered items than this, nothing is scored. */
  readonly mostMissing: number;
  readonly scales: Record<string, Scale>;
  optionCount(item: number): number;
  /** The first option is the best one. */
  isReversed(item: number): boolean;
}

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const scale = (label: string, items: number[], leastAnswered = 1): Scale => ({ label, items, leastAnswered });

export const INSTRUMENTS: Record<Survey, Instrument> = {
  // WHO's scoring syntax. Its (mean × 4 − 4) × 6.25 is the mean of the options spread over 0 to 100.
  whoqol: {
    itemCount: 26,
    mostMissing: 5,
    optionCount: () => 5,
    isReversed: (item) => [3, 4, 26].includes(item),
    scales: {
      physical: scale('Physical', [3, 4, 10, ...range(15, 18)], 6),
      psychological: scale('Psychological', [5, 6, 7, 11, 19, 26], 5),
      social: scale('Social', [20, 21, 22], 2),
      environment: scale('Environment', [8, 9, 12, 13, 14, 23, 24, 25], 6),
    },
  },
  // RAND's rules: each scale is the mean of whichever of its items were answered.
  sf36: {
    itemCount: 36,
    mostMissing: 36,
    optionCount(item) {
      if (item >= 3 && item <= 19) return item <= 12 ? 3 : 2;
      return item === 21 || (item >= 23 && item <= 31) ? 6 : 5;
    },
    isReversed: (item) => [1, 2, 20, 21, 22, 23, 26, 27, 30, 34, 36].includes(item),
    scales: {
      physicalFunctioning: scale('Physical functioning', range(3, 12)),
      roleLimitationsPhysicalHealth: scale('Physical role', range(13, 16)),
      pain: scale('Pain', [21, 22]),
      generalHealth: scale('General health', [1, ...range(33, 36)]),
      roleLimitationsEmotionalProblems: scale('Emotional role', range(17, 19)),
      energyFatigue: scale('Energy', [23, 27, 29, 31]),
      emotionalWellbeing: scale('Emotional well-being', [24, 25, 26, 28, 30]),
      socialFunctioning: scale('Social functioning', [20, 32]),
    },
  },
};

export function scoresOf(survey: Survey, answers: readonly Answer[]): Record<string, number | null> {
  const instrument = INSTRUMENTS[survey];
  const isUsable = instrument.itemCount - answers.length <= instrument.mostMissing;
  const valueOf = ({ item, option }: Answer) => {
    const value = ((option - 1) * 100) / (instrument.optionCount(item) - 1);
    return instrument.isReversed(item) ? 100 - value : value;
  };
  return Object.fromEntries(
    Object.entries(instrument.scales).map(([name, { items, leastAnswered }]) => {
      const values = answers.filter(({ item }) => items.includes(item)).map(valueOf);
      return [name, isUsable && values.length >= leastAnswered ? sum(values) / values.length : null];
    }),
  );
}
