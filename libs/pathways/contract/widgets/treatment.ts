import { z } from 'zod';
import { anyText, formatNumber, keysOf, plural } from '#kernel';
import { numberFrom, wholeFrom, widgetKind } from '../widget-kind.js';

export const DOSE_ROUTES = { PO: 'orally', IV: 'IV', IM: 'IM', SC: 'subcut', TOP: 'topically', PR: 'rectally' };

/** Each as it is stored, and as it is safe to read. */
export const DOSE_UNITS = {
  mg: 'mg',
  g: 'g',
  mL: 'mL',
  mcg: 'microgram',
  IU: 'units',
  'vial(s)': 'vial(s)',
  'tablet(s)': 'tablet(s)',
};

export const DOSE_FREQUENCIES = [
  '4-hourly',
  '6-hourly',
  '8-hourly',
  '12-hourly',
  '24-hourly',
  '48-hourly',
  '72-hourly',
  'stat',
  'weekly',
  'twice weekly',
  'three times weekly',
  'post haemodialysis',
] as const;

export const DOSING_WEIGHTS = { actual: 'actual weight', ideal: 'the lower of ideal and actual weight' };

/** 13 hues, each in the shades 500, 800 and 300. */
export const DOSE_OPTIONS = 39;

export const MAX_KIDNEY_BANDS = 4;

const amount = numberFrom(0.001, 10_000_000).multipleOf(0.001, 'Use at most three decimal places').nullable();

export const doseLine = z.object({
  drug: anyText(100),
  /** Null where there is no source for one. */
  dose: amount,
  unit: z.enum(keysOf(DOSE_UNITS)),
  /** Set when `dose` is for each kilogram. */
  perKgOf: z.enum(keysOf(DOSING_WEIGHTS)).nullable(),
  /** The cap on one dose, in `unit`. */
  maxDose: amount,
  route: z.enum(keysOf(DOSE_ROUTES)),
  frequency: z.enum(DOSE_FREQUENCIES),
  durationDays: wholeFrom(1, 14).nullable(),
  /** Below this clearance in mL/min, or eGFR in a child, the dose is withheld. */
  minClearance: wholeFrom(1, 150).nullable(),
  /** The dose under a clearance, in the line's own unit and by weight if that is. The lowest band that applies holds. */
  forKidneys: z
    .array(z.object({ underMlMin: wholeFrom(1, 150), dose: amount.unwrap(), frequency: z.enum(DOSE_FREQUENCIES) }))
    .max(MAX_KIDNEY_BANDS)
    .optional(),
  /** A band lowers only the doses after the first. */
  isFirstDoseFull: z.boolean().optional(),
});
export type DoseLine = z.infer<typeof doseLine>;

export const doseLineOf = (drug = '', given: Partial<DoseLine> = {}): DoseLine => ({
  drug,
  dose: null,
  unit: 'mg',
  perKgOf: null,
  maxDose: null,
  route: 'IV',
  frequency: '24-hourly',
  durationDays: null,
  minClearance: null,
  ...given,
});

export const formatAmount = (value: number, unit: DoseLine['unit']) =>
  `${formatNumber(value, 6)} ${DOSE_UNITS[unit].replace('(s)', value === 1 ? '' : 's')}`;

/** `50 mg/kg (at most 2,000 mg)` */
export function formatDoseRule({ dose, unit, perKgOf, maxDose }: DoseLine): string | null {
  if (dose === null) return null;
  if (!perKgOf) return formatAmount(dose, unit);
  return `${formatAmount(dose, unit)}/kg${maxDose === null ? '' : ` (at most ${formatAmount(maxDose, unit)})`}`;
}

export const formatSchedule = ({ route, frequency, durationDays }: DoseLine) =>
  `${DOSE_ROUTES[route]} ${frequency}${durationDays ? ` for ${plural(durationDays, 'day')}` : ''}`;

/** "8-hourly" split over two lines reads as "hourly". */
export const unbroken = (words: string) => words.replaceAll('-hourly', '\u2011hourly');

export const treatmentKind = widgetKind(
  'Treatment',
  {
    treatmentSettings: z.object({
      doseOption: wholeFrom(0, DOSE_OPTIONS - 1),
      /** Given together. An alternative is a widget of its own. */
      lines: z.array(doseLine).max(6),
      source: anyText(500),
    }),
  },
  {
    label: 'Treatment',
    searchTerms: 'dose drug medicine antibiotic prescribe regimen',
    concludes: true,
    blank: () => ({ treatmentSettings: { doseOption: 0, lines: [doseLineOf()], source: '' } }),
    drugs: ({ treatmentSettings }) => treatmentSettings.lines.map(({ drug }) => drug),
    print: ({ treatmentSettings: { lines, source } }) => [
      ...lines.map((line, index) =>
        [
          `${index > 0 ? 'AND ' : ''}${line.drug} ${formatDoseRule(line) ?? '(no dose given)'} ${formatSchedule(line)}`,
          line.perKgOf && `on ${DOSING_WEIGHTS[line.perKgOf]}`,
          ...(line.forKidneys ?? []).map(
            (band) => `under ${band.underMlMin} mL/min ${formatDoseRule({ ...line, ...band })} ${band.frequency}`,
          ),
          line.isFirstDoseFull && 'first dose never reduced',
          line.minClearance && `not below a clearance of ${line.minClearance} mL/min`,
        ]
          .filter(Boolean)
          .join(', '),
      ),
      source && `Source: ${source}`,
    ],
    faults: ({ treatmentSettings: { lines, source } }) => [
      lines.length === 0 && 'It names no drug.',
      lines.some(({ dose, forKidneys }) => dose === null && forKidneys?.length) &&
        'A dose for poor kidneys needs the usual one too.',
      !source && lines.some(({ dose }) => dose !== null) && 'A dose needs its source.',
      ...lines.map(
        ({ drug, dose, perKgOf, maxDose }) =>
          dose !== null &&
          perKgOf !== null &&
          (maxDose ?? 0) < dose &&
          `A dose of ${drug} by weight needs a cap, in the same unit.`,
      ),
    ],
  },
);
