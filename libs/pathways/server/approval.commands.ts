import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { withoutRequestKey } from '#kernel';
import { askOngoingApproval, issuePathwayCodes } from '#pathways/contract';
import { approvalsFor, consultationStream, noteCode } from '#pathways/domain';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { ApprovalCodes } from '#stewardship/server';
import { Consultations } from './consultations.js';

/** Asking again in the same consultation gives the same codes. */
export class IssuePathwayCodes extends commandFor(issuePathwayCodes) {}

@CommandHandler(IssuePathwayCodes)
export class IssuePathwayCodesHandler implements ICommandHandler<IssuePathwayCodes> {
  constructor(
    private readonly consultations: Consultations,
    private readonly codes: ApprovalCodes,
    private readonly streams: Streams,
  ) {}

  async execute({ input, context }: IssuePathwayCodes) {
    const reached = await this.consultations.reach('ApprovalCode', input, context);
    const { widget, consultationId, title, route } = reached;
    const wanted = approvalsFor(widget, input.drugs);
    const patientId = await reached.patientId();
    const { pathwayId, number: version } = input.progress;
    const source = { kind: 'pathway' as const, pathwayId, version, consultationId, title, route };

    const codes = [];
    let position = '0';
    for (const { drugs, label, days } of wanted) {
      const patient = { id: patientId };
      const { code, expiresAt } = await this.codes.issue({ patient, drugs, days, indication: title, source }, context);
      const issued = { widgetId: widget._id, code, drug: label, days, patientId };
      ({ position } = await this.streams.execute(
        consultationStream,
        consultationId,
        withoutRequestKey(context),
        (consultation) => noteCode(consultation, issued),
      ));
      codes.push({ ...issued, expiresAt });
    }
    return { codes, position };
  }
}

export class AskOngoingApproval extends commandFor(askOngoingApproval) {}

@CommandHandler(AskOngoingApproval)
export class AskOngoingApprovalHandler implements ICommandHandler<AskOngoingApproval> {
  constructor(
    private readonly consultations: Consultations,
    private readonly codes: ApprovalCodes,
  ) {}

  async execute({ input, context }: AskOngoingApproval) {
    const { title, patientId } = await this.consultations.reach('Ongoing approval', input, context);
    const { drug, days, why } = input;
    const wanted = { patient: { id: await patientId() }, drugs: [{ drug, route: null }], days, why };
    return this.codes.askToContinue({ ...wanted, indication: `${title}: ${why}` }, context);
  }
}
