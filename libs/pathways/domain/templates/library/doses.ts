import { doseLineOf, type DoseLine } from '#pathways/contract';

export interface Dose {
  readonly line: DoseLine;
  readonly sources: readonly string[];
  readonly note?: string;
  /** By the starter formulary. */
  readonly isRestricted: boolean;
}

export const WHO = 'WHO AWaRe 2022';
export const NICE = 'NICE and PHE summary 2022';
export const NG250 = 'NICE NG250';
export const POCKET_BOOK = 'WHO pocket book 2013';
export const ASHP = 'ASHP/IDSA 2020, second-hand';
export const OZ = 'OzEMedicine (the cap)';
const UCSF = 'UCSF, second-hand';
const UW = 'UW Medicine, second-hand';
const LABEL = 'US label, second-hand';

const RESTRICTED =
  /^(azithro|clarithro|clinda|vanco|genta|cipro|levo|ceftri|cefotax|piperacillin|meropenem|chloramph|micafungin)/;

type Hours = 4 | 6 | 8 | 12 | 24 | 48 | 'stat';
type Band = [underMlMin: number, dose: number, hours: Hours];
type More = Partial<DoseLine> & { kidneys?: Band[]; note?: string };

const every = (hours: Hours) => (hours === 'stat' ? hours : (`${hours}-hourly` as const));

/** In milligrams, unless `more` gives a unit. */
export function dose(
  drug: string,
  amount: number,
  route: 'IV' | 'PO' | 'IM',
  hours: Hours,
  sources: string[],
  more: More = {},
): Dose {
  const { kidneys, note, ...rest } = more;
  const forKidneys = kidneys?.map(([underMlMin, lower, often]) => ({
    underMlMin,
    dose: lower,
    frequency: every(often),
  }));
  const line = doseLineOf(drug, {
    dose: amount,
    route,
    frequency: every(hours),
    ...rest,
    ...(forKidneys && { forKidneys }),
    ...(route === 'IV' && kidneys?.some(([, lower]) => lower < amount) && { isFirstDoseFull: true }),
  });
  return { line, sources, note, isRestricted: RESTRICTED.test(drug) };
}

const GRAMS = { unit: 'g' } as const;
const NOT_IN_PREGNANCY = (drug: string) => `Do not give ${drug} in pregnancy.`;
const ONLY_TO_SAVE_LIFE = (drug: string) =>
  `In pregnancy, ring infectious diseases now for another drug than ${drug}. In sepsis, do not delay its first dose for that.`;

