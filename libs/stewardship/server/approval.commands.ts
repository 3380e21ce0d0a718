import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { Refusal, type InputOf } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import * as calls from '#stewardship/contract';
import { approvalStream, decline, extend, grant, isAfterHours, revoke } from '#stewardship/domain';
import { ApprovalCodes, type CodeWanted } from './approval-codes.js';
import { stewardshipSettingsOf } from './settings-of.js';

const EMERGENCY_DAYS = 1;

function wanted(input: InputOf<typeof calls.requestApproval>, source: calls.ApprovalSource): CodeWanted {
  const { patientNumber: number, drug, route, indication, days } = input;
  return { patient: { number }, drugs: [{ drug, route }], indication, days, source };
}

export class RequestApproval extends commandFor(calls.requestApproval) {}

@CommandHandler(RequestApproval)
export class RequestApprovalHandler implements ICommandHandler<RequestApproval> {
  constructor(private readonly codes: ApprovalCodes) {}

  execute({ input, context }: RequestApproval) {
    return this.codes.issue(
      wanted(input, { kind: context.actor.privileges.includes('amsTeam') ? 'team' : 'request' }),
      context,
    );
  }
}

export class TakeEmergencyCode extends commandFor(calls.takeEmergencyCode) {}

@CommandHandler(TakeEmergencyCode)
export class TakeEmergencyCodeHandler implements ICommandHandler<TakeEmergencyCode> {
  constructor(private readonly codes: ApprovalCodes) {}

  async execute({ input, context }: TakeEmergencyCode) {
    const [{ timeZone }, { hours }] = [await settingsOf(context.reads), await stewardshipSettingsOf(context.reads)];
    const advice = 'Request a code instead. In sepsis, do not delay the first dose.';
    const refusal = isAfterHours(hours, context.now, timeZone)
      ? undefined
      : new Refusal('TEAM_IS_IN', `The antimicrobial team is in until ${hours.until}. ${advice}`);
    return this.codes.issue(wanted({ ...input, days: EMERGENCY_DAYS }, { kind: 'emergency' }), context, refusal);
  }
}

export class AddExternalCode extends commandFor(calls.addExternalCode) {}

@CommandHandler(AddExternalCode)
export class AddExternalCodeHandler implements ICommandHandler<AddExternalCode> {
  constructor(private readonly codes: ApprovalCodes) {}

  execute({ input, context }: AddExternalCode) {
    return this.codes.issue(
      wanted(input, { kind: 'external', approver: input.approver, reference: input.reference }),
      context,
    );
  }
}

export class GrantApproval extends commandFor(calls.grantApproval) {}

@CommandHandler(GrantApproval)
export class GrantApprovalHandler implements ICommandHandler<GrantApproval> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, days }, context }: GrantApproval) {
    return this.streams.execute(approvalStream, id, context, (approval) => grant(approval, days, context.now));
  }
}

export class ExtendApproval extends commandFor(calls.extendApproval) {}

@CommandHandler(ExtendApproval)
export class ExtendApprovalHandler implements ICommandHandler<ExtendApproval> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, days }, context }: ExtendApproval) {
    return this.streams.execute(approvalStream, id, context, (approval) => extend(approval, days, context.now));
  }
}

export class AskForExtension extends commandFor(calls.askForExtension) {}

@CommandHandler(AskForExtension)
export class AskForExtensionHandler implements ICommandHandler<AskForExtension> {
  constructor(private readonly codes: ApprovalCodes) {}

  execute({ input, context }: AskForExtension) {
    return this.codes.askToExtend(input.id, input, context);
  }
}

export class DeclineApproval extends commandFor(calls.declineApproval) {}

@CommandHandler(DeclineApproval)
export class DeclineApprovalHandler implements ICommandHandler<DeclineApproval> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, why }, context }: DeclineApproval) {
    return this.streams.execute(approvalStream, id, context, (approval) => decline(approval, why));
  }
}

export class RevokeApproval extends commandFor(calls.revokeApproval) {}

@CommandHandler(RevokeApproval)
export class RevokeApprovalHandler implements ICommandHandler<RevokeApproval> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, why }, context }: RevokeApproval) {
    return this.streams.execute(approvalStream, id, context, (approval) => revoke(approval, why));
  }
}
