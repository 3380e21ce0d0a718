import { Refusal, addToDay, formatDay, invalidInput, plural, stream, type Actor, type Day } from '#kernel';
import type { PatientBanner } from '#patients/contract';
import { disposalEvents, retentionEvents, type Disposal, type DisposalEvent, type Retention } from '#upkeep/contract';
import { identifies, type Identity } from './mentions.js';

/** One for each health service, under its id. */
export const retentionStream = stream({
  kind: 'retention',
  noun: 'retention period',
  events: retentionEvents,
  beginsWith: 'RetentionAdopted',
  begin: ({ data }): Retention => data,
  evolve: (_, { data }) => data,
  describe: ({ data }) =>
    `set records to be kept for ${plural(data.years, 'year')}, and until the age of ${data.untilAge}`,
});

export const NOTHING_DECIDED: Disposal = { hold: null, request: null, confirmation: null, erasedAt: null };

const SENTENCES = {
  DisposalFileOpened: "opened a file on keeping a patient's record",
  LegalHoldPlaced: 'put the record under a legal hold',
  LegalHoldLifted: 'lifted the legal hold',
  ErasureRequested: 'asked for the record to be erased',
  ErasureCancelled: 'cancelled the request to erase the record',
  ErasureConfirmed: 'confirmed that the record is to be erased',
  PatientErased: "destroyed the patient's key",
};

export const disposalStream = stream({
  kind: 'disposal',
  noun: 'legal hold or erasure',
  events: disposalEvents,
  beginsWith: 'DisposalFileOpened',
  begin: () => NOTHING_DECIDED,
  evolve(state, { type, data, actor: by, recordedAt: at }): Disposal {
    switch (type) {
      case 'LegalHoldPlaced':
        return { ...state, hold: { ...data, by, at }, request: null };
      case 'LegalHoldLifted':
        return { ...state, hold: null };
      case 'ErasureRequested':
        return { ...state, request: { ...data, by, at } };
      case 'ErasureCancelled':
        return { ...state, request: null };
      case 'ErasureConfirmed':
        return { ...state, confirmation: { ...data, by, at } };
      case 'PatientErased':
        return { ...state, erasedAt: at };
    }
  },
  describe: ({ type, data }) => SENTENCES[type] + ('reason' in data ? `: ${data.reason}` : ''),
});

/** What stands between a patient and erasure. It covers every record that was merged into theirs. */
export interface Standing {
  readonly patient: Pick<PatientBanner, 'birthDate' | 'placement' | 'isIncomplete'>;
  readonly identities: readonly Identity[];
  readonly patientIds: string[];
  readonly retention: Retention | null;
  readonly lastEventOn: Day;
  readonly today: Day;
  readonly isAnyRecordHeld: boolean;
}

const refuse = (code: string, message: string) => new Refusal(code, message, 409);

function requireErasable(
  { hold }: Disposal,
  { patient, retention, lastEventOn, today, isAnyRecordHeld }: Standing,
): void {
  if (hold || isAnyRecordHeld) throw refuse('LEGAL_HOLD', 'This record is under a legal hold, so it cannot be erased.');
  if (!retention) throw refuse('NO_RETENTION_PERIOD', 'Set how long this health service must keep its records first.');
  if (patient.placement) throw refuse('STILL_AN_INPATIENT', 'This patient is still on a ward.');
  if (patient.isIncomplete)
    throw refuse(
      'STILL_AN_INPATIENT',
      'A fault keeps this chart from being read, so the patient may still be on a ward.',
    );
  if (retention.untilAge > 0 && !patient.birthDate) {
    throw refuse(
      'WITHIN_RETENTION',
      `Records are kept until the age of ${retention.untilAge}, and this one has no date of birth.`,
    );
  }
  const [keptUntil = today] = [
    addToDay(lastEventOn, { years: retention.years }),
    ...(patient.birthDate ? [addToDay(patient.birthDate, { years: retention.untilAge })] : []),
  ]
    .sort()
    .reverse();
  if (today < keptUntil) throw refuse('WITHIN_RETENTION', `This record must be kept until ${formatDay(keptUntil)}.`);
}

function requireUndecided({ confirmation }: Disposal): void {
  if (confirmation)
    throw refuse('ALREADY_ERASED', `${confirmation.by.name} has confirmed the erasure, which cannot be undone.`);
}

function anonymous(reason: string, { identities }: Pick<Standing, 'identities'>) {
  if (!identities.some((identity) => identifies(reason, identity))) return { reason };
  throw invalidInput([
    {
      field: 'reason',
      message: "The reason outlives the record, so leave out the patient's name, number and birth date",
    },
  ]);
}

export function hold(state: Disposal, standing: Pick<Standing, 'identities'>, reason: string): DisposalEvent[] {
  requireUndecided(state);
  if (state.hold?.reason === reason) return [];
  // A record has one hold, so a second must not hide the first from whoever lifts it.
  const earlier = state.hold ? ` (also held for: ${state.hold.reason})` : '';
  return [{ type: 'LegalHoldPlaced', data: { reason: anonymous(reason, standing).reason + earlier } }];
}

export const release = (state: Disposal, standing: Pick<Standing, 'identities'>, reason: string): DisposalEvent[] =>
  state.hold ? [{ type: 'LegalHoldLifted', data: anonymous(reason, standing) }] : [];

export function askToErase(state: Disposal, standing: Standing, reason: string): DisposalEvent[] {
  requireUndecided(state);
  requireErasable(state, standing);
  return [{ type: 'ErasureRequested', data: anonymous(reason, standing) }];
}

export function cancel(state: Disposal): DisposalEvent[] {
  requireUndecided(state);
  return state.request ? [{ type: 'ErasureCancelled', data: {} }] : [];
}

/** Everything is checked again, since the patient may have come back since the request. */
export function confirm(state: Disposal, standing: Standing, actor: Actor): DisposalEvent[] {
  if (state.confirmation) return [];
  if (!state.request) throw refuse('NOT_REQUESTED', 'Nobody has asked for this record to be erased.');
  if (state.request.by.id === actor.id) throw refuse('OWN_REQUEST', 'A second person must confirm your request.');
  requireErasable(state, standing);
  return [{ type: 'ErasureConfirmed', data: { patientIds: standing.patientIds } }];
}
