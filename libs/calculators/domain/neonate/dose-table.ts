import { dequal } from 'dequal';
import { neonateTableEvents, storedNeonateEntry } from '#calculators/contract';
import type { NeonateEntry, NeonateLine, NeonateTable, NeonateTableEvent } from '#calculators/contract';
import { Refusal, invalidInput, notFound, stream, type FieldProblem, type Person } from '#kernel';

export const SIGN_OFFS_NEEDED = 2;
export const MAX_NEONATE_LINES = 500;
export const NO_NEONATE_TABLE: NeonateTable = { version: 0, changedAt: null, lines: [] };

/** A health service has one. */
export const neonateTableStream = stream({
  kind: 'neonate-table',
  noun: 'neonatal dose table',
  events: neonateTableEvents,
  beginsWith: 'NeonateTableBegun',
  begin: ({ version, recordedAt }): NeonateTable => ({ version, changedAt: recordedAt, lines: [] }),
  evolve({ lines }, { type, data, version, actor: by, recordedAt: at }): NeonateTable {
    const replacing = (change: (line: NeonateLine) => NeonateLine[]) => ({
      version,
      changedAt: at,
      lines: lines.flatMap((line) => (line.drugID === data.drugID ? change(line) : [line])),
    });
    if (type === 'NeonateDoseRemoved') return replacing(() => []);
    if (type === 'NeonateDoseSignedOff')
      return replacing((line) => [{ ...line, signOffs: [...line.signOffs, { by, at }] }]);
    const entered = { ...data, revision: version, signOffs: [] };
    const isNew = !lines.some(({ drugID }) => drugID === data.drugID);
    return isNew ? { version, changedAt: at, lines: [...lines, entered] } : replacing(() => [entered]);
  },
  describe({ type, data }) {
    if (type === 'NeonateTableBegun') return 'began the neonatal dose table';
    const did = { NeonateDoseEntered: 'entered', NeonateDoseSignedOff: 'signed off', NeonateDoseRemoved: 'removed' };
    return `${did[type]} the neonatal dose ${data.drugID}`;
  },
});

export const isSignedOff = ({ signOffs }: NeonateLine) => signOffs.length >= SIGN_OFFS_NEEDED;
export const entryOf = (line: NeonateEntry): NeonateEntry => storedNeonateEntry.parse(line);
const find = ({ lines }: NeonateTable, drugID: string) => lines.find((line) => line.drugID === drugID);

/** What is wrong between a line's fields. */
export function faultsInEntry(entry: NeonateEntry): FieldProblem[] {
  const { lowerDoseOption: lower, upperDoseOption: upper } = entry;
  const isBackwards = (from: number | null, to: number | null) => from !== null && to !== null && to < from;
  const faults: [field: keyof NeonateEntry, isAtFault: boolean, message: string][] = [
    ['lowerDoseOption', lower === null && upper !== null, 'Enter the lower dose too'],
    ['upperDoseOption', isBackwards(lower, upper), 'This is below the lower dose'],
    ['upperDoseOption', lower !== null && (upper ?? 0) > 10 * lower, 'This is over ten times the lower dose'],
    ['source', lower !== null && !entry.source, 'A dose needs its source'],
    ['interval', lower !== null && !entry.interval, 'Say how often, such as "Single dose"'],
    ['concentration', entry.doseUnit === 'mL' && (entry.concentration ?? 1) !== 1, 'Leave this blank for a dose in mL'],
    ['highEndCutoff', entry.highEndCutoff <= entry.lowEndCutoff, 'This must be above the lowest weight'],
    [
      'gestationToWeeks',
      isBackwards(entry.gestationFromWeeks, entry.gestationToWeeks),
      'This is below where the band starts',
    ],
    ['ageToDays', isBackwards(entry.ageFromDays, entry.ageToDays), 'This is below where the band starts'],
  ];
  return faults.flatMap(([field, isAtFault, message]) => (isAtFault ? [{ field, message }] : []));
}

/** Records only the lines that differ, so that the others keep their sign-offs. */
export function enterDoses(table: NeonateTable, entries: readonly NeonateEntry[]): NeonateTableEvent[] {
  const faults = entries.flatMap(faultsInEntry);
  if (faults.length > 0) throw invalidInput(faults);
  if (table.lines.length + entries.filter(({ drugID }) => !find(table, drugID)).length > MAX_NEONATE_LINES) {
    throw new Refusal('TABLE_FULL', `The table holds at most ${MAX_NEONATE_LINES} lines. Remove some first.`);
  }
  return entries.map(entryOf).flatMap((data) => {
    const held = find(table, data.drugID);
    return held && dequal(entryOf(held), data) ? [] : [{ type: 'NeonateDoseEntered', data }];
  });
}

type Seen = Pick<NeonateLine, 'drugID' | 'revision'>;

function requireUnchanged(table: NeonateTable, { drugID, revision }: Seen): void {
  if ((find(table, drugID)?.revision ?? 0) === revision) return;
  const cause = revision === 0 ? `The table already has a line ${drugID}.` : `Someone changed ${drugID} before you.`;
  throw new Refusal('VERSION_CONFLICT', `${cause} Nothing was saved: look at the line again.`, 409);
}

export function enterDose(table: NeonateTable, entry: NeonateEntry & Seen): NeonateTableEvent[] {
  requireUnchanged(table, entry);
  return enterDoses(table, [entry]);
}

export function signOffDose(table: NeonateTable, seen: Seen, signer: Person): NeonateTableEvent[] {
  const line = find(table, seen.drugID);
  if (!line) throw notFound('line');
  requireUnchanged(table, seen);
  if (line.lowerDoseOption === null)
    throw new Refusal('NO_DOSE', 'This line has no dose to sign off. Enter one first.');
  if (line.signOffs.some(({ by }) => by.id === signer.id)) return [];
  return [{ type: 'NeonateDoseSignedOff', data: { drugID: line.drugID } }];
}

export function removeDose(table: NeonateTable, seen: Seen): NeonateTableEvent[] {
  if (!find(table, seen.drugID)) throw notFound('line');
  requireUnchanged(table, seen);
  return [{ type: 'NeonateDoseRemoved', data: { drugID: seen.drugID } }];
}

export const addMissingDoses = (table: NeonateTable, entries: readonly NeonateEntry[]) =>
  enterDoses(
    table,
    // A line that is still blank takes the dose that the starter has gained.
    entries.filter(({ drugID, lowerDoseOption }) => {
      const known = find(table, drugID);
      return !known || (known.lowerDoseOption === null && lowerDoseOption !== null);
    }),
  );
