import type { Person } from '#kernel';

/** Those whose whole name follows an @. Where one name is the start of another that fits, only the longer is meant. */
export function mentionedIn<Some extends Person>(text: string, people: readonly Some[]): Some[] {
  const meant = new Set<string>();
  for (const { index } of text.matchAll(/(?<![\p{L}\p{N}])@/gu)) {
    const rest = text.slice(index + 1).toLowerCase();
    const [longest] = people
      .map(({ name }) => name.toLowerCase())
      .filter((name) => rest.startsWith(name) && !/^-?[\p{L}\p{N}]/u.test(rest.slice(name.length)))
      .sort((a, b) => b.length - a.length);
    if (longest) meant.add(longest);
  }
  return people.filter(({ name }) => meant.has(name.toLowerCase()));
}
