import type { z } from 'zod';
import { neonateEntry, type NeonateEntry } from '#calculators/contract';

// Model-written drafts. Each dose has the source that it names; a drug with no source is listed without one.
type Draft = Partial<z.input<typeof neonateEntry>>;
type Category = NeonateEntry['category'];

const BARRINGTON = 'Barrington 2011';
const CHEO = "Children's Hospital of Eastern Ontario";
const STARSHIP = 'Starship 2007';
const ACCESS = 'AccessPediatrics';
const WEAK = 'An undated hospital chart (a weak source)';

const WHO = 'WHO AWaRe 2022';
const POCKET_BOOK = 'WHO pocket book of hospital care for children, 2013';
const TAIWAN = "Taiwan Adventist Hospital's formulary (a weak source)";

const line = (category: Category, drugName: string, draft: Draft = {}) =>
  neonateEntry.parse({
    drugID: drugName.toLowerCase().replace(/\W+/g, '-').replace(/-$/, ''),
    category,
    drugName,
    route: 'IV',
    doseUnit: 'mg',
    ...draft,
  });

const dose = (doseUnit: Draft['doseUnit'], [lowerDoseOption, upperDoseOption]: number[], source: string): Draft => ({
  doseUnit,
  lowerDoseOption,
  upperDoseOption,
  interval: 'Single dose',
  source: `${source}. The concentration and dilution are unverified.`,
});

const diluted = (concentration: number, take: string, toMl: number): Draft => ({
  concentration,
  prepInstructions: `Dilute ${take} to ${toMl} mL with sodium chloride 0.9%`,
});

const firstDose = (drugName: string, concentration: number) =>
  line('antimicrobial', drugName, {
    ...dose('mg', [50], WEAK),
    interval: 'First dose only: later doses depend on gestation and age',
    concentration,
    prepInstructions: `Make up to ${concentration} mg/mL, as the product information directs`,
  });

type Band = [from: number | null, to: number | null];
const gentamicin = (band: string, weeks: Band, days: Band, mgPerKg: number, hours: number) =>
  line('antimicrobial', 'Gentamicin', {
    ...dose('mg', [mgPerKg], `${CHEO}, antimicrobial guide`),
    ...diluted(2, '2 mL of 10 mg/mL', 10),
    drugID: `gentamicin-${band}`,
    doseDescription: 'Not for kidney impairment or asphyxia',
    interval: `Every ${hours} hours`,
    gestationFromWeeks: weeks[0],
    gestationToWeeks: weeks[1],
    ageFromDays: days[0],
    ageToDays: days[1],
  });

/** No source here gives a dilution, so these have a dose and no volume. */
const regular = (drugName: string, mgPerKg: number, hours: number, source: string, more: Draft = {}) =>
  line('antimicrobial', drugName, { lowerDoseOption: mgPerKg, interval: `Every ${hours} hours`, source, ...more });

const blank = (category: Category, names: string) => names.split(', ').map((name) => line(category, name));

