import type { NewCarePoint } from '#care-plans/contract';
import { Refusal } from '#kernel';
import { publishedPathwaysOf } from '#pathways/server';
import type { Reads } from '#platform/projector';

/** Refuses a point whose pathway the patient would not be able to open. */
export async function checkPathways(reads: Reads, points: readonly NewCarePoint[]): Promise<void> {
  const wanted = points.filter((point) => point.type === 'pathway');
  const published = wanted.length > 0 ? await publishedPathwaysOf(reads) : [];
  const closed = wanted.find(
    ({ pathwayId }) => !published.some(({ id, forPatients }) => id === pathwayId && forPatients),
  );
  if (closed)
    throw new Refusal(
      'PATHWAY_NOT_FOR_PATIENTS',
      `"${closed.title}" needs a pathway that is published for patients. Nothing was saved.`,
    );
}
