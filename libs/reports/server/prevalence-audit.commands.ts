import { CommandHandler } from '@nestjs/cqrs';
import { Accounts } from '#identity/server';
import { ASSESSORS, invalidInput, permits, unique, type Person } from '#kernel';
import { ordersOf } from '#patients/server';
import { CommandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import type { shareCensus, takeCensus } from '#reports/contract';
import { beginAudit, censusInstant, placeIn, prescriptionsAt, prevalenceAuditStream } from '#reports/domain';
import { Ledgers } from './ledger/ledgers.js';

export async function possibleAssessors(accounts: Accounts, healthServiceId: string): Promise<Person[]> {
  const all = await accounts.allActive(healthServiceId);
  return all
    .filter(({ privileges }) => permits(ASSESSORS, privileges))
    .map(({ id, name }) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

async function assessorsNamed(accounts: Accounts, healthServiceId: string, ids: string[]): Promise<Person[]> {
  const chosen = (await possibleAssessors(accounts, healthServiceId)).filter(({ id }) => ids.includes(id));
  if (chosen.length === unique(ids).length) return chosen;
  throw invalidInput([
    { field: 'assessorIds', message: 'Choose active members of the antimicrobial or pharmacy team' },
  ]);
}

export class TakeCensus extends CommandFor<typeof takeCensus> {}

@CommandHandler(TakeCensus)
export class TakeCensusHandler {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
    private readonly ledgers: Ledgers,
  ) {}

  async execute({ input: { title, day, site, assessorIds }, context }: TakeCensus) {
    const { reads, now, healthServiceId } = context;
    const assessors = await assessorsNamed(this.accounts, healthServiceId, assessorIds);
    const ledger = await this.ledgers.of(reads);
    const at = censusInstant(day, now, ledger.timeZone);
    const atMs = Date.parse(at);

    const inpatients = [...(await ledger.charts(reads, now)).charts].flatMap(([patientId, { spells }]) => {
      const spell = spells.find(({ startMs, endMs }) => startMs <= atMs && atMs < endMs);
      const place = spell && placeIn(spell, atMs);
      return place && (!site || site.toLowerCase() === place.site?.toLowerCase())
        ? [{ patientId, ward: place.wardAtSite }]
        : [];
    });
    const orders = await ordersOf(
      reads,
      inpatients.map(({ patientId }) => patientId),
    );
    const items = inpatients.flatMap((inpatient) =>
      prescriptionsAt(orders.get(inpatient.patientId) ?? [], at, ledger.timeZone, ledger.knowledge).map((each) => ({
        ...inpatient,
        ...each,
      })),
    );
    const census = { title, day, at, site, inpatients: inpatients.length, items };
    return this.streams.create(prevalenceAuditStream, {}, context, () => beginAudit(census, assessors));
  }
}

export class ShareCensus extends CommandFor<typeof shareCensus> {}

@CommandHandler(ShareCensus)
export class ShareCensusHandler {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
  ) {}

  async execute({ input, context }: ShareCensus) {
    const assessors = await assessorsNamed(this.accounts, context.healthServiceId, input.assessorIds);
    return this.streams.execute(prevalenceAuditStream, input.id, context, () => [
      { type: 'CensusShared' as const, data: { assessors } },
    ]);
  }
}
