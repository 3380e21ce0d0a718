import { naturally } from '#kernel';
import type { ListScope } from '#platform/live';
import { breather } from '#platform/time';
import type { ListPart, ListRow, ProgrammeClass, WardList } from '#stewardship/contract';
import { listRowOf } from '#stewardship/domain';
import { readProgrammes, type Wanted } from './casebooks.js';

export interface Placed {
  readonly part: ListPart;
  readonly row: ListRow;
}

/** Each programme's rows, without the patients who are on none of its lists. A merged record's id gives its survivor's. */
export async function placeRows(wanted: Wanted) {
  const { programmeOf, policy, survivorOf } = await readProgrammes(wanted);
  const breathe = breather();
  const placed = new Map<ProgrammeClass, Placed[]>();
  for (const drugClass of wanted.drugClasses) {
    const { books, viewpoint } = programmeOf(drugClass);
    const rows: Placed[] = [];
    for (const book of books) {
      const { part, row } = listRowOf(book, viewpoint);
      if (part) rows.push({ part, row });
      await breathe();
    }
    placed.set(drugClass, rows);
  }
  return { placed, policy, survivorOf };
}

export function asList(placed: Iterable<Placed>, wanted: ListPart) {
  const all = [...placed].flatMap(({ part, row }) => (part === wanted ? [row] : []));
  all.sort((a, b) => b.rank - a.rank || naturally(a.ward, b.ward) || naturally(a.patientNumber, b.patientNumber));
  return { rows: all.filter((row) => !row.isUntreated), untreated: all.filter((row) => row.isUntreated) };
}

/** A list as a function of the read models and the time. With `reads.asOf(ordinal)` and that instant, a past list. */
export async function readWardList({ drugClass, part }: WardList, { reads, now }: ListScope) {
  const { placed } = await placeRows({ reads, now, drugClasses: [drugClass] });
  return asList(placed.get(drugClass) ?? [], part);
}
