import type { CalculatorResult } from '#calculators/contract';
import { formatNumber } from '#kernel';
import type { Calculator } from './calculator.js';
import type { Field, Fields } from './fields.js';

type Values = Record<string, unknown>;

function formatInput(field: Field, value: unknown): string[] {
  if (value === null || value === false) return [];
  switch (field.kind) {
    case 'number':
      return [`${field.label}: ${formatNumber(value as number, 3)} ${field.unit}`.trim()];
    case 'choice':
      return [`${field.label}: ${field.options[value as string]}`];
    case 'flag':
      return [field.label];
    case 'set':
      return (value as string[]).flatMap((option) => field.options[option] ?? []);
    case 'list':
      return (value as Values[]).map((item) => `${field.label} (${formatInputs(field.fields, item).join(', ')})`);
  }
}

const formatInputs = (fields: Fields, input: Values) =>
  Object.entries(fields).flatMap(([name, field]) => formatInput(field, input[name]));

/** A result as text for a medical record, with the inputs that let a reader check it. `input` has been parsed. */
export function formatCalculation({ title, fields }: Calculator, input: Values, result: CalculatorResult): string {
  const { shown, band, details, warnings } = result;
  return [
    `${title}: ${shown}${band ? ` (${band})` : ''}`,
    `From: ${formatInputs(fields, input).join('; ') || 'nothing ticked'}`,
    ...details.map(({ label, text }) => `${label}: ${text.replaceAll('\n', '; ')}`),
    ...warnings.map((warning) => `Caution: ${warning}`),
  ].join('\n  ');
}
