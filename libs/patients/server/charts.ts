import { Injectable } from '@nestjs/common';
import type { Context } from '#kernel';
import type { ChartEvent } from '#patients/contract';
import { chartStream, numberKey, register, type Chart } from '#patients/domain';
import { Streams, type Outcome } from '#platform/streams';
import { Vault } from '#platform/vault';

/** Reaches charts by patient number, which is how every source and form names a patient. */
@Injectable()
export class Charts {
  constructor(
    private readonly streams: Streams,
    private readonly vault: Vault,
  ) {}

  /** `decide` gets undefined for a patient who is new. */
  async change(
    number: string,
    context: Context,
    decide: (chart: Chart | undefined) => ChartEvent[],
  ): Promise<Outcome<Chart>> {
    const id = await this.vault.enrol(context.healthServiceId, numberKey(number));
    return this.streams.upsert(chartStream, { id, patientId: id }, context, decide);
  }

  /** The patient with this number, who is registered if they are not known. */
  findOrRegister(number: string, context: Context): Promise<Outcome<Chart>> {
    return this.change(number, context, (chart) => register(chart, number));
  }

  /** The ids of those of `numbers` that are known. */
  async idsOf(healthServiceId: string, numbers: readonly string[]): Promise<Set<string>> {
    return new Set((await this.vault.find(healthServiceId, numbers.map(numberKey))).values());
  }
}
