import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { notFound } from '#kernel';
import { commandFor, fileCommandFor } from '#platform/http';
import { readSheet } from '#platform/spreadsheets';
import { Streams } from '#platform/streams';
import * as calls from '#surveys/contract';
import { answerItem, readWording, submit, wordingStream } from '#surveys/domain';
import { changeAnswers } from './answers.js';
import { changeWording, wordingOf } from './wording.js';

export class AnswerMySurvey extends commandFor(calls.answerMySurvey) {}

@CommandHandler(AnswerMySurvey)
export class AnswerMySurveyHandler implements ICommandHandler<AnswerMySurvey> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { survey, item, option }, context }: AnswerMySurvey) {
    return changeAnswers(this.streams, context, (drafts) => answerItem(drafts, survey, item, option));
  }
}

export class SubmitMySurvey extends commandFor(calls.submitMySurvey) {}

@CommandHandler(SubmitMySurvey)
export class SubmitMySurveyHandler implements ICommandHandler<SubmitMySurvey> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { survey }, context }: SubmitMySurvey) {
    const { official } = await wordingOf(this.streams, survey, context);
    return changeAnswers(this.streams, context, (drafts) => submit(drafts, survey, official));
  }
}

export class UploadSurveyWording extends fileCommandFor(calls.uploadSurveyWording) {}

@CommandHandler(UploadSurveyWording)
export class UploadSurveyWordingHandler implements ICommandHandler<UploadSurveyWording> {
  constructor(private readonly streams: Streams) {}

  async execute({ input: { survey }, context, file }: UploadSurveyWording) {
    const content = await buffer(file);
    const questions = await readWording(
      survey,
      readSheet(() => Readable.from([content])),
    );
    return changeWording(this.streams, { type: 'SurveyWordingUploaded', data: { survey, questions } }, context);
  }
}

export class RemoveSurveyWording extends commandFor(calls.removeSurveyWording) {}

@CommandHandler(RemoveSurveyWording)
export class RemoveSurveyWordingHandler implements ICommandHandler<RemoveSurveyWording> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RemoveSurveyWording) {
    return changeWording(this.streams, { type: 'SurveyWordingRemoved', data: input }, context);
  }
}

export class RestoreSurveyWording extends commandFor(calls.restoreSurveyWording) {}

@CommandHandler(RestoreSurveyWording)
export class RestoreSurveyWordingHandler implements ICommandHandler<RestoreSurveyWording> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: RestoreSurveyWording) {
    const history = await this.streams.history(wordingStream, context.healthServiceId, context);
    const uploads = history.flatMap(({ type, data }) => (type === 'SurveyWordingUploaded' ? [{ type, data }] : []));
    const last = uploads.findLast(({ data }) => data.survey === input.survey);
    if (!last) throw notFound('uploaded wording');
    return changeWording(this.streams, last, context);
  }
}
