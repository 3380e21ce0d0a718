import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { bayesianAdviceOn, requireSignOff } from '#calculators/domain';
import { calculatorSettingsOf } from '#calculators/server';
import { groupBy } from '#kernel';
import { queryFor } from '#platform/http';
import { anyOf, type Reads } from '#platform/projector';
import { courseRecords, modelChoiceRecords } from '#projections/vancomycin';
import {
  adviseVancomycin,
  findSimilarCourses,
  fitAminoglycoside,
  fitVancomycin,
  getAdultModel,
  getModelAccuracy,
} from '#vancomycin/contract';
import {
  accuracyOf,
  advise,
  embeddingOf,
  featuresOf,
  fitAminoglycosideModel,
  fitOneModel,
  isAdult,
  similarity,
} from '#vancomycin/domain';

const NEAREST = 5;
const MOST_SEARCHED = 10_000;

export class FitVancomycin extends queryFor(fitVancomycin) {}
export class FitAminoglycoside extends queryFor(fitAminoglycoside) {}
export class AdviseVancomycin extends queryFor(adviseVancomycin) {}
export class FindSimilarCourses extends queryFor(findSimilarCourses) {}
export class GetModelAccuracy extends queryFor(getModelAccuracy) {}
export class GetAdultModel extends queryFor(getAdultModel) {}

const pastCourses = (reads: Reads) =>
  reads
    .from(courseRecords)
    .where('isOpen', '=', false)
    .where('similarState', '<>', 'otherDrug')
    .orderBy('ordinal', 'desc')
    .limit(MOST_SEARCHED);

@QueryHandler(FitVancomycin)
export class FitVancomycinHandler implements IQueryHandler<FitVancomycin> {
  execute({ input }: FitVancomycin) {
    return Promise.resolve(fitOneModel(input));
  }
}

@QueryHandler(FitAminoglycoside)
export class FitAminoglycosideHandler implements IQueryHandler<FitAminoglycoside> {
  execute({ input }: FitAminoglycoside) {
    return Promise.resolve(fitAminoglycosideModel(input));
  }
}

@QueryHandler(AdviseVancomycin)
export class AdviseVancomycinHandler implements IQueryHandler<AdviseVancomycin> {
  async execute({ input, context }: AdviseVancomycin) {
    requireSignOff(await calculatorSettingsOf(context.reads), bayesianAdviceOn(input.inputs.drug));
    return advise(
      input.inputs,
      context.now,
      input.regimen,
      input.recentVancomycin ? `recent ${input.inputs.drug}` : null,
    );
  }
}

@QueryHandler(FindSimilarCourses)
export class FindSimilarCoursesHandler implements IQueryHandler<FindSimilarCourses> {
  async execute({ input: { inputs, except }, context: { reads, now } }: FindSimilarCourses) {
    if (inputs.drug !== 'vancomycin' || !isAdult(inputs.patient) || inputs.patient.haemodialysis)
      return { searched: 0, courses: [] };
    const wanted = embeddingOf(featuresOf(inputs, now));
    const viable = await pastCourses(reads).select(['id', 'embedding']).where('similarState', '=', 'viable').execute();
    const scored = viable
      .filter(({ id }) => id !== except)
      .map(({ id, embedding }) => ({ id, score: similarity(wanted, embedding) }));
    const nearest = scored.sort((a, b) => b.score - a.score).slice(0, NEAREST);

    const ids = anyOf(nearest.map(({ id }) => id));
    const rows = await reads.from(courseRecords).select(['id', 'state']).where('id', '=', ids).execute();
    const courses = nearest.flatMap(({ id, score }) =>
      rows.filter((row) => row.id === id).map(({ state }) => ({ ...state.similar, originalVancAUCId: id, score })),
    );
    return { searched: scored.length, courses };
  }
}

@QueryHandler(GetModelAccuracy)
export class GetModelAccuracyHandler implements IQueryHandler<GetModelAccuracy> {
  async execute({ context }: GetModelAccuracy) {
    const courses = await pastCourses(context.reads).select(['similarState', 'forecasts']).execute();
    return {
      courses: [...groupBy(courses, ({ similarState }) => similarState)].map(([state, { length }]) => ({
        state,
        count: length,
      })),
      rows: accuracyOf(courses.flatMap(({ forecasts }) => forecasts)),
    };
  }
}

@QueryHandler(GetAdultModel)
export class GetAdultModelHandler implements IQueryHandler<GetAdultModel> {
  async execute({ context }: GetAdultModel) {
    const row = await context.reads.from(modelChoiceRecords).select('state').executeTakeFirst();
    return row?.state ?? { model: 'average' as const };
  }
}
