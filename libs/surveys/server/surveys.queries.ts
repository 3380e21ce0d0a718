import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { fold } from '#kernel';
import { queryFor } from '#platform/http';
import { Streams } from '#platform/streams';
import * as calls from '#surveys/contract';
import { answerStream } from '#surveys/domain';
import { answersIdOf } from './answers.js';
import { sittingsOf } from './sittings.js';
import { wordingOf } from './wording.js';

export class GetMySurvey extends queryFor(calls.getMySurvey) {}

@QueryHandler(GetMySurvey)
export class GetMySurveyHandler implements IQueryHandler<GetMySurvey> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { survey }, context }: GetMySurvey) {
    const history = await this.streams.history(answerStream, answersIdOf(context.actor.id), context);
    const sent = history.findLast(({ type, data }) => type === 'SurveySubmitted' && data.survey === survey);
    return {
      ...(await wordingOf(this.streams, survey, context)),
      answers: fold(answerStream, history)?.[survey] ?? [],
      sentAt: sent?.recordedAt ?? null,
    };
  }
}

export class ListSurveyScores extends queryFor(calls.listSurveyScores) {}

@QueryHandler(ListSurveyScores)
export class ListSurveyScoresHandler implements IQueryHandler<ListSurveyScores> {
  async execute({ input: { patientId }, context }: ListSurveyScores) {
    const sittings = await sittingsOf(context.reads, patientId);
    return { sittings, patientId: sittings.length > 0 ? patientId : null };
  }
}

export class GetSurveyWording extends queryFor(calls.getSurveyWording) {}

@QueryHandler(GetSurveyWording)
export class GetSurveyWordingHandler implements IQueryHandler<GetSurveyWording> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: GetSurveyWording) {
    return wordingOf(this.streams, input.survey, context);
  }
}
