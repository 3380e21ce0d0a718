import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import { sittingFacts } from '#projections/surveys';
import { answerStream, wordingStream } from '#surveys/domain';
import * as surveysCommands from './surveys.commands.js';
import * as surveysQueries from './surveys.queries.js';

export { sittingsOf } from './sittings.js';
export { changeAnswers } from './answers.js';

const { controllers, handlers } = routesIn(surveysCommands, surveysQueries);

@Module({ controllers, providers: handlers })
class SurveysModule {}

export const surveysArea: Area = {
  module: SurveysModule,
  streams: [answerStream, wordingStream],
  projections: [sittingFacts],
};
