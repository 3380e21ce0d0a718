import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Controller } from '@nestjs/common';
import { fold, notFound, type Context } from '#kernel';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { readSheet } from '#platform/spreadsheets';
import { Streams } from '#platform/streams';
import * as calls from '#surveys/contract';
import { PROMPTS, answerItem, answerStream, readWording, submit, wordingStream } from '#surveys/domain';
import { sittingsOf } from './sittings.js';
import { ChangeAnswers, ChangeWording, answersIdOf } from './survey.commands.js';

/** In a patient's calls the patient is always the session's: no input can name another. */
@Controller()
export class SurveysController {
  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
  ) {}

  @Call(calls.getMySurvey)
  async mine(@Incoming() { input: { survey }, context }: CallTo<typeof calls.getMySurvey>) {
    const history = await this.streams.history(answerStream, answersIdOf(context.actor.id), context);
    const sent = history.findLast(({ type, data }) => type === 'SurveySubmitted' && data.survey === survey);
    return {
      ...(await this.wordingOf(survey, context)),
      answers: fold(answerStream, history)?.[survey] ?? [],
      sentAt: sent?.recordedAt ?? null,
    };
  }

  @Call(calls.answerMySurvey)
  answer(@Incoming() { input: { survey, item, option }, context }: CallTo<typeof calls.answerMySurvey>) {
    return this.change(context, (drafts) => answerItem(drafts, survey, item, option));
  }

  @Call(calls.submitMySurvey)
  async submit(@Incoming() { input: { survey }, context }: CallTo<typeof calls.submitMySurvey>) {
    const { official } = await this.wordingOf(survey, context);
    return this.change(context, (drafts) => submit(drafts, survey, official));
  }

  @Call(calls.listSurveyScores)
  async scores(@Incoming() { input: { patientId }, context }: CallTo<typeof calls.listSurveyScores>) {
    const sittings = await sittingsOf(context.reads, patientId);
    return { sittings, patientId: sittings.length > 0 ? patientId : null };
  }

  @Call(calls.getSurveyWording)
  wording(@Incoming() { input, context }: CallTo<typeof calls.getSurveyWording>) {
    return this.wordingOf(input.survey, context);
  }

  @Call(calls.uploadSurveyWording)
  async upload(@Incoming() { input: { survey }, context, file }: CallTo<typeof calls.uploadSurveyWording>) {
    const content = await buffer(file);
    const questions = await readWording(
      survey,
      readSheet(() => Readable.from([content])),
    );
    return this.bus.commands.execute(
      new ChangeWording({ type: 'SurveyWordingUploaded', data: { survey, questions } }, context),
    );
  }

  @Call(calls.removeSurveyWording)
  remove(@Incoming() { input, context }: CallTo<typeof calls.removeSurveyWording>) {
    return this.bus.commands.execute(new ChangeWording({ type: 'SurveyWordingRemoved', data: input }, context));
  }

  @Call(calls.restoreSurveyWording)
  async restore(@Incoming() { input, context }: CallTo<typeof calls.restoreSurveyWording>) {
    const history = await this.streams.history(wordingStream, context.healthServiceId, context);
    const uploads = history.flatMap(({ type, data }) => (type === 'SurveyWordingUploaded' ? [{ type, data }] : []));
    const last = uploads.findLast(({ data }) => data.survey === input.survey);
    if (!last) throw notFound('uploaded wording');
    return this.bus.commands.execute(new ChangeWording(last, context));
  }

  private change(context: Context, decide: ChangeAnswers['decide']) {
    return this.bus.commands.execute(new ChangeAnswers(context.actor.id, context, decide));
  }

  private async wordingOf(survey: calls.Survey, context: Context) {
    const history = await this.streams.history(wordingStream, context.healthServiceId, context);
    const uploaded = fold(wordingStream, history)?.[survey];
    return { questions: uploaded ?? PROMPTS[survey], official: Boolean(uploaded) };
  }
}
