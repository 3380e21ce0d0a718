export type Fields = Partial<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? value : {});

/** Postgres indexes short values only. */
const MOST_INDEXED = 500;

export const textIn = (value: unknown) => (typeof value === 'string' && value ? value.slice(0, MOST_INDEXED) : null);

// Every area calls these fields by the same names. A chart's report holds them in its `value`.

export function wardNamedBy(data: unknown): string | null {
  const { ward, value } = fieldsOf(data);
  return textIn(ward ?? fieldsOf(value).ward);
}

/** As it was written. Several drugs are joined as a combination is. */
export function drugNamedBy(data: unknown): string | null {
  const { drug, drugs, value } = fieldsOf(data);
  if (!Array.isArray(drugs)) return textIn(drug ?? fieldsOf(value).drugText);
  return textIn(drugs.flatMap((each: unknown) => textIn(each) ?? textIn(fieldsOf(each).drug) ?? []).join(' + '));
}
