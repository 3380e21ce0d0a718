import { Refusal, forbidden, patientOf, type Actor, type Envelope } from '#kernel';
import type { Placement } from '#patients/contract';
import { PROGRAMMES, type Entry, type ProgrammeClass, type Signature, type Whereabouts } from '#stewardship/contract';

export const signatureOf = ({ actor, recordedAt }: Envelope): Signature => ({ by: actor, at: recordedAt });

export const beginEntry = <Data>(event: Envelope & { data: Data }): Data & Entry => ({
  ...event.data,
  patientId: patientOf(event),
  recordedBy: event.actor,
  recordedAt: event.recordedAt,
  inError: null,
});

export const markInError = <State extends Entry>(state: State, event: Envelope & { data: { why: string } }): State => ({
  ...state,
  inError: { ...signatureOf(event), ...event.data },
});

/** Whoever said so first stands. */
export const retract = <Type extends string>({ inError }: Entry, type: Type, why: string) =>
  inError ? [] : [{ type, data: { why } }];

export function refuseIfInError({ inError }: Entry): void {
  if (inError) throw new Refusal('ENTERED_IN_ERROR', `${inError.by.name} marked this as entered in error.`, 409);
}

export function requireTeam(drugClass: ProgrammeClass, actor: Actor): void {
  if (!actor.privileges.includes(PROGRAMMES[drugClass].team)) throw forbidden();
}

export const whereaboutsOf = (placement: Placement | null | undefined): Whereabouts => ({
  site: placement?.site ?? null,
  ward: placement?.ward ?? null,
  team: placement?.team ?? null,
  admittedAt: placement?.admitted?.at ?? null,
});
