import type { Happened } from '#kernel';
import type { EarlierNote, RoundEvent, VteAssessment } from '#stewardship/contract';
import { signatureOf } from './entry.js';

function noteIn(event: Happened<RoundEvent>): EarlierNote[] {
  const signed = signatureOf(event);
  if (event.type === 'HandoverNoteWritten') return [{ ...signed, kind: 'handover', note: event.data.note }];
  if (event.type !== 'PatientReviewed') return [];
  return [{ ...signed, kind: 'review', note: event.data.note, nextDueAt: event.data.nextDueAt }];
}

/** Newest first. */
export function earlierNotes(round: readonly Happened<RoundEvent>[], assessments: readonly VteAssessment[]) {
  const assessed = assessments.map((vte): EarlierNote => ({
    kind: 'vte',
    by: vte.recordedBy,
    at: vte.recordedAt,
    note: vte.note,
    vte,
  }));
  return [...round.flatMap(noteIn), ...assessed].sort((a, b) => a.at.localeCompare(b.at)).reverse();
}
