import { sql } from 'kysely';
import type { Site } from '#health-services/contract';
import type { KnownWard, Named } from '#intake/domain';
import { demographicsOfRecords, wardsEverNamed, type Charts } from '#patients/server';
import type { Reads } from '#platform/projector';
import { figureFacts, importRecords } from '#projections/intake';

/** The wards in the settings, then those that any source has named, the oldest first. */
export async function knownWards(reads: Reads, sites: readonly Site[]): Promise<KnownWard[]> {
  const withdrawn = reads.from(importRecords).select('id').where('status', '=', 'withdrawn');
  const [moves, figures] = await Promise.all([
    wardsEverNamed(reads),
    reads
      .from(figureFacts)
      .select(['site', 'ward'])
      .where(sql<boolean>`(r.import_id in ${withdrawn}) is not true`)
      .groupBy(['site', 'ward'])
      .orderBy(sql`min(ordinal)`)
      .execute(),
  ]);
  return [
    ...sites.flatMap(({ name, wards }) => wards.map((ward) => ({ site: name, ward: ward.name }))),
    ...moves,
    ...figures,
  ];
}

/** The names and birth dates on the records of those of `numbers` that are known, by `numberKey`. */
export async function knownPeople(charts: Charts, reads: Reads, numbers: string[]): Promise<Map<string, Named>> {
  const ids = await charts.idsOf(reads.healthServiceId, numbers);
  const people = await demographicsOfRecords(reads, [...ids.values()]);
  return new Map([...ids].map(([key, id]) => [key, people.get(id) ?? {}]));
}
