import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { doMyTask, setMyMessages } from '#care-plans/contract';
import { adviceOn, chooseMessages, doPoint, pointIn } from '#care-plans/domain';
import { Refusal } from '#kernel';
import { commandFor } from '#platform/http';
import { PlanEditor } from './plan-editor.js';

export class DoMyTask extends commandFor(doMyTask) {}

@CommandHandler(DoMyTask)
export class DoMyTaskHandler implements ICommandHandler<DoMyTask> {
  constructor(private readonly editor: PlanEditor) {}

  async execute({ input: { pointId, value }, context }: DoMyTask) {
    const outcome = await this.editor.change(context.actor.id, context, (plan) => {
      if (pointIn(plan, pointId).type === 'survey')
        throw new Refusal('SURVEY_NOT_SENT', 'Open the survey and send your answers.', 409);
      return doPoint(plan, pointId, value, context.now);
    });
    const point = pointIn(outcome.state, pointId);
    return { ...outcome, advice: point.type === 'test' && value !== null ? adviceOn(point, value) : null };
  }
}

export class SetMyMessages extends commandFor(setMyMessages) {}

@CommandHandler(SetMyMessages)
export class SetMyMessagesHandler implements ICommandHandler<SetMyMessages> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input: { wanted }, context }: SetMyMessages) {
    return this.editor.change(context.actor.id, context, (plan, editing) => chooseMessages(plan, wanted, editing));
  }
}
