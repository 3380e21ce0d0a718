import { z } from 'zod';
import { anyText, id } from '#kernel';
import { chartFact } from '../chart-facts.js';
import { widgetKind } from '../widget-kind.js';

export const MAX_OPTIONS = 20;

const option = z.object({
  _id: id,
  text: anyText(300),
  linksTo: id.nullable(),
  /** The page that holds it. Like `index`, it is set whenever the widget is saved. */
  linksFrom: id.nullable(),
  index: z.int().min(0),
  /** The chart gives this answer when this is true of the patient. */
  when: chartFact.nullish(),
});
export type Option = z.infer<typeof option>;

export const newOption = (_id: string, text: string, linksTo: string | null = null): Option => ({
  _id,
  text,
  linksTo,
  linksFrom: null,
  index: 0,
});

export const optionKind = widgetKind(
  'Option',
  { options: z.array(option).max(MAX_OPTIONS) },
  {
    label: 'Options',
    searchTerms: 'answers choice yes no link next',
    blank: (newId) => ({ options: [newOption(newId(), 'Yes'), newOption(newId(), 'No')] }),
    faults: ({ options }) => [
      options.length === 0 && 'It has no options.',
      options.some(({ text }) => !text) && 'An option has no text.',
    ],
  },
);
