/** By the most decimals shown. Making one costs far more than using it. */
const formats: Intl.NumberFormat[] = [];

/** As it is safe to read: a leading zero, no trailing zero, and commas in thousands. */
export function formatNumber(value: number, maxDecimals = 0): string {
  const format = (formats[maxDecimals] ??= new Intl.NumberFormat('en-AU', { maximumFractionDigits: maxDecimals }));
  return format.format(value === 0 ? 0 : value);
}

/** To the nearest multiple of `step`, without the dust that floating point leaves. */
export const roundTo = (value: number, step: number) => Number((Math.round(value / step) * step).toPrecision(12));

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
