import { batchesOf, groupBy, naturally } from '#kernel';
import { partialBannerOf } from '#patients/server';
import { FEW_IDS, isolatingFaults } from '#platform/database';
import type { ListScope } from '#platform/live';
import { yielder, inParallel } from '#platform/time';
import type { ListPart, ListRow, ProgrammeClass, WardList } from '#stewardship/contract';
import { listRowOf, uncheckedRowOf } from '#stewardship/domain';
import { candidatesFor, policyOf, readProgrammes, type Wanted } from './cases.js';

export interface Placed {
  readonly part: ListPart;
  readonly row: ListRow;
}

/**
 * Each programme's rows by id, without the patients who are on none of its lists. A merged record's id gives its
 * survivor's. Charts are read a few at a time, which keeps both Postgres and the heap free for others. A patient whose
 * row cannot be worked out is in `faults`, and has a row that says so.
 */
export async function placeRows(wanted: Wanted) {
  const [asked, policy] = await Promise.all([
    wanted.patientIds ?? candidatesFor(wanted),
    wanted.policy ?? policyOf(wanted.reads),
  ]);
  const placed = new Map(wanted.drugClasses.map((drugClass) => [drugClass, new Map<string, Placed>()]));
  const merged = new Map<string, string>();
  const yieldIfDue = yielder();

  async function place(patientIds: readonly string[], drugClasses: readonly ProgrammeClass[]) {
    const { programmeOf, survivors } = await readProgrammes({ ...wanted, patientIds, drugClasses, policy });
    for (const [id, survivorId] of survivors) merged.set(id, survivorId);
    for (const drugClass of drugClasses) {
      const { cases, listContext } = programmeOf(drugClass);
      for (const patientCase of cases) {
        const { part, row } = listRowOf(patientCase, listContext);
        if (part) placed.get(drugClass)?.set(row.id, { part, row });
        await yieldIfDue();
      }
    }
  }

  const faults = new Map<string, unknown>();
  // Two at a time, so that Postgres reads some charts while the rules run on others.
  await inParallel(batchesOf(asked, FEW_IDS), 2, async (patientIds) => {
    for (const [id, error] of await isolatingFaults(patientIds, (some) => place(some, wanted.drugClasses)))
      faults.set(id, error);
  });
  const candidates = new Set(faults.size > 0 && wanted.patientIds ? await candidatesFor(wanted) : asked);
  for (const id of faults.keys()) {
    // The fault may lie in one programme's rules alone.
    const failed = await isolatingFaults(wanted.drugClasses, (drugClasses) => place([id], drugClasses));
    const { patient, recordIds } = await partialBannerOf(wanted.reads, id);
    merged.set(id, patient.id);
    if (!recordIds.some((each) => candidates.has(each))) continue;
    for (const drugClass of failed.keys())
      placed.get(drugClass)?.set(patient.id, { part: 'main', row: uncheckedRowOf(patient) });
  }
  return { placed, policy, faults, survivorOf: (id: string) => merged.get(id) ?? id };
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
