import { z } from 'zod';
import { amount, weightKg } from '#calculators/domain';
import { query } from '#kernel';
import { advice, exposure, parameters } from './advice.js';
import { aminoglycoside, aminoglycosideModel, atMost, courseInputs, doseMg, infusionH, levelMgL } from './inputs.js';
import { regimen, subject, umolL, vancomycinModel } from './inputs.js';

const timeH = amount('hours', -10_000, 10_000);

export const fitVancomycin = query({
  method: 'POST',
  path: '/api/calculators/vancomycin-bayesian',
  summary: "One model's maximum a posteriori fit. Give a patient, or covariates for a model that works from clearance.",
  access: 'signedIn',
  input: z.object({
    model: vancomycinModel,
    patient: subject.extend({ creatinineUmolL: umolL.optional() }).optional(),
    creatinines: atMost(z.object({ timeH, umolL }), 'creatinines')
      .optional()
      .describe("In place of the patient's one creatinine. Each holds until halfway to the next."),
    covariates: atMost(
      z.object({ untilH: timeH.nullable(), crclMlMin: amount('mL/min', 1, 600), weightKg: weightKg.schema }),
      'creatinines',
    ).optional(),
    doses: atMost(z.object({ timeH, mg: doseMg, infusionH }), 'doses').default([]),
    levels: atMost(z.object({ timeH, mgL: levelMgL }), 'levels').default([]),
    regimen: regimen.optional(),
    predictAtH: z.array(timeH).max(1000).optional().describe('Left out, the times of the levels'),
    aucWindowsH: z
      .array(z.tuple([timeH, timeH]))
      .max(100)
      .default([]),
    priorOverride: z
      .object({
        omega: z
          .array(z.array(z.number().min(-4).max(4)).max(4))
          .max(4)
          .optional(),
        prop: amount('', 0, 1).optional(),
        add: amount('mg/L', 0, 20).optional(),
        error: z.enum(['variances_add', 'sds_add']).optional(),
      })
      .optional(),
  }),
  output: parameters.extend({
    value: z.number().describe("The regimen's steady-state AUC, or the clearance if there is no regimen"),
    unit: z.string(),
    warnings: z.array(z.string()),
    crclMlMin: z.number().nullable(),
    population: parameters,
    predictedMgL: z.array(z.number()),
    aucFirst24h: z.number(),
    aucMgHL: z.array(z.number()),
    ...exposure.partial().shape,
    objective: z.number(),
  }),
});

export const fitAminoglycoside = query({
  method: 'POST',
  path: '/api/calculators/aminoglycoside-bayesian',
  summary:
    "As vancomycin-bayesian, for gentamicin, amikacin or tobramycin. With no model, the drug's first that suits.",
  access: 'signedIn',
  input: fitVancomycin.input.extend({ drug: aminoglycoside, model: aminoglycosideModel.optional() }),
  output: fitVancomycin.output.extend({ model: aminoglycosideModel }),
});

export const adviseVancomycin = query({
  method: 'POST',
  path: '/api/vancomycin/advice',
  summary: 'Fit a course, and advise a load, a regimen and the next level',
  access: 'signedIn',
  input: z.object({
    inputs: courseInputs,
    regimen: regimen.nullable().default(null),
    recentVancomycin: z
      .boolean({ error: 'Send true or false' })
      .default(false)
      .describe('The patient has had an order, dose or level of the drug in the last 7 days'),
  }),
  output: advice,
});
