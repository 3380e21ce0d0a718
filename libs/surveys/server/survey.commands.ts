import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { v5 as uuidFrom } from 'uuid';
import type { Context, Recorded } from '#kernel';
import { Streams } from '#platform/streams';
import type { AnswerEvent, WordingEvent } from '#surveys/contract';
import { NO_DRAFTS, answerStream, wordingStream, type Drafts } from '#surveys/domain';

export const answersIdOf = (patientId: string) => uuidFrom(answerStream.kind, patientId);

export class ChangeAnswers extends Command<Recorded> {
  constructor(
    readonly patientId: string,
    readonly context: Context,
    readonly decide: (drafts: Drafts) => AnswerEvent[],
  ) {
    super();
  }
}

@CommandHandler(ChangeAnswers)
export class ChangeAnswersHandler implements ICommandHandler<ChangeAnswers> {
  constructor(private readonly streams: Streams) {}

  execute({ patientId, context, decide }: ChangeAnswers) {
    return this.streams.upsert(
      answerStream,
      { id: answersIdOf(patientId), patientId },
      context,
      (drafts): AnswerEvent[] =>
        drafts ? decide(drafts) : [{ type: 'SurveyRecordOpened', data: {} }, ...decide(NO_DRAFTS)],
    );
  }
}

export class ChangeWording extends Command<Recorded> {
  constructor(
    readonly event: WordingEvent,
    readonly context: Context,
  ) {
    super();
  }
}

@CommandHandler(ChangeWording)
export class ChangeWordingHandler implements ICommandHandler<ChangeWording> {
  constructor(private readonly streams: Streams) {}

  execute({ event, context }: ChangeWording) {
    return this.streams.upsert(
      wordingStream,
      { id: context.healthServiceId, patientId: null },
      context,
      (wordings): WordingEvent[] => (wordings ? [event] : [{ type: 'SurveyWordingOpened', data: {} }, event]),
    );
  }
}
