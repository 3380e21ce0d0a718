import { v5 as uuidFrom } from 'uuid';
import { daysBefore, stream, type Instant } from '#kernel';
import { PROGRAMMES, roundEvents, type ProgrammeClass, type Round, type RoundEvent } from '#stewardship/contract';
import { signatureOf } from './entry.js';

/** A claim that was forgotten must not keep tomorrow's round away. */
const CLAIM_LASTS_HOURS = 12;

export const roundIdOf = (drugClass: ProgrammeClass, patientId: string) => uuidFrom(`round ${drugClass}`, patientId);

export const newRound = (drugClass: ProgrammeClass): Round => ({
  drugClass,
  claim: null,
  review: null,
  snooze: null,
  added: null,
  handover: null,
  dismissals: [],
});

/** A review without a note leaves the last one standing. */
export const lastNoteOf = ({ review, earlierNote }: Round) =>
  review?.note ? { by: review.by, at: review.at, note: review.note } : (earlierNote ?? null);

const SENTENCES = {
  PatientClaimed: 'claimed the patient',
  ClaimReleased: 'released the claim on the patient',
  PatientReviewed: 'marked the patient as reviewed',
  PatientSnoozed: 'snoozed the patient',
  SnoozeEnded: 'ended the snooze',
  PatientAddedToList: 'added the patient to the list by hand',
  PatientTakenOffList: 'undid adding the patient by hand',
  HandoverNoteWritten: 'wrote the handover note',
  FlagRestored: 'restored a dismissed flag',
  ChecklistItemTicked: 'ticked an item of a checklist',
  ChecklistItemUnticked: 'took back a tick on a checklist',
};

export const roundStream = stream({
  kind: 'round',
  noun: 'patient',
  events: roundEvents,
  beginsWith: 'RoundBegun',
  begin: ({ data }) => newRound(data.drugClass),
  evolve(round, event): Round {
    const signed = signatureOf(event);
    const othersClaim = round.claim?.by.id === signed.by.id ? null : round.claim;
    switch (event.type) {
      case 'PatientClaimed':
        return { ...round, claim: signed };
      case 'ClaimReleased':
        return { ...round, claim: null };
      case 'PatientReviewed': {
        const { note, nextDueAt, seen } = event.data;
        const review = { ...signed, note, nextDueAt, seen };
        return { ...round, claim: othersClaim, snooze: null, review, earlierNote: note ? null : lastNoteOf(round) };
      }
      case 'PatientSnoozed':
        return { ...round, claim: othersClaim, snooze: { ...signed, ...event.data } };
      case 'SnoozeEnded':
        return { ...round, snooze: null };
      case 'PatientAddedToList':
        return { ...round, added: { ...signed, ...event.data } };
      case 'PatientTakenOffList':
        return { ...round, added: null };
      case 'HandoverNoteWritten':
        return { ...round, handover: { ...signed, ...event.data } };
      case 'FlagDismissed':
        return { ...round, dismissals: [...round.dismissals, { ...signed, ...event.data }] };
      case 'ChecklistItemTicked':
        return { ...round, ticks: [...(round.ticks ?? []), { ...signed, ...event.data }] };
      case 'ChecklistItemUnticked':
        return { ...round, ticks: round.ticks?.filter(({ key }) => key !== event.data.key) };
      case 'FlagRestored':
        return { ...round, dismissals: round.dismissals.filter(({ key }) => key !== event.data.key) };
    }
  },
  describe({ type, data }) {
    if (type === 'RoundBegun') return `began the patient's notes on the ${PROGRAMMES[data.drugClass].slug} list`;
    return type === 'FlagDismissed' ? `dismissed a flag of the rule "${data.rule}"` : SENTENCES[type];
  },
});

/** A decision about a patient whom the team may have noted nothing of before. */
export const onRound = (
  round: Round | undefined,
  drugClass: ProgrammeClass,
  decide: (round: Round) => RoundEvent[],
): RoundEvent[] =>
  round ? decide(round) : [{ type: 'RoundBegun', data: { drugClass } }, ...decide(newRound(drugClass))];

export const claimAt = ({ claim }: Round, now: Instant) =>
  claim && claim.at > daysBefore(now, CLAIM_LASTS_HOURS / 24) ? claim : null;
