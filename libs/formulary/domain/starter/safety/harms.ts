import type { ReferenceRow } from '#formulary/contract';
import { split } from '../family.js';

// Model-written and unverified, apart from the sources that are named.

type Harm = ReferenceRow<'harms'>;

const harm = (name: string, test: string, drugs: string, limits: Partial<Harm>, action: string): Harm => ({
  name,
  drugs: split(drugs, ','),
  test,
  above: null,
  below: null,
  urgentAt: null,
  fromDay: null,
  dueEveryDays: null,
  action,
  source: null,
  ...limits,
});

const LIVER = `Antimycobacterial, not ethambutol, not cycloserine, Azole, flucloxacillin, dicloxacillin, oxacillin, nafcillin,
  amoxicillin-clavulanate, piperacillin-tazobactam, ceftriaxone, co-trimoxazole, nitrofurantoin, Macrolide, fusidic acid,
  minocycline, tigecycline, Echinocandin, terbinafine, flucytosine, remdesivir, nevirapine, efavirenz, albendazole`;
const MARROW = `linezolid, tedizolid, co-trimoxazole, trimethoprim, sulfadiazine, chloramphenicol, ganciclovir, valganciclovir,
  cidofovir, flucytosine, pyrimethamine, dapsone, zidovudine`;
const MUSCLE = 'Withhold the drug if muscles hurt, or the value goes on rising';
const REVIEW = 'Review the drug, and repeat the test';

// prettier-ignore
export const STARTER_HARMS: Harm[] = [
  harm('High potassium', 'Potassium', 'trimethoprim, pentamidine, Heparins', { above: 5.5, urgentAt: 6 }, 'Review the drug, and record an ECG'),
  harm('High potassium on other drugs', 'Potassium', 'Drugs that retain potassium, Potassium', { above: 5.5, urgentAt: 6.5 }, 'Withhold the drug, and record an ECG'),
  harm('Low potassium on amphotericin or foscarnet', 'Potassium', 'amphotericin B, foscarnet', { below: 3.1, urgentAt: 2.5, dueEveryDays: 3 }, 'Replace it, and check magnesium'),
  harm('Low potassium', 'Potassium', 'fosfomycin, posaconazole, itraconazole, flucloxacillin, nafcillin, piperacillin', { below: 3, urgentAt: 2.5 }, 'Replace it, and check magnesium'),
  harm('Low potassium on a QT-prolonging drug', 'Potassium', 'QT-prolonging antimicrobials, methadone', { below: 3.1, urgentAt: 2.5 }, 'Replace it, and record an ECG'),
  harm('Muscle injury', 'Creatine kinase', 'fusidic acid, raltegravir, Statin', { above: 1000, urgentAt: 2000 }, MUSCLE),
  harm('Muscle injury on daptomycin', 'Creatine kinase', 'daptomycin', { above: 1000, urgentAt: 2000, dueEveryDays: 7 }, MUSCLE),
  harm('Liver injury, by ALT', 'ALT', LIVER, { above: 120, urgentAt: 400, fromDay: 1 }, REVIEW),
  harm('Liver injury, by AST', 'AST', LIVER, { above: 200, urgentAt: 400, fromDay: 1 }, REVIEW),
  harm('Long QT', 'QTc', 'QT-prolonging antimicrobials, QT-prolonging antiarrhythmics, Other QT-prolonging drugs, ondansetron', { above: 499, urgentAt: 500 }, 'Change the drug, and correct potassium and magnesium'),
  harm('Low neutrophils', 'Neutrophils', MARROW, { below: 1, urgentAt: 0.5, fromDay: 1 }, REVIEW),
  harm('Low neutrophils in a long course', 'Neutrophils', 'Beta-lactams, vancomycin, teicoplanin', { below: 1, urgentAt: 0.5, fromDay: 10 }, REVIEW),
  harm('Low platelets on linezolid or ganciclovir', 'Platelets', 'linezolid, ganciclovir', { below: 100, urgentAt: 50, fromDay: 1, dueEveryDays: 7 }, REVIEW),
  harm('Low platelets', 'Platelets', `${MARROW}, not linezolid, not ganciclovir`, { below: 100, urgentAt: 50, fromDay: 1 }, REVIEW),
  harm('Low platelets in a long course', 'Platelets', 'vancomycin, teicoplanin, rifampicin, piperacillin', { below: 75, urgentAt: 30, fromDay: 6 }, REVIEW),
  harm('Low platelets on an antithrombotic', 'Platelets', 'antithrombotic', { below: 50, urgentAt: 49 }, 'Withhold the drug until it has been reviewed'),
  harm('Anaemia', 'Haemoglobin', 'linezolid, dapsone, primaquine, ribavirin, zidovudine, chloramphenicol', { below: 80, urgentAt: 70, fromDay: 1 }, REVIEW),
  harm('Anaemia on an antithrombotic', 'Haemoglobin', 'antithrombotic', { below: 80, urgentAt: 70, fromDay: 1 }, 'Look for bleeding, and review the drug'),
  harm('Too much heparin', 'APTT', 'heparin, argatroban, bivalirudin', { above: 110, urgentAt: 150 }, 'Follow the infusion protocol now'),
  harm('Low glucose', 'Glucose', 'pentamidine, quinine, Fluoroquinolone, co-trimoxazole', { below: 3, urgentAt: 2.5 }, 'Treat it, and review the drug'),
  harm('High lactate', 'Lactate', 'linezolid, zidovudine', { above: 4, fromDay: 7 }, REVIEW),
];

type Range = ReferenceRow<'levels'>;

const range = (drug: string, limits: Partial<Range>): Range => ({
  drug,
  troughUnder: null,
  troughOver: null,
  dividedTroughOver: null,
  infusionOver: null,
  peakOver: null,
  urgentTrough: null,
  source: null,
  ...limits,
});

export const STARTER_LEVELS: Range[] = [
  range('vancomycin', { troughUnder: 10, troughOver: 20, infusionOver: 25, peakOver: 60, urgentTrough: 25 }),
  range('gentamicin', { troughOver: 1, dividedTroughOver: 2, peakOver: 32, urgentTrough: 2 }),
  range('tobramycin', { troughOver: 1, dividedTroughOver: 2, peakOver: 40, urgentTrough: 2 }),
  range('amikacin', { troughOver: 5, dividedTroughOver: 10, peakOver: 80, urgentTrough: 10 }),
  range('teicoplanin', { troughUnder: 10, troughOver: 60, urgentTrough: 80 }),
  range('voriconazole', { troughUnder: 1, troughOver: 5.5, urgentTrough: 7 }),
  range('flucytosine', { troughOver: 50, peakOver: 100, urgentTrough: 70 }),
];
