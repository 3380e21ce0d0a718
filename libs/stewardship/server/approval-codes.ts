import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import { invalidInput, type Context, type Refusal } from '#kernel';
import { readPatientNumber } from '#patients/domain';
import { ChartReads, Charts } from '#patients/server';
import { anyOf, type Reads } from '#platform/projector';
import { Streams, type Outcome } from '#platform/streams';
import { Keyring } from '#platform/vault';
import { approvalRecords } from '#projections/stewardship';
import {
  MAX_APPROVAL_DAYS,
  type Approval,
  type ApprovalSource,
  type ApprovedDrug,
  type IssuedCode,
} from '#stewardship/contract';
import { approvalStream, askToExtend, codeFrom, faultsOfTyped, namesApproved, openApproval } from '#stewardship/domain';
import { findWhereabouts } from './whereabouts.js';

type Caller = Context & { readonly reads: Reads };

export interface CodeWanted {
  /** A number that is not known makes a provisional record. */
  readonly patient: { readonly id: string } | { readonly number: string };
  /** As they are written. A drug that the formulary knows is stored under its name there. */
  readonly drugs: readonly ApprovedDrug[];
  readonly indication: string;
  readonly days: number;
  readonly source: ApprovalSource;
}

const answer = ({ id, version, position, state: { code, expiresAt } }: Outcome<Approval>): IssuedCode => ({
  id,
  version,
  position,
  code,
  expiresAt,
});

/** How every approval code is made, by this area's calls and by a pathway. */
@Injectable()
export class ApprovalCodes {
  constructor(
    private readonly streams: Streams,
    private readonly charts: Charts,
    private readonly keyring: Keyring,
  ) {}

  /**
   * A retry of a request gives the same code, and so does asking twice for the same thing in one consultation.
   * `refusal` is why no new code may be given now.
   */
  async issue(wanted: CodeWanted, caller: Caller, refusal?: Refusal): Promise<IssuedCode> {
    const { indication, days, source } = wanted;
    if (wanted.drugs.length === 0) throw invalidInput([{ field: 'drug', message: 'Name a drug' }]);
    if (!Number.isInteger(days) || days < 1 || days > MAX_APPROVAL_DAYS) {
      throw invalidInput([{ field: 'days', message: `Enter a whole number from 1 to ${MAX_APPROVAL_DAYS}` }]);
    }
    // A pathway's drugs were signed off with it, and the prescriber cannot correct them.
    const obstacle =
      refusal ??
      (source.kind === 'pathway'
        ? undefined
        : await refusalOfTyped(wanted.drugs, caller.reads, source.kind === 'emergency'));
    if (obstacle && !(await this.wasIssuedTo(caller))) throw obstacle;
    const drugs = await named(wanted.drugs, caller.reads);
    const patientId = await this.patientIdOf(wanted.patient, caller);
    const data = { drugs, indication, days, source, ...(await findWhereabouts(caller.reads, patientId)) };
    const request =
      source.kind === 'pathway'
        ? {
            key: this.keyring.digest(source.consultationId, patientId, JSON.stringify([drugs, indication, days])),
            digest: '',
          }
        : (caller.request ?? { key: randomUUID(), digest: '' });

    // A code names its own stream, so one that is taken is found there, and the next is tried.
    for (let tries = 0; ; tries++) {
      const { code, id } = this.candidate(caller, request.key, tries);
      const met = { another: false };

      const outcome = await this.streams.upsert(approvalStream, { id, patientId }, { ...caller, request }, (taken) => {
        met.another = taken !== undefined;
        return taken ? [] : openApproval({ ...data, code }, caller);
      });
      if (!met.another) return answer(outcome);
    }
  }

  /** Asks the team to extend a code. While one request waits, another records nothing. */
  async askToExtend(id: string, ask: { days?: number | null; why?: string | null }, caller: Caller) {
    const data = { days: ask.days ?? null, why: ask.why ?? null };
    return answer(await this.streams.execute(approvalStream, id, caller, (approval) => askToExtend(approval, data)));
  }

  /**
   * Ongoing approval: asks to extend the patient's latest code for all of these drugs or, if there is none, requests
   * one. `expiresAt` is then null, and the code is not valid until the team grant it.
   */
  async askToContinue(wanted: Omit<CodeWanted, 'source'> & { why?: string }, caller: Caller): Promise<IssuedCode> {
    const { reads } = caller;
    const refusal = await refusalOfTyped(wanted.drugs, reads);
    if (refusal) throw refusal;
    const [drugs, id] = [await named(wanted.drugs, reads), await this.patientIdOf(wanted.patient, caller)];
    const standing = await reads
      .from(approvalRecords)
      .select(['id', 'state'])
      .where('patientId', '=', anyOf((await ChartReads.of(reads, [id])).idsOf(id)))
      .where('endedAt', 'is', null)
      .orderBy('requestedAt', 'desc')
      .execute();
    const latest = standing.find(({ state }) =>
      drugs.every(({ drug }) => state.drugs.some((own) => own.drug === drug)),
    );
    if (!latest) return this.issue({ ...wanted, patient: { id }, source: { kind: 'request' } }, caller);
    if (!latest.state.granted) return answer(await this.streams.read(approvalStream, latest.id, caller));
    return this.askToExtend(latest.id, wanted, caller);
  }

  private candidate({ healthServiceId }: Caller, requestKey: string, tries: number) {
    const digest = this.keyring.digest('approval code', healthServiceId, requestKey, String(tries));
    const code = codeFrom(Buffer.from(digest, 'base64url').readUIntBE(0, 6));
    return { code, id: uuidFrom(code, healthServiceId) };
  }

  /** Whether an earlier try of this request was given a code. */
  private async wasIssuedTo(caller: Caller): Promise<boolean> {
    const key = caller.request?.key;
    for (let tries = 0; key; tries++) {
      const [first] = await this.streams.history(approvalStream, this.candidate(caller, key, tries).id, caller);
      if (!first || first.request?.key === key) return first !== undefined;
    }
    return false;
  }

  private async patientIdOf(patient: CodeWanted['patient'], caller: Caller): Promise<string> {
    if ('id' in patient) return patient.id;
    const { patientNumberFormat } = await settingsOf(caller.reads);
    const { number, problem } = readPatientNumber(patient.number, patientNumberFormat, 'hand');
    if (number === undefined) throw invalidInput([{ field: 'patientNumber', message: problem }]);
    return (await this.charts.findOrRegister(number, caller)).id;
  }
}

async function refusalOfTyped(
  drugs: readonly ApprovedDrug[],
  reads: Reads,
  isEmergency = false,
): Promise<Refusal | undefined> {
  const knowledge = await knowledgeOf(reads);
  const faults = drugs.flatMap((drug) => faultsOfTyped(drug, knowledge, isEmergency));
  return faults.length > 0 ? invalidInput(faults) : undefined;
}

async function named(drugs: readonly ApprovedDrug[], reads: Reads): Promise<ApprovedDrug[]> {
  const knowledge = await knowledgeOf(reads);
  return drugs.flatMap((each) => namesApproved(each, knowledge).map((drug) => ({ drug, route: each.route })));
}
