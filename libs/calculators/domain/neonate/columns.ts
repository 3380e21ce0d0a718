import { neonateEntry, type NeonateEntry } from '#calculators/contract';
import { keysOf } from '#kernel';
import { TableReader, choiceCell, numberCell, optional, refuseFile, required, textCell } from '#kernel/tables';
import { writeCsv, type Sheet, type Values } from '#kernel/tables';
import { MAX_NEONATE_LINES, faultsInEntry } from './dose-table.js';

const figure = (header: string) => optional(numberCell(0, 1e6), header);
const words = (header: string) => optional(textCell(400), header);

const COLUMNS = {
  drugID: required(textCell(60), 'drugID'),
  category: required(
    choiceCell({
      intubation: [],
      bolus: ['resuscitation'],
      anticonvulsant: ['anticonvulsants'],
      antimicrobial: ['antimicrobials'],
    }),
    'category',
  ),
  drugName: required(textCell(100), 'drugName', 'drug'),
  doseDescription: words('doseDescription'),
  route: required(textCell(60), 'route'),
  interval: words('interval'),
  doseUnit: required(
    choiceCell({
      mg: [],
      microgram: ['mcg', 'micrograms', 'µg', 'μg', 'ug'],
      g: [],
      mL: [],
      mmol: [],
      units: ['iu', 'unit'],
    }),
    'doseUnit',
  ),
  lowerDoseOption: figure('lowerDoseOption'),
  upperDoseOption: figure('upperDoseOption'),
  perWhat: optional(choiceCell({ kg: ['per kg'], dose: ['per dose'] }), 'perWhat'),
  maxDose: figure('maxDose'),
  concentration: figure('concentration'),
  mLMultiplierLow: figure('mLMultiplierLow'),
  mLMultiplierHigh: figure('mLMultiplierHigh'),
  prepInstructions: words('prepInstructions'),
  lowEndCutoff: figure('lowEndCutoff'),
  highEndCutoff: figure('highEndCutoff'),
  gestationFromWeeks: figure('gestationFromWeeks'),
  gestationToWeeks: figure('gestationToWeeks'),
  ageFromDays: figure('ageFromDays'),
  ageToDays: figure('ageToDays'),
  source: words('source'),
};

/** A file may give the volume as mL a kg, as a concentration, or as both, which must then agree. */
function entryFrom({
  mLMultiplierLow: lowMl,
  mLMultiplierHigh: highMl,
  ...row
}: Values<typeof COLUMNS>): NeonateEntry | string {
  const { lowerDoseOption: lower, upperDoseOption: upper } = row;
  const concentration = row.concentration ?? (lower && lowMl ? Number((lower / lowMl).toPrecision(6)) : null);
  const agrees = (dose: number | null, ml: number | null) =>
    !ml || (dose && concentration && Math.abs(dose / concentration / ml - 1) < 0.02);
  if (!agrees(lower, lowMl) || !agrees(upper ?? lower, highMl))
    return 'The doses, concentration and mL multipliers do not agree';

  const given = Object.entries({ ...row, concentration }).filter(([, value]) => value !== null);
  const { data, error } = neonateEntry.safeParse(Object.fromEntries(given));
  if (!data) return error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join('; ');
  const [fault] = faultsInEntry(data);
  return fault ? `${fault.field}: ${fault.message}` : data;
}

/** Every line of the file, or a refusal that names the first bad rows. */
export async function readNeonateDoses(sheet: Sheet): Promise<NeonateEntry[]> {
  const entries = new Map<string, NeonateEntry>();
  const faults: string[] = [];
  for await (const { row, values, rejection } of new TableReader(COLUMNS, { timeZone: 'UTC' }, MAX_NEONATE_LINES).read(
    sheet,
  )) {
    const entry = rejection ? [rejection.column, rejection.reason].filter(Boolean).join(': ') : entryFrom(values);
    if (typeof entry === 'string') faults.push(`Row ${row}, ${entry}.`);
    else if (entries.has(entry.drugID)) faults.push(`Row ${row}, drugID: An earlier row has this one.`);
    else entries.set(entry.drugID, entry);
  }
  if (faults.length > 0) throw refuseFile('BAD_ROWS', faults.slice(0, 10).join(' '));
  if (entries.size === 0) throw refuseFile('NO_ROWS', 'The file has a header but no rows under it.');
  return [...entries.values()];
}

export function writeNeonateDoses(entries: readonly NeonateEntry[]): string {
  const fields = keysOf(neonateEntry.shape);
  return writeCsv([fields, ...entries.map((entry) => fields.map((field) => entry[field]))]);
}
