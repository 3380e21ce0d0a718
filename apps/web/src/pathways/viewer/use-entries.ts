import { useEffect, useState } from 'react';
import { z } from 'zod';
import { instant, instantAt } from '#kernel';
import { readStored } from '../../shared/storage';
import type { Note, Sheet } from '../follow/following';

/** `after` is the answers that led to the page on which it was entered. */
const entries = z.object({
  corrections: z.record(z.string(), z.object({ value: z.unknown(), at: instant })),
  patientNumber: z.string(),
  notes: z.array(
    z.object({
      widgetId: z.string(),
      words: z.string(),
      after: z.string().nullable(),
      issued: z.object({ code: z.string(), words: z.string() }).optional(),
    }),
  ),
  sheets: z.record(
    z.string(),
    z.object({ values: z.record(z.string(), z.unknown()), isInSummary: z.boolean(), after: z.string() }),
  ),
});
type Entries = z.infer<typeof entries>;

const NOTHING: Entries = { corrections: {}, patientNumber: '', notes: [], sheets: {} };

/** Stepping back discards a later page's calculations. What was done there cannot be undone, and so is only marked. */
function keptAt(answers: string, held: Entries): Entries {
  const stands = ({ after }: { after: string | null }) => after === null || answers.startsWith(after);
  if ([...held.notes, ...Object.values(held.sheets)].every(stands)) return held;
  return {
    ...held,
    notes: held.notes.map((note) => (stands(note) ? note : { ...note, after: null })),
    sheets: Object.fromEntries(Object.entries(held.sheets).filter(([, sheet]) => stands(sheet))),
  };
}

/** All that was entered or done in one consultation. It outlives leaving the page and a reload, but not logging out. */
export function useEntries(consultationKey: string) {
  const key = `wardlight.consultation ${consultationKey}`;
  const [held, setHeld] = useState(() => readStored(sessionStorage, key, entries) ?? NOTHING);
  useEffect(() => {
    if (held !== NOTHING) sessionStorage.setItem(key, JSON.stringify(held));
  }, [key, held]);
  const change = (changes: (was: Entries) => Partial<Entries>) => setHeld((was) => ({ ...was, ...changes(was) }));

  /** What the page after these answers sees. They are undefined until the chart has given its own. */
  function at(optionIds: readonly string[] | undefined) {
    const after = optionIds?.join() ?? '';
    const kept = optionIds ? keptAt(after, held) : held;
    if (kept !== held) setHeld(kept);
    return {
      patientNumber: kept.patientNumber,
      notes: kept.notes,
      sheets: kept.sheets,
      // The first code or referral settles whom the consultation is for.
      onNumber: (patientNumber: string) => change(({ notes }) => (notes.length > 0 ? {} : { patientNumber })),
      note: (note: Omit<Note, 'after'>, patientNumber: string) =>
        change(({ notes }) => ({ patientNumber, notes: [...notes, { ...note, after }] })),
      onSheet: (widgetId: string, sheet: Partial<Sheet>) =>
        change(({ sheets }) => ({
          sheets: { ...sheets, [widgetId]: { values: {}, isInSummary: false, after, ...sheets[widgetId], ...sheet } },
        })),
    };
  }
  const correct = (name: string, value: unknown) =>
    change(({ corrections }) => ({ corrections: { ...corrections, [name]: { value, at: instantAt(Date.now()) } } }));
  return { corrections: held.corrections, patientNumber: held.patientNumber, correct, at };
}
