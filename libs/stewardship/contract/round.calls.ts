import { z } from 'zod';
import { command, day, id, instant, optionalText, recorded, text } from '#kernel';
import { optional, wholeNumber } from './common.js';
import { getListRow, listEarlierNotes } from './list.calls.js';
import { STEWARDS, programmeClass } from './programmes.js';

const onRound = <Shape extends z.ZodRawShape>(action: string, summary: string, shape: Shape) =>
  command({
    path: `/api/rounds/:drugClass/:patientId/${action}`,
    summary,
    access: STEWARDS,
    input: z.object({ drugClass: programmeClass, patientId: id, ...shape }),
    output: recorded,
    makesStale: [getListRow, listEarlierNotes],
  });

export const claimPatient = onRound('claim', 'Say that you will see a patient. `takeOver` replaces a colleague.', {
  takeOver: z.boolean().default(false),
});

export const releasePatient = onRound('release', 'Give up a claim', {});

export const reviewPatient = onRound('review', 'Mark a patient as reviewed, which ends your own claim', {
  note: optionalText(2000),
  /** Left out, a later day that a review in detail planned stands. With none, it is 2. */
  nextInDays: wholeNumber(1, 30).nullish(),
});

export const snoozePatient = onRound('snooze', 'Rank a patient last until a date or, with none, until a change', {
  until: optional(day),
});

export const wakePatient = onRound('wake', 'End a snooze', {});

export const addPatient = onRound('addition', 'Put an inpatient on the main list for this stay', { why: text(500) });

export const removePatient = onRound('removal', 'Undo adding a patient by hand', {});

export const writeHandover = onRound('handover', "Replace the team's handover note", {
  note: optionalText(2000),
  /** When the note that the writer saw was written, or null if they saw none. If given, a newer note is not replaced. */
  replaces: instant.nullish(),
});

export const dismissFlag = onRound('dismissal', 'Set a flag aside until its evidence changes', {
  key: text(100),
  why: text(500),
});

export const restoreFlag = onRound('restoration', 'Undo the dismissal of a flag', { key: text(100) });

export const tickChecklistItem = onRound('tick', "Mark an item of a patient's checklist as done", { key: text(100) });

export const untickChecklistItem = onRound('untick', 'Take back a tick', { key: text(100) });
