import { fold, type Context } from '#kernel';
import type { Streams } from '#platform/streams';
import type { Survey, WordingEvent } from '#surveys/contract';
import { PROMPTS, wordingStream } from '#surveys/domain';

export async function wordingOf(streams: Streams, survey: Survey, context: Context) {
  const history = await streams.history(wordingStream, context.healthServiceId, context);
  const uploaded = fold(wordingStream, history)?.[survey];
  return { questions: uploaded ?? PROMPTS[survey], official: Boolean(uploaded) };
}

export function changeWording(streams: Streams, event: WordingEvent, context: Context) {
  const own = { id: context.healthServiceId, patientId: null };
  return streams.upsert(wordingStream, own, context, (wordings): WordingEvent[] =>
    wordings ? [event] : [{ type: 'SurveyWordingOpened', data: {} }, event],
  );
}
