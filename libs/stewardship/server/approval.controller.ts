import { Controller } from '@nestjs/common';
import { settingsOf } from '#health-services/server';
import { Refusal } from '#kernel';
import { Buses, Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import * as calls from '#stewardship/contract';
import { approvalStream, decline, extend, grant, isAfterHours, revoke } from '#stewardship/domain';
import { ApprovalCodes } from './approval-codes.js';
import { CheckCode } from './approval.queries.js';
import { ChangeEntry } from './change.js';
import { stewardshipSettingsOf } from './settings-of.js';

const EMERGENCY_DAYS = 1;

@Controller()
export class ApprovalController {
  constructor(
    private readonly bus: Buses,
    private readonly codes: ApprovalCodes,
  ) {}

  @Call(calls.requestApproval)
  request(@Incoming() { input, context }: CallTo<typeof calls.requestApproval>) {
    return this.issue(input, { kind: context.actor.privileges.includes('amsTeam') ? 'team' : 'request' }, context);
  }

  @Call(calls.takeEmergencyCode)
  async takeEmergencyCode(@Incoming() { input, context }: CallTo<typeof calls.takeEmergencyCode>) {
    const [{ timeZone }, { hours }] = [await settingsOf(context.reads), await stewardshipSettingsOf(context.reads)];
    const advice = 'Request a code instead. In sepsis, do not delay the first dose.';
    const refusal = isAfterHours(hours, context.now, timeZone)
      ? undefined
      : new Refusal('TEAM_IS_IN', `The antimicrobial team is in until ${hours.until}. ${advice}`);
    return this.issue({ ...input, days: EMERGENCY_DAYS }, { kind: 'emergency' }, context, refusal);
  }

  @Call(calls.addExternalCode)
  addExternal(@Incoming() { input, context }: CallTo<typeof calls.addExternalCode>) {
    return this.issue(input, { kind: 'external', approver: input.approver, reference: input.reference }, context);
  }

  @Call(calls.grantApproval)
  grant(@Incoming() { input: { id, days }, context }: CallTo<typeof calls.grantApproval>) {
    return this.change(id, context, (approval) => grant(approval, days, context.now));
  }

  @Call(calls.extendApproval)
  extend(@Incoming() { input: { id, days }, context }: CallTo<typeof calls.extendApproval>) {
    return this.change(id, context, (approval) => extend(approval, days, context.now));
  }

  @Call(calls.askForExtension)
  askToExtend(@Incoming() { input, context }: CallTo<typeof calls.askForExtension>) {
    return this.codes.askToExtend(input.id, input, context);
  }

  @Call(calls.declineApproval)
  decline(@Incoming() { input: { id, why }, context }: CallTo<typeof calls.declineApproval>) {
    return this.change(id, context, (approval) => decline(approval, why));
  }

  @Call(calls.revokeApproval)
  revoke(@Incoming() { input: { id, why }, context }: CallTo<typeof calls.revokeApproval>) {
    return this.change(id, context, (approval) => revoke(approval, why));
  }

  @Call(calls.checkCode)
  check(@Incoming() call: CallTo<typeof calls.checkCode>) {
    return this.bus.queries.execute(new CheckCode(call));
  }

  private issue(
    input: CallTo<typeof calls.requestApproval>['input'],
    source: calls.ApprovalSource,
    context: CallContext,
    refusal?: Refusal,
  ) {
    const { patientNumber: number, drug, route, indication, days } = input;
    return this.codes.issue(
      { patient: { number }, drugs: [{ drug, route }], indication, days, source },
      context,
      refusal,
    );
  }

  private change(id: string, context: CallContext, decide: (approval: calls.Approval) => calls.ApprovalEvent[]) {
    return this.bus.commands.execute(new ChangeEntry(approvalStream, id, context, decide));
  }
}
