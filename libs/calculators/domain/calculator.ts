import type { z } from 'zod';
import type { CalculatorResult, RewsChart } from '#calculators/contract';
import { Refusal, formatNumber } from '#kernel';
import { schemaOf, type Fields, type ShapeOf } from './fields.js';
import { unlikely } from './patient-fields.js';

/** Clinical content that a health service reads before it trusts. */
export interface Content {
  /** In its address, so it can never change. */
  readonly name: string;
  readonly title: string;
  readonly group: 'Kidneys' | 'Body size' | 'Scores' | 'Doses' | 'Tables';
  readonly source: string;
  /** The drugs that it doses, which are checked against a chosen patient. */
  readonly drugs?: readonly string[];
  /** Set on whatever advises treatment, which is a draft until it is signed off. Raise it when the advice changes. */
  readonly revision?: number;
}

/** What a health service has entered for its calculators. */
export interface LocalValues {
  readonly rewsChart: RewsChart | null;
}

/** One definition gives a calculator its page, its API call and its checks. */
export interface Calculator<F extends Fields = Fields> extends Content {
  readonly formula: string;
  readonly fields: F;
  readonly input: z.ZodObject<ShapeOf<F>>;
  /** Takes input that `input` has passed. Throws a `Refusal` for values that do not go together. */
  run(input: z.output<z.ZodObject<ShapeOf<F>>>, local?: LocalValues): CalculatorResult;
}

export interface Computed {
  readonly value: number;
  readonly unit: string;
  /** Left out, it is the value to `decimals` places with its unit. */
  readonly shown?: string;
  readonly decimals?: number;
  readonly band?: string;
  readonly details?: Record<string, string | false | null | undefined>;
  readonly warnings?: (string | false | null | undefined)[];
  /** Further results, unrounded, for programs. */
  readonly figures?: Record<string, number | null>;
}

export function calculator<F extends Fields>(
  definition: Content & {
    formula: string;
    fields: F;
    compute: (input: z.output<z.ZodObject<ShapeOf<F>>>, local: LocalValues) => Computed;
  },
): Calculator<F> {
  const { compute, ...described } = definition;
  return {
    ...described,
    input: schemaOf(definition.fields),
    run(input, local = { rewsChart: null }) {
      const { value, unit, shown, decimals, band, details = {}, warnings = [], figures = {} } = compute(input, local);
      if (!(Number.isFinite(value) && value >= 0)) throw new RangeError(`${definition.name} gave ${value}.`);
      return {
        value,
        unit,
        figures,
        shown: shown ?? `${formatNumber(value, decimals)} ${unit.replace('m2', 'm²')}`,
        band: band ?? null,
        details: Object.entries(details).flatMap(([label, text]) => (text ? [{ label, text }] : [])),
        warnings: [...unlikely(input), ...warnings.flatMap((warning) => (warning ? [warning] : []))],
      };
    },
  };
}

export const cannotCalculate = (field: string, message: string) =>
  new Refusal('INVALID_INPUT', `${field}: ${message}`, 400, [{ field, message }]);

/** The label of the last band that `value` has reached. Bands are in rising order, each with its lowest value. */
export const bandOf = (value: number, bands: readonly (readonly [from: number, label: string])[]) =>
  bands.findLast(([from]) => value >= from)?.[1];

export const kg = (weightKg: number) => `${formatNumber(weightKg, 1)} kg`;
export const mg = (doseMg: number) => `${formatNumber(doseMg, doseMg < 10 ? 1 : 0)} mg`;
