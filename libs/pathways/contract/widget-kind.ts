import { z } from 'zod';
import { id, keysOf } from '#kernel';
import { plainTextOf, richText, type RichText } from '#kernel/rich-text';
import type { MediaKind } from '#media/contract';

export const PATIENT_GROUPS = { adult: 'Adult', child: 'Child', neonate: 'Neonate' };
export const patientGroup = z.enum(keysOf(PATIENT_GROUPS));
export type PatientGroup = z.infer<typeof patientGroup>;

export const WIDGET_ICONS = {
  information: 'Information',
  warning: 'Warning',
  stop: 'Stop',
  tick: 'Tick',
  time: 'Clock',
  phone: 'Phone',
  laboratory: 'Laboratory',
  medicine: 'Medicine',
};

const common = z.object({
  _id: id,
  text: richText,
  secondaryText: richText,
  icon: z.enum(keysOf(WIDGET_ICONS)).nullable(),
  /** The builder's own tick: "I have finished this one". */
  completed: z.boolean(),
  /** In a published version: it differs from the version that was live before. */
  updated: z.boolean(),
});

export type Printed = string | readonly string[][];

/** What the checks, the printer and the reports can ask of any widget. */
export interface Traits<Widget> {
  readonly label: string;
  readonly searchTerms: string;
  /** It acts on a chart or advises a clinician, so it has no place in a pathway for patients. */
  readonly staffOnly?: boolean;
  /** A page that holds it may be the last. */
  readonly concludes?: boolean;
  /** What it says besides its two texts. */
  print?(widget: Widget): Printed[];
  media?(widget: Widget): { kind: MediaKind; id: string | null };
  drugs?(widget: Widget): string[];
  /** What is still to be filled in. Each stops publication. */
  faults?(widget: Widget): (string | false)[];
}

/** Declares a type of widget: its own settings, what they start as, and its traits. */
export function widgetKind<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  settings: Shape,
  about: Traits<z.infer<typeof common> & z.infer<z.ZodObject<Shape>>> & {
    blank: (newId: () => string) => NoInfer<z.infer<z.ZodObject<Shape>>>;
  },
) {
  return { type, schema: z.object({ id: z.literal(type), ...common.shape, ...settings }), ...about };
}

export const needsText = ({ text }: { text: RichText }) => [!plainTextOf(text) && 'It has no text.'];

export const numberFrom = (min: number, max: number) => {
  const error = `Enter a number from ${min} to ${max}`;
  return z.number({ error }).min(min, error).max(max, error);
};

export const wholeFrom = (min: number, max: number) => numberFrom(min, max).int('Enter a whole number');
