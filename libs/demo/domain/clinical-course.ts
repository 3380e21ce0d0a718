import { DAY_MS, HOUR_MS, instantAt } from '#kernel';
import type { Interpretation, Isolate, Order, Report, Test } from '#patients/contract';
import { keyOf, resultReport, standardResult } from '#patients/domain';
import type { Dice } from './dice.js';
import { type Stay } from './stays.js';

// Model-written, to make charts and reports look lived in. The resistance rates are not any hospital's.

/** Each antimicrobial with the percentage of isolates that are susceptible. */
type Panel = Record<string, number>;

const COLIFORM: Panel = {
  Ampicillin: 50,
  Cefazolin: 78,
  Ceftriaxone: 88,
  Gentamicin: 93,
  Ciprofloxacin: 85,
  Trimethoprim: 74,
  Meropenem: 100,
};
const PANELS: Record<string, Panel> = {
  'Escherichia coli': COLIFORM,
  'Klebsiella pneumoniae': { ...COLIFORM, Ampicillin: 0 },
  'Staphylococcus aureus': { Flucloxacillin: 80, Clindamycin: 86, Doxycycline: 96, Vancomycin: 100 },
  'Pseudomonas aeruginosa': { 'Piperacillin-tazobactam': 90, Ceftazidime: 91, Ciprofloxacin: 88, Meropenem: 94 },
  'Enterococcus faecium': { Ampicillin: 10, Vancomycin: 60, Teicoplanin: 90, Linezolid: 99 },
  'Candida albicans': { Fluconazole: 97, Voriconazole: 99, Micafungin: 100, Anidulafungin: 100 },
  'Streptococcus pneumoniae': { Benzylpenicillin: 95, Ceftriaxone: 99, Doxycycline: 80 },
};

const URINARY = [
  'Escherichia coli',
  'Escherichia coli',
  'Escherichia coli',
  'Klebsiella pneumoniae',
  'Pseudomonas aeruginosa',
];
const SEPTIC = [
  ...Array<string>(4).fill('Staphylococcus aureus'),
  'Enterococcus faecium',
  'Candida albicans',
  ...Array<string>(6).fill('Escherichia coli'),
];
const SPECIMENS: Partial<Record<string, [specimen: string, percentPositive: number, organisms: string[]]>> = {
  'Community-acquired pneumonia': ['Sputum', 40, ['Streptococcus pneumoniae']],
  Cellulitis: ['Wound swab', 70, ['Staphylococcus aureus']],
  Pyelonephritis: ['Urine', 90, URINARY],
  Cystitis: ['Urine', 80, URINARY],
  'Intra-abdominal infection': ['Blood culture', 35, URINARY],
  'Sepsis, source unknown': ['Blood culture', 60, SEPTIC],
};

const NOT_INFECTIONS = /Pain|fibrillation|embolism|VTE|Asymptomatic/;
const ONLY_BY_SCRIPT: Test[] = ['vancomycin', 'inr', 'respiratoryRate'];

export interface TimedReport {
  /** When the feed would send it. */
  readonly atMs: number;
  readonly report: Report;
}

const timeAt = (ms: number) => ({ at: instantAt(ms), hasTime: true });
const everyOf = (fromMs: number, toMs: number, stepMs: number) =>
  Array.from({ length: Math.max(0, Math.ceil((toMs - fromMs) / stepMs)) }, (_, index) => fromMs + index * stepMs);

/** A stay's results, cultures and antimicrobial doses. One that is `recent` has daily results and observations. */
export function clinicalCourse(stay: Stay, recent: boolean): TimedReport[] {
  const dice = stay.dice(40);
  return [...culture(stay, dice), ...dosesIn(stay), ...results(stay, dice, recent)];
}

function results(stay: Stay, dice: Dice, recent: boolean): TimedReport[] {
  const { admittedMs, leavesMs, illness, review, script } = stay;
  const [baseline, peakCrp] = [
    dice.chance(stay.isOrdinary ? 3 : 15) && !script ? dice.between(130, 260) : dice.between(55, 105),
    dice.between(60, 280),
  ];
  const scripted = (test: Test, atMs: number) => {
    const values = script?.results?.[test];
    return values?.[Math.min(Math.floor((atMs - admittedMs) / DAY_MS), values.length - 1)];
  };
  const result = (test: Test, usual: number, atMs: number) => {
    const value = scripted(test, atMs) ?? usual;
    return {
      atMs,
      report: resultReport(standardResult(test, Number(value.toFixed(value < 45 ? 1 : 0)), timeAt(atMs))),
    };
  };
  const days = everyOf(admittedMs + HOUR_MS, leavesMs, (recent ? 1 : 6) * DAY_MS).flatMap((atMs) => {
    const sickness = illness && !NOT_INFECTIONS.test(illness.indication) ? 0.65 ** ((atMs - admittedMs) / DAY_MS) : 0;
    const about = (value: number) => (value * dice.between(94, 106)) / 100;
    const bloods = [
      result('creatinine', about(baseline * (1 + sickness / 3)), atMs),
      result('wcc', about(7 + 11 * sickness), atMs),
      result('crp', about(4 + peakCrp * sickness), atMs),
    ];
    if (!recent) return bloods;
    return [
      ...bloods,
      result('albumin', about(38 - 8 * sickness), atMs),
      result('platelets', about(260), atMs),
      result('temperature', 36.6 + 2.4 * sickness + dice.between(0, 3) / 10, atMs),
      result('heartRate', about(74 + 38 * sickness), atMs),
      // Half an hour before a 12-hourly dose, so that a level is a trough.
      ...ONLY_BY_SCRIPT.flatMap((test) => (scripted(test, atMs) ? result(test, 0, atMs - HOUR_MS / 2) : [])),
    ];
  });
  const troughMs = admittedMs + 36.5 * HOUR_MS;
  const hasTrough = !script && troughMs < review.atMs && illness?.first.some(([drug]) => drug === 'Vancomycin');
  return hasTrough ? [...days, result('vancomycin', baseline / 8 + dice.between(0, 40) / 10, troughMs)] : days;
}

