import { sql } from 'kysely';
import type { Knowledge } from '#formulary/domain';
import type { PathwayDetails } from '#pathways/contract';
import type { Reads } from '#platform/projector';
import { pathwayVersionFacts, publicationRecords } from '#projections/pathways';
import { PathwayChoices, type PathwayDoses } from '#reports/domain';

/** Postgres picks out the dose lines, which are a small part of a pathway. */
export async function pathwayChoicesOf(reads: Reads, knowledge: Knowledge): Promise<PathwayChoices> {
  const live = reads.from(publicationRecords).select(['id', 'live']);
  const pathways = await reads
    .from(pathwayVersionFacts)
    .select([
      'title',
      sql<PathwayDetails['audience']>`details -> 'audience'`.as('audience'),
      sql<PathwayDoses['doses']>`jsonb_path_query_array(pages, '$[*].widgets[*].treatmentSettings.lines[*]')`.as(
        'doses',
      ),
    ])
    .where(sql<boolean>`(pathway_id, number) in ${live}`)
    .execute();
  return new PathwayChoices(pathways, knowledge);
}
