import { z } from 'zod';
import { text } from '#kernel';
import { widgetKind } from '../widget-kind.js';

export const calculatorKind = widgetKind(
  'Calculator',
  /** The name of a calculator or a reference table, or `neonate`. */
  { calculatorSettings: z.object({ name: text(100) }) },
  {
    label: 'Calculator',
    searchTerms: 'score dose table',
    staffOnly: true,
    blank: () => ({ calculatorSettings: { name: 'bmi' } }),
    print: ({ calculatorSettings }) => [`Calculator or table on screen: ${calculatorSettings.name}`],
  },
);
