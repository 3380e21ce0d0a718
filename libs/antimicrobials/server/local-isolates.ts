import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { FEWEST_ISOLATES, type Cover } from '#antimicrobials/contract';
import { empiricCase, type Susceptibility } from '#antimicrobials/domain';
import { knowledgeOf } from '#formulary/server';
import type { CallContext } from '#platform/http';
import type { AskedScope, Report } from '#reports/contract';
import { GetReport } from '#reports/server';

export type Asker = Omit<CallContext, 'sessionId'>;

/** The totals of two reports, which every prescriber may see here. They name no patient, and small counts are withheld. */
@Injectable()
export class LocalIsolates {
  constructor(private readonly queries: QueryBus) {}

  async cover(indication: string, drugs: readonly string[], asker: Asker): Promise<Cover | null> {
    const found = empiricCase(indication, drugs, await knowledgeOf(asker.reads));
    if (!found) return null;
    const [row] = await this.rowsOf('empiric-cover', { syndrome: found.syndrome, regimen: found.regimen }, asker);
    const isolates = Number(row?.isolates ?? 0);
    const { percent, lower, upper } = row ?? {};
    const isKnown = isolates >= FEWEST_ISOLATES && typeof percent === 'number';
    return {
      site: found.site,
      isolates,
      estimate: isKnown ? { percent, lower: Number(lower), upper: Number(upper) } : null,
    };
  }

  async susceptibilityTo(drug: string, asker: Asker): Promise<Susceptibility[]> {
    return (await this.rowsOf('antibiogram', {}, asker)).flatMap(
      ({ antimicrobial, organism, percent, tested }, index, rows) => {
        // The report goes on to the resistant strains, and the first row of an organism is the whole species.
        const isFirst =
          antimicrobial === drug &&
          rows.findIndex((each) => each.antimicrobial === drug && each.organism === organism) === index;
        return isFirst && typeof percent === 'number'
          ? { organism: String(organism), percent, tested: Number(tested) }
          : [];
      },
    );
  }

  private async rowsOf(name: 'empiric-cover' | 'antibiogram', scope: AskedScope, asker: Asker) {
    const context = { ...asker, sessionId: '', actor: { ...asker.actor, privileges: ['kpiUser' as const] } };
    return ((await this.queries.execute(new GetReport({ input: { ...scope, name }, context }))) as Report).rows;
  }
}
