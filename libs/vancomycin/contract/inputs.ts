import { z } from 'zod';
import { ageYears, amount, creatinineUmolL, heightCm, sex, weightKg } from '#calculators/domain';

export const aminoglycoside = z.enum(['gentamicin', 'amikacin', 'tobramycin']);
export type Aminoglycoside = z.infer<typeof aminoglycoside>;
export const dosedDrug = z.enum(['vancomycin', ...aminoglycoside.options]);
export type DosedDrug = z.infer<typeof dosedDrug>;

export const vancomycinModel = z.enum(['goti2018', 'thomson2009', 'buelga2005', 'colin2019', 'le2013', 'frymoyer2014']);
export type VancomycinModel = z.infer<typeof vancomycinModel>;
export const aminoglycosideModel = z.enum(['xuan2004', 'fuchs2014', 'burdet2015', 'delattre2010', 'hennig2013']);
export type AminoglycosideModel = z.infer<typeof aminoglycosideModel>;
export const modelName = z.enum([...vancomycinModel.options, ...aminoglycosideModel.options]);
export type ModelName = z.infer<typeof modelName>;

/** `average` is of the models that suit the patient, each weighted by how well it fits the levels. */
export const modelChoice = z.enum([...modelName.options, 'average']);
export type ModelChoice = z.infer<typeof modelChoice>;

const no = z.boolean({ error: 'Send true or false' }).default(false);

export const subject = z.object({
  ageYears: ageYears.schema,
  sex: sex.schema,
  weightKg: weightKg.schema,
  heightCm: heightCm.schema.nullable().default(null),
  /** At birth. */
  gestationWeeks: amount('weeks', 21, 45).nullable().default(null),
  haemodialysis: no,
  haematologicalMalignancy: no,
  /** Frymoyer's model was fitted on Jaffe creatinine, so an enzymatic one is converted. */
  enzymaticCreatinine: no,
  /** For gentamicin in a neonate. */
  onDopamine: z.boolean({ error: 'Send true or false' }).optional(),
  /** PaO₂/FiO₂, for amikacin. */
  pfRatioMmHg: amount('mmHg', 30, 700).nullish(),
});
export type Subject = z.infer<typeof subject>;

export const LIMITS = { doses: 400, levels: 60, creatinines: 120, labs: 120 };
export const atMost = <Item extends z.ZodType>(item: Item, what: keyof typeof LIMITS) =>
  z.array(item, { error: `Send a list of ${what}` }).max(LIMITS[what], `Enter at most ${LIMITS[what]} ${what}`);

export const doseMg = amount('mg', 1, 8000, (value) => value > 0 && value < 1 && 'Is this in grams?');
export const infusionH = amount('hours', 0.1, 24, (value) => value >= 30 && 'Is this in minutes?');
export const levelMgL = amount('mg/L', 0.1, 200);
export const umolL = creatinineUmolL.schema;

export const regimen = z.object({ mg: doseMg, intervalH: amount('hours', 4, 168), infusionH });

const at = z.iso
  .datetime({ offset: true, error: 'Enter a date and time, such as 3/2/2027 14:05' })
  .overwrite((time) => (Date.parse(time) ? new Date(time).toISOString() : time));

export const labTest = z.enum(['wcc', 'crp', 'albumin']);

export const courseInputs = z.object({
  drug: dosedDrug.default('vancomycin'),
  patient: subject,
  model: modelChoice.default('average'),
  mic: amount('mg/L', 0.1, 32).default(1),
  doses: atMost(z.object({ at, mg: doseMg, infusionH }), 'doses').default([]),
  levels: atMost(z.object({ at, mgL: levelMgL }), 'levels').default([]),
  creatinines: atMost(z.object({ at, umolL }), 'creatinines').min(1, 'Enter a creatinine'),
  /** Used only to find similar patients: white cells in 10⁹/L, CRP in mg/L, albumin in g/L. */
  labs: atMost(z.object({ at, test: labTest, value: amount('', 0, 2000) }), 'labs').default([]),
});
export type CourseInputs = z.infer<typeof courseInputs>;
