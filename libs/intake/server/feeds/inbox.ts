import { Injectable } from '@nestjs/common';
import { knowledgeOf } from '#formulary/server';
import { settingsOf } from '#health-services/server';
import type { FeedKind, Receipt } from '#intake/contract';
import {
  FhirReader,
  Rejected,
  Unusable,
  acknowledge,
  acknowledgements,
  batchIn,
  characterSetOf,
  describeHl7,
  readHl7,
  type Batch,
  type FeedConventions,
} from '#intake/domain/feeds';
import { Refusal, unique, withoutRequestKey, type Context, type Instant } from '#kernel';
import type { Report } from '#patients/contract';
import { numberKey } from '#patients/domain';
import { Progress, ReadModels } from '#platform/projector';
import { textOf } from '#platform/text';
import { FeedStore } from './feed-store.js';
import { ownersOf } from './owners.js';
import { Recorder } from './recorder.js';

/** Given on a retry, which must not make an old message look new. */
interface Retry {
  readonly receivedAt: Instant;
  readonly sender: string;
  /** A record that a person has said is this message's patient's. */
  readonly confirmedId?: string;
}

interface Taken extends Receipt {
  readonly isRejected?: boolean;
  readonly doubtedPatientId?: string;
}

/** Sending it again would meet the same conflict, or be as much too large for the log. */
const isPermanent = (error: unknown): error is Error =>
  error instanceof Unusable || (error instanceof Refusal && [409, 413].includes(error.status));

/** Enough of a message to answer it. */
export const headerIn = (content: Buffer) => textOf(content.subarray(0, 2000));

/** Takes a message from any transport. It answers only once the message is recorded, or is held with its reason. */
@Injectable()
export class Inbox {
  constructor(
    private readonly recorder: Recorder,
    private readonly store: FeedStore,
    private readonly readModels: ReadModels,
    private readonly progress: Progress,
  ) {}

  /**
   * Takes a message or a batch. `answers` are those that its sender asked for, and `reply` is the one for a transport that
   * must give exactly one. `contextOf` gives undefined for a sending application that may not send.
   */
  async takeHl7(
    content: Buffer,
    contextOf: (sender: string) => Context | undefined,
  ): Promise<{ answers: string[]; reply: string }> {
    let batch: Batch | undefined;
    try {
      // Cut up as bytes, because each message declares its own character set.
      batch = batchIn(content.toString('latin1'));
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      const reply = acknowledge(headerIn(content), 'AR', error.message);
      return { answers: [reply], reply };
    }
    if (!batch) return this.answer(content, contextOf);
    const acks: string[] = [];
    for (const message of batch.messages)
      acks.push((await this.answer(Buffer.from(message, 'latin1'), contextOf)).reply);
    const reply = batch.answer(acks);
    return { answers: [reply], reply };
  }

  private async answer(content: Buffer, contextOf: (sender: string) => Context | undefined) {
    const header = headerIn(content);
    const { sender, isAcknowledgement } = describeHl7(header);
    const context = contextOf(sender);
    // In enhanced mode a sender may acknowledge our acknowledgement. An answer to that would never end.
    if (context && isAcknowledgement) return { answers: [], reply: acknowledge(header, 'AA') };
    const { problems, isRejected } = context
      ? await this.take('hl7', content, context)
      : { problems: ['This sending application is not listed for this address'], isRejected: true };
    const outcome = problems.length === 0 ? 'AA' : isRejected ? 'AR' : 'AE';
    const answers = acknowledgements(header, outcome, problems[0]);
    return { answers, reply: answers[0] ?? acknowledge(header, outcome, problems[0]) };
  }

  async take(kind: FeedKind, content: Buffer, caller: Context, retry?: Retry): Promise<Taken> {
    // One message may write to a chart twice, and a resend is recognised by its content.
    const context = withoutRequestKey(caller);
    const { sender, label } =
      kind === 'hl7' ? describeHl7(headerIn(content)) : { sender: retry?.sender ?? context.actor.name, label: 'FHIR' };
    const message = { kind, sender, label, receivedAt: retry?.receivedAt ?? context.now };
    const reads = this.readModels.forDeciding(context.healthServiceId);
    const [{ timeZone, patientNumberFormat, assigningAuthorities, statusWords }, knowledge] = await Promise.all([
      settingsOf(reads),
      knowledgeOf(reads),
    ]);
    const conventions = {
      timeZone,
      patientNumberFormat,
      assigningAuthorities,
      statusWords,
      knowledge,
      now: message.receivedAt,
    };

    const taken = await this.record(kind, content, conventions, context, retry?.confirmedId).catch(
      (error: unknown): Taken => {
        if (!isPermanent(error)) throw error;
        return { accepted: 0, problems: [error.message], notes: [], isRejected: error instanceof Rejected };
      },
    );
    if (taken.problems.length === 0) await this.store.release(content, context);
    else await this.store.hold(content, message, taken.problems.join('. '), taken.doubtedPatientId ?? null, context);
    // A feed that sends nothing usable is as good as silent.
    if (taken.accepted > 0) await this.store.heard(message, context);
    return { ...taken, notes: unique(taken.notes) };
  }

  private async ownersOf(deleted: Report[], { healthServiceId }: Context): Promise<Map<string, string>> {
    if (deleted.length === 0) return new Map();
    // What is deleted may have come a moment ago.
    await this.progress.catchUp(10_000);
    return ownersOf(deleted, this.readModels.forDeciding(healthServiceId));
  }

  private async record(
    kind: FeedKind,
    content: Buffer,
    service: FeedConventions,
    context: Context,
    confirmedId?: string,
  ): Promise<Taken> {
    const characterSet = kind === 'hl7' ? characterSetOf(headerIn(content)) : undefined;
    const text = textOf(content, characterSet);
    const conventions = {
      ...service,
      textOfBytes: (bytes: string) => textOf(Buffer.from(bytes, 'latin1'), characterSet),
    };
    const reader = kind === 'fhir' ? new FhirReader(text, conventions) : undefined;
    const { said, notes } = reader
      ? { said: reader.read(await this.store.patientNumbers(reader.strangers, context)), notes: reader.notes }
      : readHl7(text, conventions);
    if (reader) said.push(...reader.readDeletions(await this.ownersOf(reader.deleted, context)));

    const { ids, accepted, position, doubts } = await this.recorder.record(said, context, !reader, confirmedId);
    for (const [reference, number] of reader?.numbers ?? []) {
      const patientId = ids.get(numberKey(number));
      if (patientId) await this.store.rememberPatient(reference, patientId, number, context);
    }
    const problems = [...doubts.map(({ reason }) => reason), ...(reader?.problems ?? [])];
    return {
      accepted: reader ? accepted : Math.sign(accepted),
      problems,
      notes,
      position,
      doubtedPatientId: doubts[0]?.patientId,
    };
  }
}
