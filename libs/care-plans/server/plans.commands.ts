import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#care-plans/contract';
import {
  acknowledge,
  addPoints,
  changeSettings,
  deletePoint,
  doPoint,
  pointIn,
  removeTrigger,
  revisePoint,
  sendLink,
  setStopped,
  setTriggers,
} from '#care-plans/domain';
import { Refusal } from '#kernel';
import { commandFor } from '#platform/http';
import { newId } from '#platform/streams';
import { checkPathways } from './pathway-points.js';
import { PlanEditor } from './plan-editor.js';
import { chartNewsOf } from './plans.js';

export class AddCarePoint extends commandFor(calls.addCarePoint) {}

@CommandHandler(AddCarePoint)
export class AddCarePointHandler implements ICommandHandler<AddCarePoint> {
  constructor(private readonly editor: PlanEditor) {}

  async execute({ input, context }: AddCarePoint) {
    const { newCarePoint } = input;
    await checkPathways(context.reads, [newCarePoint]);
    const id = newCarePoint.id ?? newId(context, { kind: 'carePoint' });
    const outcome = await this.editor.change(input.patientInfoID, context, (plan, editing) =>
      addPoints(plan, [{ ...newCarePoint, id }], editing),
    );
    return { ...outcome, carePointID: id };
  }
}

export class ReviseCarePoint extends commandFor(calls.reviseCarePoint) {}

@CommandHandler(ReviseCarePoint)
export class ReviseCarePointHandler implements ICommandHandler<ReviseCarePoint> {
  constructor(private readonly editor: PlanEditor) {}

  async execute({ input, context }: ReviseCarePoint) {
    await checkPathways(context.reads, [input.newCarePoint]);
    return this.editor.change(input.patientInfoID, context, (plan, editing) =>
      revisePoint(plan, input.carePointID, input.newCarePoint, editing),
    );
  }
}

export class AddCarePointTrigger extends commandFor(calls.addCarePointTrigger) {}

@CommandHandler(AddCarePointTrigger)
export class AddCarePointTriggerHandler implements ICommandHandler<AddCarePointTrigger> {
  constructor(private readonly editor: PlanEditor) {}

  async execute({ input, context }: AddCarePointTrigger) {
    const { newTrigger, carePointID } = input;
    const id = newTrigger.id ?? newId(context, { kind: 'careTrigger' });
    const outcome = await this.editor.change(input.patientInfoID, context, (plan, editing) =>
      setTriggers(plan, carePointID, [...pointIn(plan, carePointID).triggers, { ...newTrigger, id }], editing),
    );
    return { ...outcome, triggerID: id };
  }
}

export class RemoveCarePointTrigger extends commandFor(calls.removeCarePointTrigger) {}

@CommandHandler(RemoveCarePointTrigger)
export class RemoveCarePointTriggerHandler implements ICommandHandler<RemoveCarePointTrigger> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input, context }: RemoveCarePointTrigger) {
    return this.editor.change(input.patientInfoID, context, (plan) =>
      removeTrigger(plan, input.carePointID, input.removedTriggerID),
    );
  }
}

export class ChangeCarePointTriggers extends commandFor(calls.changeCarePointTriggers) {}

@CommandHandler(ChangeCarePointTriggers)
export class ChangeCarePointTriggersHandler implements ICommandHandler<ChangeCarePointTriggers> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input, context }: ChangeCarePointTriggers) {
    const { id, triggers } = input.changedCarePoint;
    return this.editor.change(input.patientInfoID, context, (plan, editing) =>
      setTriggers(plan, id, triggers, editing),
    );
  }
}

export class DeleteCarePoint extends commandFor(calls.deleteCarePoint) {}

@CommandHandler(DeleteCarePoint)
export class DeleteCarePointHandler implements ICommandHandler<DeleteCarePoint> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input, context }: DeleteCarePoint) {
    return this.editor.change(input.patientInfoID, context, (plan) => deletePoint(plan, input.deletedCarePointID));
  }
}

export class SetPlanSettings extends commandFor(calls.setPlanSettings) {}

@CommandHandler(SetPlanSettings)
export class SetPlanSettingsHandler implements ICommandHandler<SetPlanSettings> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input, context }: SetPlanSettings) {
    return this.editor.change(input.patientInfoID, context, (plan) =>
      changeSettings(plan, calls.planSettings.parse(input)),
    );
  }
}

export class SetPlanRunning extends commandFor(calls.setPlanRunning) {}

@CommandHandler(SetPlanRunning)
export class SetPlanRunningHandler implements ICommandHandler<SetPlanRunning> {
  constructor(private readonly editor: PlanEditor) {}

  async execute({ input, context }: SetPlanRunning) {
    const { patientInfoID, status } = input;
    if ((await chartNewsOf(context.reads, patientInfoID, context.now)).hasDied)
      throw new Refusal(
        'PATIENT_DIED',
        'The chart says that this patient has died. If that is wrong, correct it first.',
        409,
      );
    return this.editor.change(patientInfoID, context, (plan) => setStopped(plan, status === 'running' ? null : status));
  }
}

export class SendCareLink extends commandFor(calls.sendCareLink) {}

@CommandHandler(SendCareLink)
export class SendCareLinkHandler implements ICommandHandler<SendCareLink> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input, context }: SendCareLink) {
    return this.editor.change(input.patientInfoID, context, (plan, { now }) => sendLink(plan, now));
  }
}

export class RecordCareTask extends commandFor(calls.recordCareTask) {}

@CommandHandler(RecordCareTask)
export class RecordCareTaskHandler implements ICommandHandler<RecordCareTask> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input, context }: RecordCareTask) {
    return this.editor.change(input.patientInfoID, context, (plan, { now }) =>
      doPoint(plan, input.carePointID, input.value, now),
    );
  }
}

export class AcknowledgeAlert extends commandFor(calls.acknowledgeAlert) {}

@CommandHandler(AcknowledgeAlert)
export class AcknowledgeAlertHandler implements ICommandHandler<AcknowledgeAlert> {
  constructor(private readonly editor: PlanEditor) {}

  execute({ input, context }: AcknowledgeAlert) {
    return this.editor.change(input.patientInfoID, context, (plan) => acknowledge(plan, input.alertId, input.note));
  }
}
