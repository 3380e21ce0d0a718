/** As it is safe to read: a leading zero, no trailing zero, and commas in thousands. */
export const formatNumber = (value: number, maxDecimals = 0) =>
  (value === 0 ? 0 : value).toLocaleString('en-AU', { maximumFractionDigits: maxDecimals });

/** To the nearest multiple of `step`, without the dust that floating point leaves. */
export const roundTo = (value: number, step: number) => Number((Math.round(value / step) * step).toPrecision(12));

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