// prettier-ignore
export const ADULT = {
  amoxicillin: dose('amoxicillin', 500, 'PO', 8, [NG250, UCSF], { kidneys: [[30, 500, 12], [10, 500, 24]] }),
  ampicillin: dose('ampicillin', 1, 'IV', 6, [UW], { ...GRAMS, kidneys: [[30, 1, 8], [10, 1, 12]] }),
  ampicillinForListeria: dose('ampicillin', 2, 'IV', 4, [WHO, UW], { ...GRAMS, kidneys: [[50, 2, 6], [10, 2, 12]] }),
  coAmoxiclav: dose('amoxicillin-clavulanate', 500, 'PO', 8, [NICE, UCSF], {
    kidneys: [[30, 500, 12], [10, 500, 24]], note: 'The dose of amoxicillin-clavulanate is its amoxicillin: one 500+125 tablet.' }),
  coAmoxiclavIv: dose('amoxicillin-clavulanate', 1.2, 'IV', 8, [WHO], { ...GRAMS, minClearance: 30 }),
  penicillinV: dose('phenoxymethylpenicillin', 500, 'PO', 6, [NICE]),
  flucloxacillin: dose('flucloxacillin', 500, 'PO', 6, [NICE], { minClearance: 10 }),
  flucloxacillinIv: dose('flucloxacillin', 2, 'IV', 6, [`${WHO} (as for cloxacillin)`], { ...GRAMS, kidneys: [[10, 2, 'stat']] }),
  piperacillin: dose('piperacillin-tazobactam', 4.5, 'IV', 6, [WHO, LABEL], { ...GRAMS, kidneys: [[40, 3.375, 6], [20, 2.25, 6], [10, 2.25, 8]] }),
  cefalexin: dose('cefalexin', 500, 'PO', 8, [NICE, LABEL], { kidneys: [[60, 500, 12], [30, 250, 8], [15, 250, 24]], minClearance: 5 }),
  cefazolin: dose('cefazolin', 2, 'IV', 8, [WHO, UCSF], { ...GRAMS, kidneys: [[30, 2, 12], [10, 1, 24]] }),
  cefazolinOnce: dose('cefazolin', 2, 'IV', 'stat', [WHO], GRAMS),
  ceftriaxone: dose('ceftriaxone', 2, 'IV', 24, [WHO], GRAMS),
  ceftriaxoneForUrine: dose('ceftriaxone', 1, 'IV', 24, [WHO], GRAMS),
  ceftriaxoneForMeningitis: dose('ceftriaxone', 2, 'IV', 12, [WHO], GRAMS),
  ceftriaxoneOnce: dose('ceftriaxone', 1, 'IM', 'stat', [NICE], GRAMS),
  meropenem: dose('meropenem', 1000, 'IV', 8, [WHO, UCSF], { kidneys: [[50, 1000, 12], [26, 500, 12], [10, 500, 24]] }),
  meropenemForMeningitis: dose('meropenem', 2, 'IV', 8, [UCSF], { ...GRAMS, kidneys: [[50, 2, 12], [26, 1, 12], [10, 1, 24]] }),
  clarithromycin: dose('clarithromycin', 500, 'PO', 12, [NICE, LABEL], { kidneys: [[30, 250, 12]] }),
  clarithromycinIv: dose('clarithromycin', 500, 'IV', 12, [WHO, LABEL], { kidneys: [[30, 250, 12]] }),
  erythromycin: dose('erythromycin', 500, 'PO', 6, [NG250]),
  doxycycline: dose('doxycycline', 100, 'PO', 12, [WHO], { note: NOT_IN_PREGNANCY('doxycycline') }),
  clindamycin: dose('clindamycin', 600, 'IV', 8, [WHO]),
  clindamycinForToxin: dose('clindamycin', 900, 'IV', 8, [WHO]),
  ciprofloxacin: dose('ciprofloxacin', 500, 'PO', 12, [WHO, UCSF], { kidneys: [[30, 500, 24]], note: NOT_IN_PREGNANCY('ciprofloxacin') }),
  ciprofloxacinIv: dose('ciprofloxacin', 400, 'IV', 12, [UCSF], { kidneys: [[30, 400, 24]], note: ONLY_TO_SAVE_LIFE('ciprofloxacin') }),
  levofloxacinIv: dose('levofloxacin', 750, 'IV', 24, [UCSF], {
    kidneys: [[50, 750, 48], [20, 500, 48]], note: ONLY_TO_SAVE_LIFE('levofloxacin') }),
  moxifloxacin: { ...dose('moxifloxacin', 400, 'PO', 24, [NICE], { note: NOT_IN_PREGNANCY('moxifloxacin') }), isRestricted: true },
  metronidazole: dose('metronidazole', 400, 'PO', 8, [NICE]),
  metronidazoleTwiceDaily: dose('metronidazole', 400, 'PO', 12, [NICE]),
  metronidazoleIv: dose('metronidazole', 500, 'IV', 8, [WHO]),
  metronidazoleOnce: dose('metronidazole', 500, 'IV', 'stat', [WHO]),
  nitrofurantoin: dose('nitrofurantoin', 50, 'PO', 6, [NICE], { minClearance: 45 }),
  chloramphenicol: dose('chloramphenicol', 1, 'IV', 6, [WHO], GRAMS),
  gentamicinOnce: dose('gentamicin', 5, 'IV', 'stat', [WHO, OZ], {
    perKgOf: 'ideal', maxDose: 480, minClearance: 30, note: 'Check the gentamicin precautions. For any further dose, use Aminoglycoside dosing.' }),
  vancomycin: dose('vancomycin', 15, 'IV', 12, [WHO, NG250, ASHP], {
    perKgOf: 'actual', maxDose: 2000, kidneys: [[60, 20, 'stat']],
    note: 'Infuse vancomycin no faster than 10 mg a minute. For a load, later doses and levels, use the vancomycin calculators.' }),
  vancomycinOnce: dose('vancomycin', 15, 'IV', 'stat', [WHO, NG250], {
    perKgOf: 'actual', maxDose: 2000, note: 'Infuse vancomycin no faster than 10 mg a minute, so start it early.' }),
  vancomycinByMouth: dose('vancomycin', 125, 'PO', 6, [WHO, NICE]),
  vancomycinByMouthHigh: dose('vancomycin', 500, 'PO', 6, [WHO]),
  micafungin: dose('micafungin', 100, 'IV', 24, [UW]),
};
