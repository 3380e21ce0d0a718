import { notFound } from '#kernel';
import type { PathwayVersion, PublishedPathway, Subject } from '#pathways/contract';
import { liveVersionOf } from '#pathways/domain';
import { anyOf, type Reads } from '#platform/projector';
import { pathwayVersionFacts, publicationRecords } from '#projections/pathways';

/** The review of each pathway or toolkit that has been submitted, by its id. */
export async function publicationsOf(reads: Reads, only: { subject?: Subject; ids?: readonly string[] } = {}) {
  let query = reads.from(publicationRecords).select(['id', 'state']);
  if (only.subject) query = query.where('subject', '=', only.subject);
  if (only.ids) query = query.where('id', '=', anyOf(only.ids));
  return new Map((await query.execute()).map(({ id, state }) => [id, state]));
}

/** The live version of every pathway that has one, by title. */
export async function publishedPathwaysOf(reads: Reads): Promise<PublishedPathway[]> {
  const publications = await publicationsOf(reads, { subject: 'pathway' });
  const versions = await reads.from(pathwayVersionFacts).select(['pathwayId', 'number', 'details']).execute();
  return versions
    .flatMap(({ pathwayId: id, number, details }) => {
      const publication = publications.get(id);
      const live = publication && liveVersionOf(publication);
      if (live?.number !== number) return [];
      return [{ ...details, id, number, publishedAt: live.publishedAt, reviewDue: live.reviewDue }];
    })
    .sort((a, b) => a.title.localeCompare(b.title));
}

export const liveNumberOf = async (reads: Reads, id: string) =>
  (await reads.from(publicationRecords).select('live').where('id', '=', id).executeTakeFirst())?.live ?? null;

/** A published version. Without a number, the live one. */
export async function pathwayVersionOf(reads: Reads, id: string, number?: number): Promise<PathwayVersion> {
  return reads
    .from(pathwayVersionFacts)
    .select(['pathwayId as id', 'number', 'publishedAt', 'details', 'pages', 'media'])
    .where('pathwayId', '=', id)
    .where('number', '=', number ?? (await liveNumberOf(reads, id)) ?? 0)
    .executeTakeFirstOrThrow(() => notFound('published pathway'));
}
