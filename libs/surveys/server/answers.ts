import { v5 as uuidFrom } from 'uuid';
import type { Context } from '#kernel';
import type { Streams } from '#platform/streams';
import type { AnswerEvent } from '#surveys/contract';
import { NO_DRAFTS, answerStream, type Drafts } from '#surveys/domain';

export const answersIdOf = (patientId: string) => uuidFrom(answerStream.kind, patientId);

/** The patient is always the one who acts: no input can name another. */
export function changeAnswers(streams: Streams, context: Context, decide: (drafts: Drafts) => AnswerEvent[]) {
  const patientId = context.actor.id;
  return streams.upsert(answerStream, { id: answersIdOf(patientId), patientId }, context, (drafts): AnswerEvent[] =>
    drafts ? decide(drafts) : [{ type: 'SurveyRecordOpened', data: {} }, ...decide(NO_DRAFTS)],
  );
}
