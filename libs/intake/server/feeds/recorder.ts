import { Injectable } from '@nestjs/common';
import { withParts, type Said } from '#intake/domain/feeds';
import { formatDay, groupBy, type Context } from '#kernel';
import type { Details } from '#patients/contract';
import {
  formatName,
  isSomeoneElse,
  mergedInto,
  newChart,
  numberKey,
  register,
  takeIn,
  type Chart,
} from '#patients/domain';
import { Charts } from '#patients/server';

export interface Recorded {
  /** By `numberKey`. */
  readonly ids: Map<string, string>;
  readonly accepted: number;
  readonly position: string;
  /** The records of which nothing was recorded, because the message seems to be about someone else. */
  readonly doubts: { patientId: string; reason: string }[];
}

/** It tells only what the message said, since its sender may not read charts. */
function doubtOf(number: string, { familyName = null, givenName = null, birthDate, birthYear }: Details): string {
  const who = `${formatName({ familyName, givenName })}, born ${birthDate ? formatDay(birthDate) : birthYear}`;
  return `Record ${number} has another name and birth date than this message's: ${who}`;
}

/** Writes what a message says to each patient's chart. */
@Injectable()
export class Recorder {
  constructor(private readonly charts: Charts) {}

  /** `isWhole` records all or nothing. `confirmedId` is a record that a person has said is this patient's. */
  async record(said: Said[], context: Context, isWhole: boolean, confirmedId?: string): Promise<Recorded> {
    const patients = [...groupBy(said, ({ number }) => numberKey(number))];
    const [ids, doubts] = [new Map<string, string>(), [] as Recorded['doubts']];
    let [accepted, furthest] = [0, 0n];
    if (isWhole && patients.length > 1) {
      for (const [, own] of patients) doubts.push(...(await this.write(own, context, confirmedId, true)).doubts);
      if (doubts.length > 0) return { ids, accepted, doubts, position: '0' };
    }
    for (const [key, own] of patients) {
      const written = await this.write(own, context, confirmedId, false);
      doubts.push(...written.doubts);
      if (written.doubts.length > 0) continue;
      let { position } = written;
      ids.set(key, written.id);
      accepted += own.length;
      for (const { absorbs, source } of own) {
        if (!absorbs || numberKey(absorbs) === key) continue;
        const { id } = await this.charts.change(absorbs, context, (chart) => register(chart, absorbs));
        ({ position } = await this.charts.merge(id, written.id, source, context));
      }
      if (BigInt(position) > furthest) furthest = BigInt(position);
    }
    return { ids, accepted, doubts, position: furthest.toString() };
  }

  /** The check is part of the decision, so that two messages about a new number cannot both pass it. */
  private async write(own: Said[], context: Context, confirmedId: string | undefined, isTrial: boolean) {
    const number = own[0]?.number ?? '';
    const reported = own.flatMap(({ details }) => details ?? []);
    const found: { stranger?: Details; isMerged?: boolean } = {};
    const attempt = (isChecked: boolean) =>
      this.charts.change(number, context, (existing: Chart | undefined) => {
        const chart = existing ?? newChart(number);
        const known = [chart.identity, reported[0] ?? {}];
        found.stranger = isChecked ? reported.find((each) => known.some((one) => isSomeoneElse(one, each))) : undefined;
        found.isMerged = mergedInto(chart) !== undefined;
        const statements = found.stranger || isTrial ? [] : own.flatMap((each) => withParts(chart, each));
        return [...register(existing, number), ...statements.flatMap((each) => takeIn(chart, each, each.source))];
      });

    const { id, position } = await attempt(true);
    const { stranger, isMerged } = found;
    if (!stranger) return { id, position, doubts: [] };
    // A merged number's own details, such as an unidentified patient's, have given way to the survivor's.
    const survivor = isMerged ? (await this.charts.findOrRegister(number, context)).state.identity : undefined;
    const isSurvivor = survivor?.birthDate && !reported.some((each) => isSomeoneElse(survivor, each));
    if (id === confirmedId || isSurvivor) return { id, position: (await attempt(false)).position, doubts: [] };
    return { id, position, doubts: [{ patientId: id, reason: doubtOf(number, stranger) }] };
  }
}
