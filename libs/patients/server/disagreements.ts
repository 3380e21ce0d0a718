import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { daysBefore, naturally, unique, type Instant } from '#kernel';
import { listDisagreements } from '#patients/contract';
import { CULTURE_DISAGREEMENT_DAYS, DISAGREEMENT_DAYS } from '#patients/domain';
import { isolatingFaults } from '#platform/database';
import { queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { possibleInpatients, readBanners } from './banners.js';
import { disagreementsIn, readCultures, readDoses, readOrders, readResults } from './chart-parts.js';
import { ChartReads } from './chart-reads.js';

async function disagreementsAmong(reads: Reads, ids: string[], now: Instant) {
  const charts = await ChartReads.of(reads, ids);
  // A day more, for the copies that have only a day.
  const since = daysBefore(now, DISAGREEMENT_DAYS + 1);
  const [banners] = await Promise.all([
    readBanners(charts, ids),
    readOrders(charts),
    readDoses(charts, since),
    readResults(charts, { since }),
    readCultures(charts, daysBefore(now, CULTURE_DISAGREEMENT_DAYS + 1)),
  ]);
  return unique(banners.values()).flatMap((patient) => {
    const disagreements = disagreementsIn(charts, patient.id).filter(
      ({ about }) => patient.placement ?? about === 'stay',
    );
    return disagreements.length > 0 ? [{ patient, disagreements }] : [];
  });
}

export class ListDisagreements extends queryFor(listDisagreements) {}

/** Nothing is queued: a disagreement is found on each read, and so goes by itself when a source puts it right. */
@QueryHandler(ListDisagreements)
export class ListDisagreementsHandler implements IQueryHandler<ListDisagreements> {
  async execute({ context: { reads, now } }: ListDisagreements) {
    const found = new Map<string, Awaited<ReturnType<typeof disagreementsAmong>>[number]>();
    // The ward lists show a chart that cannot be read as not checked.
    await isolatingFaults(await possibleInpatients(reads), async (ids) => {
      for (const each of await disagreementsAmong(reads, ids, now)) found.set(each.patient.id, each);
    });
    const patients = [...found.values()];
    return { patients: patients.sort((a, b) => naturally(a.patient.number, b.patient.number)) };
  }
}
