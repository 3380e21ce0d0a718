import type { Baby, ChartLine, NeonateEntry, NeonateLine, NeonateTable } from '#calculators/contract';
import { formatNumber, groupBy, roundTo, unique } from '#kernel';
import { entryOf, isSignedOff } from './dose-table.js';

/** A 1 mL syringe is marked in hundredths, so rounding a smaller volume than this could be out by over 10%. */
const SMALLEST_ML = 0.05;
const measurable = (ml: number) => roundTo(ml, ml < 2 ? 0.01 : ml < 20 ? 0.1 : 0.5);

/** Undefined when the line has a band and the baby's value is not known. */
function isWithin(value: number | null | undefined, from: number | null, to: number | null): boolean | undefined {
  if (from === null && to === null) return true;
  if (value === null || value === undefined) return undefined;
  return Math.floor(value) >= (from ?? 0) && Math.floor(value) <= (to ?? Infinity);
}

const fit = (line: NeonateEntry, { weightKg, gestationWeeks, ageDays }: Baby) => ({
  weight: weightKg >= line.lowEndCutoff && weightKg < line.highEndCutoff,
  gestation: isWithin(gestationWeeks, line.gestationFromWeeks, line.gestationToWeeks),
  age: isWithin(ageDays, line.ageFromDays, line.ageToDays),
});

/** It carries nothing of the line but the drug, so that no draft or other band's dose can be read from it. */
function withheld({ drugID, category, drugName, route, doseUnit }: NeonateEntry, reason: string): ChartLine {
  const blank = { doseDescription: null, interval: null, prepInstructions: null, source: null };
  return {
    entry: entryOf({ drugID, category, drugName, route, doseUnit, ...blank } as NeonateEntry),
    withheld: reason,
    dose: null,
    volumeMl: null,
    mLMultiplierLow: null,
    mLMultiplierHigh: null,
    cautions: [],
  };
}

function dosed(line: NeonateLine, weightKg: number): ChartLine {
  if (line.lowerDoseOption === null) return withheld(line, 'No dose has been entered');
  if (!isSignedOff(line)) return withheld(line, 'A draft, not yet signed off by two people');

  const exact = (option: number) => option * (line.perWhat === 'kg' ? weightKg : 1);
  const capped = (option: number) => Math.min(exact(option), line.maxDose ?? Infinity);
  const upper = line.upperDoseOption ?? line.lowerDoseOption;
  const dose = { low: capped(line.lowerDoseOption), high: capped(upper) };
  const perMl = line.doseUnit === 'mL' ? 1 : line.concentration;
  const ml = perMl ? { low: dose.low / perMl, high: dose.high / perMl } : undefined;
  const cautions = [
    exact(upper) > dose.high && 'Capped at the maximum',
    !ml && 'No concentration has been entered, so there is no volume',
    ml && ml.low < SMALLEST_ML && 'The volume is too small to measure: ask for a further dilution',
    ml && ml.low >= SMALLEST_ML && ml.low < 0.1 && 'Under 0.1 mL: use a 1 mL syringe',
  ];
  return {
    entry: entryOf(line),
    withheld: null,
    dose,
    volumeMl: ml && ml.low >= SMALLEST_ML ? { low: measurable(ml.low), high: measurable(ml.high) } : null,
    mLMultiplierLow: ml ? ml.low / weightKg : null,
    mLMultiplierHigh: ml ? ml.high / weightKg : null,
    cautions: cautions.filter((caution) => typeof caution === 'string'),
  };
}

/** A line for each dose that applies. A drug with none is still listed, with the reason. */
export function neonateChart({ lines }: Pick<NeonateTable, 'lines'>, baby: Baby): ChartLine[] {
  const byDrug = groupBy(lines, ({ category, drugName }) => `${category} ${drugName.toLowerCase()}`);
  return [...byDrug.values()].flatMap((bands) => {
    const possible = bands.filter((line) => !Object.values(fit(line, baby)).includes(false));
    const unknown = possible.flatMap((line) =>
      Object.entries(fit(line, baby)).filter(([, fits]) => fits === undefined),
    );
    const without = (reason: string) => bands.slice(0, 1).map((line) => withheld(line, reason));
    if (unknown.length > 0) return without(`Enter the ${unique(unknown.map(([what]) => what)).join(' and ')}`);
    if (possible.length === 0) return without("The table has no dose for this baby's weight, gestation or age");

    const overlaps = (line: NeonateLine) =>
      possible.some(
        (other) => other !== line && other.route === line.route && other.doseDescription === line.doseDescription,
      );
    if (possible.some(overlaps))
      return without("Two of the table's lines apply to this baby. Ask for it to be corrected");
    return possible.map((line) => dosed(line, baby.weightKg));
  });
}

/** These bounds are our own, set wide to catch slips such as pounds. */
export function unlikelyForBaby({ weightKg, gestationWeeks, ageDays }: Baby): string[] {
  if (!gestationWeeks)
    return weightKg > 5.5 ? [`${weightKg} kg is heavy for a newborn. Check that it is not pounds.`] : [];
  const heaviestKg = 0.9 + 0.24 * (gestationWeeks + (ageDays ?? 0) / 7 - 21);
  return weightKg > heaviestKg
    ? [`${weightKg} kg is heavy for this gestation and age. Check that it is not pounds.`]
    : [];
}

/** Three significant figures, safely written. */
export function formatRange({ low, high }: { low: number; high: number }, unit: string): string {
  const ends = unique([low, high].map((end) => formatNumber(Number(end.toPrecision(3)), 6)));
  return `${ends.join(' to ')} ${unit}`;
}
