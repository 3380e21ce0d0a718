import { ChartReads } from '#patients/server';
import { anyOf, type Reads } from '#platform/projector';
import { sittingFacts } from '#projections/surveys';
import type { Sitting } from '#surveys/contract';
import { scoresOf } from '#surveys/domain';

/** Oldest first, with those of merged records. */
export async function sittingsOf(reads: Reads, patientId: string): Promise<Sitting[]> {
  const ids = (await ChartReads.of(reads, [patientId])).idsOf(patientId);
  const own = reads.from(sittingFacts).selectAll().where('patientId', '=', anyOf(ids));
  return (await own.orderBy('ordinal').execute()).map(({ survey, at, official, answers }) => ({
    survey,
    at,
    official,
    answered: answers.length,
    scores: scoresOf(survey, answers),
  }));
}
