import { isUtf8 } from 'node:buffer';
import { Injectable } from '@nestjs/common';
import iconv from 'iconv-lite';
import { settingsOf } from '#health-services/server';
import type { FeedKind, Receipt } from '#intake/contract';
import {
  FhirReader,
  Unusable,
  acknowledge,
  describeHl7,
  parseHl7,
  readHl7,
  type FeedConventions,
  type Said,
} from '#intake/domain/feeds';
import { Refusal, aside, groupBy, unique, type Context, type Instant } from '#kernel';
import { numberKey, register } from '#patients/domain';
import { Charts } from '#patients/server';
import { ReadModels } from '#platform/projector';
import { FeedStore } from './feed-store.js';

export const decodeMessage = (content: Buffer) => iconv.decode(content, isUtf8(content) ? 'utf8' : 'windows1252');

/** Takes a message from any door. It answers only once the message is recorded, or is held with its reason. */
@Injectable()
export class Inbox {
  constructor(
    private readonly charts: Charts,
    private readonly store: FeedStore,
    private readonly readModels: ReadModels,
  ) {}

  async acknowledgeHl7(content: Buffer, context: Context): Promise<string> {
    const text = decodeMessage(content);
    const [problem] = (await this.take('hl7', content, context)).problems;
    return acknowledge(text, problem ? (parseHl7(text) ? 'AE' : 'AR') : 'AA', problem);
  }

  /** `first` is given on a retry, which must not make an old message look new. */
  async take(
    kind: FeedKind,
    content: Buffer,
    caller: Context,
    first?: { receivedAt: Instant; sender: string },
  ): Promise<Receipt> {
    // One message may write to a chart twice, and a resend is recognised by its content.
    const context = aside(caller);
    const text = decodeMessage(content);
    const { sender, label } =
      kind === 'hl7' ? describeHl7(text) : { sender: first?.sender ?? context.actor.name, label: 'FHIR' };
    const message = { kind, sender, label, receivedAt: first?.receivedAt ?? context.now };
    const { timeZone, patientNumberFormat } = await settingsOf(this.readModels.forDeciding(context.healthServiceId));
    const conventions = { timeZone, patientNumberFormat, now: message.receivedAt };

    const receipt = await (
      kind === 'hl7' ? this.takeHl7(text, conventions, context) : this.takeFhir(text, conventions, context)
    ).catch((error: unknown): Receipt => {
      if (!(error instanceof Unusable || (error instanceof Refusal && error.status === 409))) throw error;
      return { accepted: 0, problems: [error.message], notes: [] };
    });
    if (receipt.problems.length > 0) await this.store.hold(content, message, receipt.problems.join('. '), context);
    else await this.store.release(content, context);
    // A feed that sends nothing usable is as good as silent.
    if (receipt.accepted > 0) await this.store.heard(message, context);
    return { ...receipt, notes: unique(receipt.notes) };
  }

  private async takeHl7(text: string, conventions: FeedConventions, context: Context): Promise<Receipt> {
    const { said, notes } = readHl7(text, conventions);
    return { accepted: 1, problems: [], notes, position: (await this.record(said, context)).position };
  }

  private async takeFhir(text: string, conventions: FeedConventions, context: Context): Promise<Receipt> {
    const reader = new FhirReader(text, conventions);
    const said = reader.read(await this.store.patientNumbers(reader.strangers, context));
    const { ids, position } = await this.record(said, context);
    for (const [reference, number] of reader.numbers) {
      const patientId = ids.get(numberKey(number));
      if (patientId) await this.store.rememberPatient(reference, patientId, number, context);
    }
    return { accepted: said.length, problems: reader.problems, notes: reader.notes, position };
  }

  private async record(said: Said[], context: Context) {
    const ids = new Map<string, string>();
    let furthest = 0n;
    for (const [key, own] of groupBy(said, ({ number }) => numberKey(number))) {
      let outcome = await this.charts.takeInAll(own, context);
      ids.set(key, outcome.id);
      for (const { absorbs, source } of own) {
        if (!absorbs || numberKey(absorbs) === key) continue;
        const { id } = await this.charts.change(absorbs, context, (chart) => register(chart, absorbs));
        outcome = await this.charts.merge(id, ids.get(key) ?? '', source, context);
      }
      if (BigInt(outcome.position) > furthest) furthest = BigInt(outcome.position);
    }
    return { ids, position: furthest.toString() };
  }
}
