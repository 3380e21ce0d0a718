import { z } from 'zod';
import { instant, person, text, type EventOf } from '#kernel';

export const REWS_SIGNS = {
  respiratoryRate: 'Respiratory rate',
  spo2Percent: 'SpO₂',
  pulse: 'Pulse',
  systolicMmHg: 'Systolic pressure',
  temperatureC: 'Temperature',
};
export const CONSCIOUSNESS = {
  alert: 'Alert',
  voice: 'Responds to voice',
  pain: 'Responds to pain',
  none: 'Unresponsive',
};

const points = z.int({ error: 'Enter whole points' }).min(0, 'Enter 0 to 20').max(20, 'Enter 0 to 20');
const from = z.number({ error: 'Enter a number' }).min(0, 'Enter 0 or more').max(400, 'Enter 400 or less');

/** Each band runs from its own value up to the next one's, and the first is from 0, so no value falls between them. */
const rising = <Band extends z.ZodType<{ from: number }>>(band: Band) =>
  z
    .array(band)
    .min(2, 'Enter at least 2 bands')
    .max(12, 'Enter at most 12 bands')
    .refine(
      (bands) =>
        bands.every((each, index) => (index === 0 ? each.from === 0 : each.from > (bands[index - 1]?.from ?? 0))),
      'Start the first band from 0, and each other from a higher value than the one before',
    );

const bands = rising(z.object({ from, points }));

export const rewsChart = z.object({
  name: text(100),
  signs: z.object({
    respiratoryRate: bands,
    spo2Percent: bands,
    pulse: bands,
    systolicMmHg: bands,
    temperatureC: bands,
  }),
  consciousness: z.object({ alert: points, voice: points, pain: points, none: points }),
  actions: rising(z.object({ from, action: text(200) })),
});
export type RewsChart = z.infer<typeof rewsChart>;

const signedOff = z.object({ name: z.string(), revision: z.int() });

export const calculatorSettings = z.object({
  signOffs: z.array(signedOff.extend({ by: person, at: instant })),
  rewsChart: rewsChart.nullable(),
});
export type CalculatorSettings = z.infer<typeof calculatorSettings>;

export const calculatorSettingsEvents = {
  CalculatorSettingsBegun: z.object({}),
  CalculatorSignedOff: signedOff,
  CalculatorSignOffWithdrawn: z.object({ name: z.string() }),
  RewsChartEntered: rewsChart,
};
export type CalculatorSettingsEvent = EventOf<typeof calculatorSettingsEvents>;
