import { z } from 'zod';
import { keysOf } from '#kernel';
import { clinicalTime } from '#patients/contract';
import { signature } from './common.js';

export const COVER_VERDICTS = {
  active: 'Active',
  likely: 'Usually active',
  unknown: 'Not known',
  unreliable: 'Unreliable',
  inactive: 'Not active',
};

const names = z.array(z.string());

const isolateLine = z.object({
  /** With its markers: `Staphylococcus aureus (MRSA)`. */
  organism: z.string(),
  // These three are the laboratory's own results. `between` is I and SDD.
  susceptible: names,
  resistant: names,
  between: names,
  /** What its MICs and zones come to, where the laboratory gave no interpretation. */
  inferred: names,
  /** Each of the patient's antimicrobials against it. One with a `source` is inferred. */
  cover: z.array(
    z.object({
      drug: z.string(),
      verdict: z.enum(keysOf(COVER_VERDICTS)),
      reason: z.string(),
      source: z.string().nullable(),
    }),
  ),
});

export const cultureLine = z.object({
  specimen: z.string().nullable(),
  collected: clinicalTime,
  isFinal: z.boolean(),
  isPending: z.literal(true).optional(),
  /** The words of a report that could not be read. */
  unread: z.string().optional(),
  isolates: z.array(isolateLine),
});
export type CultureLine = z.infer<typeof cultureLine>;

/** What S. aureus or Candida in the blood calls for. An item is done if the chart shows it, or someone has ticked it. */
export const checklist = z.object({
  title: z.string(),
  about: z.string(),
  items: z.array(
    z.object({
      key: z.string(),
      label: z.string(),
      detail: z.string(),
      isFromChart: z.boolean(),
      ticked: signature.nullable(),
    }),
  ),
});
export type Checklist = z.infer<typeof checklist>;
