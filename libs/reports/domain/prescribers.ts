import { groupBy } from '#kernel';
import type { Sources } from './sources.js';

/** `Dr Jo Smith`, `SMITH, Jo` and `jo smith` are one prescriber. */
export const prescriberKey = (name: string) =>
  (name.toLowerCase().match(/[\p{L}\p{N}'-]+/gu) ?? [name])
    .filter((word) => !/^(dr|doctor|prof|professor|mr|mrs|ms|miss)$/.test(word))
    .sort()
    .join(' ');

export interface Prescriber {
  /** The first of `spellings`. */
  readonly name: string;
  readonly spellings: readonly string[];
  readonly userId: string | null;
}

/** Everyone whom an order has named. With `isJoined`, the names that are linked to one account are one prescriber. */
export async function prescribersIn(sources: Sources, isJoined = true): Promise<Prescriber[]> {
  const [names, { links }] = await Promise.all([sources.prescriberNames(), sources.settings()]);
  const accounts = new Map(links.map(({ name, userId }) => [prescriberKey(name), userId]));
  const accountOf = (name: string) => accounts.get(prescriberKey(name)) ?? null;
  return [...groupBy(names, (name) => (isJoined && accountOf(name)) || prescriberKey(name)).values()].map(
    (spellings) => {
      const [name = ''] = spellings;
      return { name, spellings, userId: accountOf(name) };
    },
  );
}

export const readerIn = async (sources: Sources) =>
  (await prescribersIn(sources)).find(({ userId }) => userId === sources.readerId);
