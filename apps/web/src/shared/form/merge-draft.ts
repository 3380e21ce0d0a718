import { dequal } from 'dequal';

export type Fields = Record<string, unknown>;

/** The paths of fields that two people changed differently. Several, if they mean something only together. */
export type Clash = readonly string[];

const isBlank = (value: unknown) => value === undefined || value === null || value === '';

/** Whether a value is made of fields that can be changed apart. Rich text is one value. */
export const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  !('ops' in value) &&
  Object.keys(value).every((name) => /^[\w-]+$/.test(name));

const namesIn = (...all: Fields[]) => [...new Set(all.flatMap((fields) => Object.keys(fields)))];
const under = (path: string, name: string) => (path ? `${path}.${name}` : name);

/** A field that was emptied is the same as one that was never filled in. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  const [left, right] = [a ?? {}, b ?? {}];
  if (hasFields(left) && hasFields(right)) return namesIn(left, right).every((name) => isSame(left[name], right[name]));
  return (isBlank(a) && isBlank(b)) || dequal(a, b);
}

export const valueAt = (fields: unknown, path: string): unknown =>
  path.split('.').reduce((inside, name) => (inside as Fields | null | undefined)?.[name], fields);

export function withValueAt(fields: Fields, path: string, value: unknown): Fields {
  const [name = '', ...rest] = path.split('.');
  return {
    ...fields,
    [name]: rest.length > 0 ? withValueAt({ ...(fields[name] as Fields) }, rest.join('.'), value) : value,
  };
}

/** The paths of the fields that differ. A list is one field. */
export function differences(a: unknown, b: unknown, path = ''): string[] {
  if (isSame(a, b)) return [];
  if (!hasFields(a) || !hasFields(b)) return [path];
  return namesIn(a, b).flatMap((name) => differences(a[name], b[name], under(path, name)));
}

export const lacking = <Item>(list: readonly Item[], other: readonly unknown[]) =>
  list.filter((item) => !other.some((each) => isSame(item, each)));

const placeIn = (list: readonly unknown[], row: unknown) =>
  row === undefined ? -1 : list.findIndex((each) => isSame(row, each));

/** The rows of `side` that stand where `row` of `base` stood. */
function replacementsOf(row: unknown, base: unknown[], side: unknown[]): unknown[] {
  const at = placeIn(base, row);
  const isKept = (each: unknown) => placeIn(side, each) >= 0;
  const [before, after] = [base.slice(0, at).findLast(isKept), base.slice(at).find(isKept)];
  const between = (list: unknown[]) =>
    list.slice(placeIn(list, before) + 1, after === undefined ? undefined : placeIn(list, after));
  const [gone, come] = [between(base), lacking(between(side), base)];
  return gone.length === come.length ? [come[placeIn(gone, row)]] : come;
}

/**
 * Their list with my rows taken out and put in. A row is one value, since a dose must never land on another row's drug.
 * Where both changed one row, it holds mine. If it is not plain which row is which, it is my whole list.
 */
function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): { list: unknown[]; hasClash: boolean } {
  const hasTwins = (list: unknown[]) => list.some((row, at) => placeIn(list, row) < at);
  const [removed, added] = [lacking(base, mine), lacking(mine, base)];
  const isReordered = !isSame(lacking(mine, added), lacking(base, removed));
  if ([base, mine, theirs].some(hasTwins) || isReordered) return { list: mine, hasClash: true };

  let [merged, hasClash] = [[...theirs], false];
  for (const row of lacking(removed, theirs)) {
    const [my, their] = [replacementsOf(row, base, mine), replacementsOf(row, base, theirs)];
    if (isSame(my, their)) continue;
    hasClash = true;
    const at = placeIn(merged, their[0]);
    if (at >= 0) merged.splice(at, 0, ...lacking(my, merged));
    merged = lacking(merged, lacking(their, mine));
  }
  for (const row of lacking(added, merged)) {
    const earlier = mine.slice(0, mine.indexOf(row));
    const own = removed.find((old) => isSame(replacementsOf(old, base, mine), [row]));
    const before = [...earlier, own].findLast((each) => placeIn(merged, each) >= 0);
    merged.splice(placeIn(merged, before) + 1, 0, row);
  }
  return { list: lacking(merged, removed), hasClash };
}

/**
 * What I changed since `base`, laid over what is saved now. Where both changed a field, `values` holds mine and
 * `clashes` names it. Each list of paths in `together` counts as one field.
 */
export function mergeDraft<Values extends object>(
  base: Values,
  mine: Values,
  theirs: Values,
  together: readonly Clash[] = [],
): { values: Values; clashes: Clash[] } {
  const differ = (paths: Clash, a: Values, b: Values) =>
    paths.some((path) => !isSame(valueAt(a, path), valueAt(b, path)));
  const groups = together.filter(
    (paths) => differ(paths, base, mine) && differ(paths, base, theirs) && differ(paths, mine, theirs),
  );
  const clashes = [...groups];

  function merge(was: unknown, my: unknown, their: unknown, path: string): unknown {
    if (groups.some((paths) => paths.includes(path))) return my;
    const inside = was ?? {};
    if (hasFields(inside) && hasFields(my) && hasFields(their)) {
      return Object.fromEntries(
        namesIn(my, their).map((name) => [name, merge(inside[name], my[name], their[name], under(path, name))]),
      );
    }
    if (isSame(was, my)) return their;
    // The server trims what it saves, so my own words may come back a little different.
    if (isSame(was, their) || isSame(typeof my === 'string' ? my.trim() : my, their)) return my;
    const areLists = Array.isArray(was) && Array.isArray(my) && Array.isArray(their);
    const { list = my, hasClash = true } = areLists ? mergeLists(was, my, their) : {};
    if (hasClash) clashes.push([path]);
    return list;
  }
  return { values: merge(base, mine, theirs, '') as Values, clashes };
}
