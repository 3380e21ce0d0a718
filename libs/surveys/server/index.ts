import { Module } from '@nestjs/common';
import type { Area } from '#platform/catalogue';
import { sittingFacts } from '#projections/surveys';
import { answerStream, wordingStream } from '#surveys/domain';
import { ChangeAnswersHandler, ChangeWordingHandler } from './survey.commands.js';
import { SurveysController } from './surveys.controller.js';

export { sittingsOf } from './sittings.js';
export { ChangeAnswers } from './survey.commands.js';

@Module({ controllers: [SurveysController], providers: [ChangeAnswersHandler, ChangeWordingHandler] })
class SurveysModule {}

export const surveysArea: Area = {
  module: SurveysModule,
  streams: [answerStream, wordingStream],
  projections: [sittingFacts],
};