export const STARTER_NEONATE_DOSES: NeonateEntry[] = [
  line('intubation', 'Atropine', {
    ...dose('microgram', [20], BARRINGTON),
    ...diluted(100, '1 mL of 600 microgram/mL', 6),
  }),
  line('intubation', 'Fentanyl', {
    ...dose('microgram', [3, 5], BARRINGTON),
    ...diluted(10, '2 mL of 50 microgram/mL', 10),
  }),
  line('intubation', 'Morphine', { ...dose('microgram', [100], CHEO), ...diluted(500, '1 mL of 5 mg/mL', 10) }),
  line('intubation', 'Suxamethonium', { ...dose('mg', [2], BARRINGTON), ...diluted(10, '2 mL of 50 mg/mL', 10) }),
  line('intubation', 'Rocuronium', { ...dose('mg', [0.5, 1], CHEO), ...diluted(2, '1 mL of 10 mg/mL', 5) }),
  line('intubation', 'Vecuronium', { lowEndCutoff: 0.1 }),
  ...blank('intubation', 'Ketamine, Propofol, Pancuronium'),

  line('bolus', 'Adrenaline 1:10,000', {
    ...dose('microgram', [10, 30], STARSHIP),
    concentration: 100,
    prepInstructions: 'Undiluted 1:10,000',
  }),
  line('bolus', 'Adenosine', { ...dose('microgram', [100], CHEO), ...diluted(300, '1 mL of 3 mg/mL', 10) }),
  line('bolus', 'Naloxone', {
    ...dose('microgram', [100], STARSHIP),
    concentration: 400,
    prepInstructions: 'Undiluted 400 microgram/mL',
  }),
  line('bolus', 'Sodium bicarbonate', {
    ...dose('mmol', [1, 2], STARSHIP),
    concentration: 0.5,
    prepInstructions: 'Dilute 8.4% with an equal volume of water for injections',
  }),
  line('bolus', 'Sodium chloride 0.9%', { ...dose('mL', [10], ACCESS), source: ACCESS }),
  line('bolus', 'Glucose 10%', { ...dose('mL', [2], POCKET_BOOK), source: POCKET_BOOK }),
  line('bolus', 'Caffeine citrate', {
    ...dose('mg', [20], POCKET_BOOK),
    source: POCKET_BOOK,
    doseDescription: 'Load, over 30 minutes',
  }),
  line('bolus', 'Phytomenadione', {
    ...dose('mg', [1], POCKET_BOOK),
    source: POCKET_BOOK,
    route: 'IM',
    perWhat: 'dose',
    gestationFromWeeks: 37,
  }),
  line('bolus', 'Phytomenadione', {
    ...dose('mg', [0.4], POCKET_BOOK),
    source: POCKET_BOOK,
    drugID: 'phytomenadione-preterm',
    route: 'IM',
    maxDose: 1,
    gestationToWeeks: 36,
  }),
  ...blank('bolus', 'Calcium gluconate 10%, Hydrocortisone, Glucagon, Furosemide'),

  line('anticonvulsant', 'Phenobarbital', {
    ...dose('mg', [15, 20], ACCESS),
    ...diluted(20, '1 mL of 200 mg/mL', 10),
    doseDescription: 'Load',
  }),
  line('anticonvulsant', 'Phenytoin', {
    ...dose('mg', [15, 20], ACCESS),
    ...diluted(5, '2 mL of 50 mg/mL', 20),
    doseDescription: 'Load',
  }),
  ...blank('anticonvulsant', 'Levetiracetam, Midazolam, Clonazepam, Lidocaine, Pyridoxine'),

  firstDose('Benzylpenicillin', 60),
  firstDose('Amoxicillin', 100),
  firstDose('Cefotaxime', 100),
  firstDose('Flucloxacillin', 50),
  gentamicin('under-30-early', [null, 29], [0, 14], 5, 48),
  gentamicin('under-30-later', [null, 29], [15, 28], 5, 36),
  gentamicin('30-to-34-early', [30, 34], [0, 10], 5, 36),
  gentamicin('30-to-34-later', [30, 34], [11, 28], 5, 24),
  gentamicin('from-35-early', [35, null], [0, 7], 4, 24),
  gentamicin('from-35-later', [35, null], [8, 28], 5, 24),
  regular('Ampicillin', 50, 12, WHO, { ageFromDays: 0, ageToDays: 6 }),
  regular('Ampicillin', 50, 8, WHO, { drugID: 'ampicillin-later', ageFromDays: 7, ageToDays: 28 }),
  regular('Vancomycin', 15, 12, WHO, {
    doseDescription: 'At term. For a preterm baby, and later doses, use the vancomycin calculators',
    gestationFromWeeks: 37,
  }),
  regular('Metronidazole', 7.5, 12, WHO, { doseDescription: 'After a first dose of 15 mg/kg' }),
  regular('Meropenem', 20, 8, WHO, { doseDescription: 'Not for meningitis', lowEndCutoff: 2 }),
  regular('Meropenem', 20, 12, TAIWAN, {
    drugID: 'meropenem-small-early',
    doseDescription: 'Not for meningitis',
    highEndCutoff: 2,
    ageFromDays: 0,
    ageToDays: 14,
  }),
  regular('Meropenem', 20, 8, TAIWAN, {
    drugID: 'meropenem-small-later',
    doseDescription: 'Not for meningitis',
    highEndCutoff: 2,
    ageFromDays: 15,
    ageToDays: 28,
  }),
  regular('Ceftazidime', 50, 12, TAIWAN, { ageFromDays: 0, ageToDays: 7 }),
  regular('Ceftazidime', 50, 8, TAIWAN, {
    drugID: 'ceftazidime-later',
    lowEndCutoff: 1,
    ageFromDays: 8,
    ageToDays: 28,
  }),
  regular('Piperacillin-tazobactam', 100, 8, WHO, { doseDescription: 'As piperacillin', gestationFromWeeks: 37 }),
  ...blank('antimicrobial', 'Aciclovir, Fluconazole'),
];
