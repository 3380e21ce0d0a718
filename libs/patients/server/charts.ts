import { Injectable } from '@nestjs/common';
import { NotInSnapshot, withoutRequestKey, notFound, type Context, type Happened } from '#kernel';
import type { ChartEvent, Source } from '#patients/contract';
import { asOnePerson, chartStream, merge, mergedInto, numberKey, register, unmerge } from '#patients/domain';
import type { Chart } from '#patients/domain';
import { Streams, versionOf, type Outcome } from '#platform/streams';
import { Vault } from '#platform/vault';

/** `chart` is undefined for a patient who is new. It holds what all of the person's records say. */
type Decide<Known = Chart | undefined> = (chart: Known, history: Happened[]) => ChartEvent[];

type Reading = 'read' | 'readPartly';

/**
 * Changes charts. An event goes on the record that its source named, so that a merge can be undone cleanly. The state in
 * an outcome may be from a snapshot, and so lack older results and doses.
 */
@Injectable()
export class Charts {
  constructor(
    private readonly streams: Streams,
    private readonly vault: Vault,
  ) {}

  async change(number: string, context: Context, decide: Decide): Promise<Outcome<Chart>> {
    return this.changeEnrolled(await this.vault.enrol(context.healthServiceId, numberKey(number)), context, decide);
  }

  /** For a patient who must exist. */
  changeKnown(id: string, context: Context, decide: Decide<Chart>): Promise<Outcome<Chart>> {
    return this.changeEnrolled(id, context, (chart, history) => {
      if (!chart) throw notFound('patient');
      return decide(chart, history);
    });
  }

  /** For an id that `enrol` gave. */
  async changeEnrolled(id: string, context: Context, decide: Decide): Promise<Outcome<Chart>> {
    const upsert = (decision: Decide) => this.streams.upsert(chartStream, { id, patientId: id }, context, decision);
    const met = { links: false, version: 0 };
    const alone = await upsert((chart, history) => {
      met.links = chart !== undefined && (chart.linkedIds.size > 0 || mergedInto(chart) !== undefined);
      met.version = versionOf(history);
      return met.links ? [] : decide(chart, history);
    });
    if (!met.links) return alone;

    const survivorId = (await this.lineOf(id, context)).at(-1) ?? id;
    const withOthers = async (reading: Reading) => {
      const others = await this.recordsUnder(survivorId, context, reading);
      others.delete(id);
      return upsert((chart, history) => decide(chart && asOnePerson(chart, [...others.values()]), history));
    };
    const outcome = await withOthers('readPartly').catch((error: unknown) => {
      if (error instanceof NotInSnapshot) return withOthers('read');
      throw error;
    });
    if (outcome.version === met.version || survivorId === id) return outcome;
    return { ...outcome, position: (await this.noteLink(survivorId, id, context)).position };
  }

  /** The patient with this number, who is registered if they are not known. After a merge, the survivor. */
  async findOrRegister(number: string, context: Context): Promise<Outcome<Chart>> {
    const found = await this.change(number, withoutRequestKey(context), (chart) => register(chart, number));
    if (!mergedInto(found.state)) return found;
    return this.streams.readPartly(chartStream, (await this.lineOf(found.id, context)).at(-1) ?? found.id, context);
  }

  async merge(id: string, intoId: string, source: Source, context: Context): Promise<Outcome<Chart>> {
    const above = await this.lineOf(intoId, context);
    const { state, version } = await this.streams.readPartly(chartStream, id, context);
    if (merge(state, id, above, source).length === 0) return this.streams.readPartly(chartStream, intoId, context);
    // The survivor hears first, so that a crash cannot leave it unaware, and again after, for the lists that show it.
    await this.noteLink(intoId, id, context);
    const unchecked = { ...context, expectedVersion: undefined };
    const merged = await this.streams.execute(chartStream, id, unchecked, (chart) => merge(chart, id, above, source));
    return merged.version === version ? merged : this.noteLink(above.at(-1) ?? intoId, id, context);
  }

  async unmerge(id: string, source: Source, context: Context): Promise<Outcome<Chart>> {
    const survivorId = (await this.lineOf(id, context)).at(-1) ?? id;
    const parted = await this.streams.execute(chartStream, id, context, (chart) => unmerge(chart, source));
    return survivorId === id
      ? parted
      : { ...parted, position: (await this.noteLink(survivorId, id, context)).position };
  }

  /** Gives each of `numbers` an id, by `numberKey`. */
  enrol(healthServiceId: string, numbers: readonly string[]): Promise<Map<string, string>> {
    return this.vault.enrolAll(healthServiceId, numbers.map(numberKey));
  }

  /** The ids of those of `numbers` that are known, by `numberKey`. */
  idsOf(healthServiceId: string, numbers: readonly string[]): Promise<Map<string, string>> {
    return this.vault.find(healthServiceId, numbers.map(numberKey));
  }

  /** A record, then the one that it was merged into, and so on. */
  private async lineOf(id: string, context: Context): Promise<[string, ...string[]]> {
    const line: [string, ...string[]] = [id];
    for (const each of line) {
      const next = mergedInto((await this.streams.readPartly(chartStream, each, context)).state);
      if (next && !line.includes(next)) line.push(next);
    }
    return line;
  }

  private async recordsUnder(survivorId: string, context: Context, reading: Reading): Promise<Map<string, Chart>> {
    const read = async (id: string) => (await this.streams[reading](chartStream, id, context)).state;
    const found = new Map([[survivorId, await read(survivorId)]]);
    for (const [id, { linkedIds }] of found) {
      for (const linkedId of linkedIds) {
        const chart = found.has(linkedId) ? undefined : await read(linkedId);
        if (chart && mergedInto(chart) === id) found.set(linkedId, chart);
      }
    }
    return found;
  }

  private noteLink(survivorId: string, patientId: string, context: Context): Promise<Outcome<Chart>> {
    return this.streams.execute(chartStream, survivorId, withoutRequestKey(context), (): ChartEvent[] => [
      { type: 'LinkedRecordChanged', data: { patientId } },
    ]);
  }
}
