import { z } from 'zod';
import { PUBLISHERS, command, noInput, query, recorded, text } from '#kernel';
import { calculatorSettings, rewsChart } from './settings.events.js';

const calculatorResult = z.object({
  /** Unrounded. Of a range of doses, the low end. */
  value: z.number(),
  unit: z.string(),
  /** The result as it is safe to read. */
  shown: z.string(),
  band: z.string().nullable(),
  details: z.array(z.object({ label: z.string(), text: z.string() })),
  figures: z.record(z.string(), z.number().nullable()),
  warnings: z.array(z.string()),
});
export type CalculatorResult = z.infer<typeof calculatorResult>;

/** Each calculator has a call of its own, so that OpenAPI gives its inputs. */
export const calculatorCall = ({ name, title, input }: { name: string; title: string; input: z.ZodObject }) =>
  query({
    method: 'POST',
    path: `/api/calculators/${name}`,
    summary: title,
    access: 'signedIn',
    input,
    output: calculatorResult,
  });

export const getCalculatorSettings = query({
  path: '/api/calculator-settings',
  summary: 'Which calculators are signed off, and the REWS chart',
  access: 'signedIn',
  input: noInput,
  output: calculatorSettings.extend({ version: z.int() }),
});

export const signOffCalculator = command({
  path: '/api/calculator-settings/sign-offs',
  summary: 'Sign off a dosing calculator or table for use on patients, or withdraw that',
  access: PUBLISHERS,
  input: z.object({ name: text(60), signedOff: z.boolean({ error: 'Send true or false' }) }),
  output: recorded,
});

export const setRewsChart = command({
  path: '/api/calculator-settings/rews',
  summary: "Enter the thresholds of this health service's REWS chart",
  access: PUBLISHERS,
  input: rewsChart,
  output: recorded,
});
