import { dequal } from 'dequal';
import { v5 as uuidFrom } from 'uuid';
import type { Source } from '#patients/contract';

/** What one source said of one thing. */
export interface Claim<Value = unknown> {
  readonly value: Value;
  readonly source: Source;
}

/** A thing's key, from whatever tells it apart. Stored keys depend on this recipe. */
export const keyOf = (...parts: (string | number | null | undefined)[]) =>
  uuidFrom(
    parts
      .join('\n')
      .toLowerCase()
      .replace(/\p{Cs}/gu, '\ufffd'),
    uuidFrom.URL,
  );

const rankOf = ({ time, serial = '' }: Pick<Source, 'time' | 'serial'>) => time + serial;

/** `ChartReads` sorts by the same rule. Where neither is later, the later arrival wins. */
export const isLater = (a: Pick<Source, 'time' | 'serial'>, b: Pick<Source, 'time' | 'serial'>) =>
  rankOf(a) > rankOf(b);

/** Claims, the one in force first. Those behind it are kept only while withdrawing an upload could bring them back. */
export function withClaim<Item extends Claim>(claims: readonly Item[] = [], claim: Item): Item[] {
  const ahead = claims.filter(({ source }) => isLater(source, claim.source));
  const all = [...ahead, claim, ...claims.slice(ahead.length)];
  return all.slice(0, all.findIndex(({ source }) => source.importId === null) + 1 || undefined);
}

export const withoutImport = <Item extends Claim>(claims: readonly Item[], importId: string) =>
  claims.filter(({ source }) => source.importId !== importId);

/**
 * Whether a claim is worth recording. A message that repeats the value in force still is: its time must beat an
 * older message that has yet to arrive.
 */
export function isNews(claims: readonly Claim[] = [], { value, source }: Claim): boolean {
  const [top] = claims;
  if (source.serial === undefined) return !(top && isLater(top.source, source)) && !dequal(top?.value ?? null, value);
  return !claims.some((held) => held.source.importId === null && !isLater(source, held.source));
}