/** As a laboratory that uses EUCAST would give it. */
function asReported(organism: string, resists: string[]): Isolate {
  const isColiform = URINARY.includes(organism) && organism !== 'Pseudomonas aeruginosa';
  const isEsbl = isColiform && resists.includes('Ceftriaxone');
  const marker = isEsbl
    ? 'ESBL'
    : resists.includes('Flucloxacillin')
      ? 'MRSA'
      : resists.includes('Vancomycin') && 'VRE';
  const resistant = [
    ...resists,
    ...(isEsbl ? ['Ampicillin', 'Cefazolin'] : []),
    ...(resists.includes('Ampicillin') && resists.includes('Cefazolin') ? ['Piperacillin-tazobactam'] : []),
  ];
  const drugs = [...Object.keys(PANELS[organism] ?? {}), ...(isColiform ? ['Piperacillin-tazobactam'] : [])];
  const resultFor = (drug: string): Interpretation =>
    resistant.includes(drug) ? 'R' : organism === 'Pseudomonas aeruginosa' && drug !== 'Meropenem' ? 'I' : 'S';
  return {
    organismText: marker ? `${organism} (${marker})` : organism,
    susceptibilities: drugs.map((drug) => ({ antimicrobialText: drug, interpretation: resultFor(drug), mic: null })),
  };
}

function growth(
  { illness, script, isOrdinary }: Stay,
  dice: Dice,
): { specimen: string; isolates: Isolate[] } | undefined {
  if (script) {
    const [specimen, organism = '', ...resists] = script.culture ?? [];
    return specimen ? { specimen, isolates: [asReported(organism, resists)] } : undefined;
  }
  const [specimen, percent = 0, organisms = []] = SPECIMENS[illness?.indication ?? ''] ?? [];
  if (!specimen) return undefined;
  if (isOrdinary) {
    const isPositive = specimen !== 'Blood culture' && dice.chance(percent / 2);
    return { specimen, isolates: isPositive ? organisms.slice(0, 1).map((organism) => asReported(organism, [])) : [] };
  }
  const isolate = (organism: string) =>
    asReported(
      organism,
      Object.entries(PANELS[organism] ?? {}).flatMap(([drug, susceptible]) => (dice.chance(susceptible) ? [] : drug)),
    );
  return { specimen, isolates: dice.chance(percent) ? [isolate(dice.pick(organisms))] : [] };
}

function culture(stay: Stay, dice: Dice): TimedReport[] {
  const [{ admittedMs, entry }, grown] = [stay, growth(stay, dice)];
  if (!grown) return [];
  const { site, ward } = entry.placement;
  const value = { ...grown, collected: timeAt(admittedMs + HOUR_MS / 2), site, ward, isFinal: true };
  return [{ atMs: admittedMs + 40 * HOUR_MS, report: { type: 'CultureReported', key: keyOf(admittedMs), value } }];
}

export function dosesIn({ entry, review, admittedMs, leavesMs, script }: Stay): TimedReport[] {
  const isMissed = (drug: string, atMs: number) =>
    script?.missed && drug === script.drugs[0]?.[0] && Math.abs(atMs - admittedMs - 91 * HOUR_MS) <= 7 * HOUR_MS;
  const given = (orders: Order[], untilMs: number) =>
    orders.flatMap(({ orderKey, drugText, dose, unit, route, frequency, start, stop, indication }) => {
      if (!indication || !start) return [];
      const hours = parseInt(frequency ?? '') || (frequency === 'daily' ? 24 : 12);
      const endMs = Math.min(untilMs, stop ? Date.parse(stop.at) : Infinity);
      return everyOf(Date.parse(start.at) + HOUR_MS, endMs, hours * HOUR_MS).map((atMs): TimedReport => {
        const value = {
          drugText,
          dose,
          unit,
          route,
          given: timeAt(atMs),
          infusionMinutes: null,
          ...(isMissed(drugText, atMs) && { notGiven: script?.missed }),
        };
        return { atMs, report: { type: 'AdministrationReported', key: `${orderKey} ${atMs}`, value } };
      });
    });
  return [...given(entry.orders, review.atMs), ...given(review.entry.orders, leavesMs)];
}
