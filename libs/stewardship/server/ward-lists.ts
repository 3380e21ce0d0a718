import { batchesOf, groupBy, naturally } from '#kernel';
import { FEW_IDS } from '#platform/database';
import type { ListScope } from '#platform/live';
import { yielder, inParallel } from '#platform/time';
import type { ListPart, ListRow, WardList } from '#stewardship/contract';
import { listRowOf } from '#stewardship/domain';
import { candidatesFor, policyOf, readProgrammes, type Wanted } from './cases.js';

export interface Placed {
  readonly part: ListPart;
  readonly row: ListRow;
}

/**
 * Each programme's rows by id, without the patients who are on none of its lists. A merged record's id gives its
 * survivor's. Charts are read a few at a time, which keeps both Postgres and the heap free for others.
 */
export async function placeRows(wanted: Wanted) {
  const [asked, policy] = await Promise.all([
    wanted.patientIds ?? candidatesFor(wanted),
    wanted.policy ?? policyOf(wanted.reads),
  ]);
  const placed = new Map(wanted.drugClasses.map((drugClass) => [drugClass, new Map<string, Placed>()]));
  const merged = new Map<string, string>();
  const yieldIfDue = yielder();
  // Two at a time, so that Postgres reads some charts while the rules run on others.
  await inParallel(batchesOf(asked, FEW_IDS), 2, async (patientIds) => {
    const { programmeOf, survivors } = await readProgrammes({ ...wanted, patientIds, policy });
    for (const [id, survivorId] of survivors) merged.set(id, survivorId);
    for (const [drugClass, rows] of placed) {
      const { cases, listContext } = programmeOf(drugClass);
      for (const patientCase of cases) {
        const { part, row } = listRowOf(patientCase, listContext);
        if (part) rows.set(row.id, { part, row });
        await yieldIfDue();
      }
    }
  });
  return { placed, policy, survivorOf: (id: string) => merged.get(id) ?? id };
}

export function asList(placed: Iterable<Placed>, wanted: ListPart) {
  const all = [...placed].flatMap(({ part, row }) => (part === wanted ? [row] : []));
  all.sort((a, b) => b.rank - a.rank || naturally(a.ward, b.ward) || naturally(a.patientNumber, b.patientNumber));
  return { rows: all.filter((row) => !row.isUntreated), untreated: all.filter((row) => row.isUntreated) };
}

/** A list as a function of the read models and the time. With `reads.asOf(ordinal)` and that instant, a past list. */
export async function readWardList({ drugClass, part }: WardList, { reads, now }: ListScope) {
  const { placed } = await placeRows({ reads, now, drugClasses: [drugClass] });
  return asList(placed.get(drugClass)?.values() ?? [], part);
}

/** Gives a function for a patient's row in each programme, whether or not they are on its lists. */
export async function rowsOf(wanted: Wanted & { readonly patientIds: readonly string[] }) {
  const { programmeOf, survivors } = await readProgrammes(wanted);
  const yieldIfDue = yielder();
  const rows = [];
  for (const drugClass of wanted.drugClasses) {
    const { cases, listContext } = programmeOf(drugClass);
    for (const patientCase of cases) {
      rows.push({ drugClass, row: listRowOf(patientCase, listContext).row });
      await yieldIfDue();
    }
  }
  const byPatient = groupBy(rows, ({ row }) => row.id);
  return (patientId: string) => byPatient.get(survivors.get(patientId) ?? patientId) ?? [];
}
