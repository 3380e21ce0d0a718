import { Controller } from '@nestjs/common';
import * as calls from '#care-plans/contract';
import { acknowledge, addPoints, changeSettings, deletePoint, doPoint, pointIn } from '#care-plans/domain';
import { removeTrigger, revisePoint, sendLink, setStopped, setTriggers } from '#care-plans/domain';
import { Refusal, keysOf } from '#kernel';
import { FindPatients } from '#patients/server';
import { Buses, Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { newId } from '#platform/streams';
import { checkPathways } from './pathway-points.js';
import { ChangePlan } from './plan.commands.js';
import { Plans, chartNewsOf, planHoldersOf } from './plans.js';

@Controller()
export class PlansController {
  constructor(
    private readonly bus: Buses,
    private readonly plans: Plans,
  ) {}

  @Call(calls.findCarePatients)
  find(@Incoming() call: CallTo<typeof calls.findCarePatients>) {
    return this.bus.queries.execute(new FindPatients(call));
  }

  @Call(calls.getCarePlan)
  async get(@Incoming() { input: { patientInfoID }, context }: CallTo<typeof calls.getCarePlan>) {
    const own = await this.plans.withPatient(patientInfoID, context);
    const [holderId] = own.version > 0 ? [] : await planHoldersOf(context.reads, patientInfoID);
    const held = await this.plans.privilegesHeld(context);
    return {
      ...(holderId ? await this.plans.withPatient(holderId, context) : own),
      emptyTeams: keysOf(calls.TEAMS).filter((team) => !held.has(team)),
    };
  }

  @Call(calls.addCarePoint)
  async addPoint(@Incoming() call: CallTo<typeof calls.addCarePoint>) {
    const { newCarePoint } = call.input;
    await checkPathways(call.context.reads, [newCarePoint]);
    const id = newCarePoint.id ?? newId(call.context, { kind: 'carePoint' });
    const outcome = await this.change(call, (plan, editing) => addPoints(plan, [{ ...newCarePoint, id }], editing));
    return { ...outcome, carePointID: id };
  }

  @Call(calls.reviseCarePoint)
  async revise(@Incoming() call: CallTo<typeof calls.reviseCarePoint>) {
    await checkPathways(call.context.reads, [call.input.newCarePoint]);
    return this.change(call, (plan, editing) =>
      revisePoint(plan, call.input.carePointID, call.input.newCarePoint, editing),
    );
  }

  @Call(calls.addCarePointTrigger)
  async addTrigger(@Incoming() call: CallTo<typeof calls.addCarePointTrigger>) {
    const { newTrigger, carePointID } = call.input;
    const id = newTrigger.id ?? newId(call.context, { kind: 'careTrigger' });
    const outcome = await this.change(call, (plan, editing) =>
      setTriggers(plan, carePointID, [...pointIn(plan, carePointID).triggers, { ...newTrigger, id }], editing),
    );
    return { ...outcome, triggerID: id };
  }

  @Call(calls.removeCarePointTrigger)
  removeTrigger(@Incoming() call: CallTo<typeof calls.removeCarePointTrigger>) {
    return this.change(call, (plan) => removeTrigger(plan, call.input.carePointID, call.input.removedTriggerID));
  }

  @Call(calls.changeCarePointTriggers)
  setTriggers(@Incoming() call: CallTo<typeof calls.changeCarePointTriggers>) {
    const { id, triggers } = call.input.changedCarePoint;
    return this.change(call, (plan, editing) => setTriggers(plan, id, triggers, editing));
  }

  @Call(calls.deleteCarePoint)
  deletePoint(@Incoming() call: CallTo<typeof calls.deleteCarePoint>) {
    return this.change(call, (plan) => deletePoint(plan, call.input.deletedCarePointID));
  }

  @Call(calls.setPlanSettings)
  settings(@Incoming() call: CallTo<typeof calls.setPlanSettings>) {
    return this.change(call, (plan) => changeSettings(plan, calls.planSettings.parse(call.input)));
  }

  @Call(calls.setPlanRunning)
  async setRunning(@Incoming() call: CallTo<typeof calls.setPlanRunning>) {
    const {
      input: { patientInfoID, status },
      context,
    } = call;
    if ((await chartNewsOf(context.reads, patientInfoID, context.now)).hasDied)
      throw new Refusal(
        'PATIENT_DIED',
        'The chart says that this patient has died. If that is wrong, correct it first.',
        409,
      );
    return this.change(call, (plan) => setStopped(plan, status === 'running' ? null : status));
  }

  @Call(calls.sendCareLink)
  sendLink(@Incoming() call: CallTo<typeof calls.sendCareLink>) {
    return this.change(call, (plan, { now }) => sendLink(plan, now));
  }

  @Call(calls.recordCareTask)
  recordTask(@Incoming() call: CallTo<typeof calls.recordCareTask>) {
    return this.change(call, (plan, { now }) => doPoint(plan, call.input.carePointID, call.input.value, now));
  }

  @Call(calls.acknowledgeAlert)
  acknowledge(@Incoming() call: CallTo<typeof calls.acknowledgeAlert>) {
    return this.change(call, (plan) => acknowledge(plan, call.input.alertId, call.input.note));
  }

  private change(
    { input, context }: { input: { patientInfoID: string }; context: CallContext },
    decide: ChangePlan['decide'],
  ) {
    return this.bus.commands.execute(new ChangePlan(input.patientInfoID, context, decide));
  }
}
