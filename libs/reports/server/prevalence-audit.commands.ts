import { CommandHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { Accounts } from '#identity/server';
import { ASSESSORS, Refusal, invalidInput, permits, unique, type Person } from '#kernel';
import { ordersOf } from '#patients/server';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { shareCensus, takeCensus } from '#reports/contract';
import {
  beginAudit,
  censusInstant,
  placeIn,
  prescriptionsAt,
  prevalenceAuditStream,
  type Spell,
} from '#reports/domain';
import { BEHIND, NOT_ALL_COUNTED } from './answers/keeper.js';
import { ReportSources } from './report-sources.js';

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

export class TakeCensus extends commandFor(takeCensus) {}

@CommandHandler(TakeCensus)
export class TakeCensusHandler {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
    private readonly sources: ReportSources,
  ) {}

  async execute({ input: { title, day, site, assessorIds }, context }: TakeCensus) {
    const { reads, now, healthServiceId } = context;
    const assessors = await assessorsNamed(this.accounts, healthServiceId, assessorIds);
    const { answers, timeZone, knowledge, caveats } = await this.sources.answersOf(reads);
    // A census is kept for good, so it must not lack anyone.
    if (caveats.includes(BEHIND))
      throw new Refusal('BEHIND', 'Wardlight is behind with recent changes. Try again in a moment.', 503);
    if (caveats.includes(NOT_ALL_COUNTED))
      throw new Refusal(
        'BEHIND',
        'A fault keeps a record from being counted, so a census might lack someone. Tell your administrator.',
        503,
      );
    const at = censusInstant(day, now, timeZone);

    const stays = await answers.run(sql<Pick<Spell, 'moves'> & { patientId: string }>`
      select distinct on (patient_id) patient_id, moves from ${answers.table('stays')} r
      where starts_at <= ${at} and ${at} < ends_at order by patient_id, turn`);
    const inpatients = stays.flatMap(({ patientId, moves }) => {
      const place = placeIn({ moves }, Date.parse(at));
      return !site || site.toLowerCase() === place.site?.toLowerCase() ? [{ patientId, ward: place.wardAtSite }] : [];
    });
    const orders = await ordersOf(
      reads,
      inpatients.map(({ patientId }) => patientId),
    );
    const items = inpatients.flatMap((inpatient) =>
      prescriptionsAt(orders.get(inpatient.patientId) ?? [], at, timeZone, knowledge).map((each) => ({
        ...inpatient,
        ...each,
      })),
    );
    const census = { title, day, at, site, inpatients: inpatients.length, items };
    return this.streams.create(prevalenceAuditStream, {}, context, () => beginAudit(census, assessors));
  }
}

export class ShareCensus extends commandFor(shareCensus) {}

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
