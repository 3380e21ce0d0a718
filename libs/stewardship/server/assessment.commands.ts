import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import * as calls from '#stewardship/contract';
import { appropriatenessStream, assessPrescription, assessVteRisk, retract, vteStream } from '#stewardship/domain';
import { makeEntry } from './whereabouts.js';

export class AssessAppropriateness extends commandFor(calls.assessAppropriateness) {}

@CommandHandler(AssessAppropriateness)
export class AssessAppropriatenessHandler implements ICommandHandler<AssessAppropriateness> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { patientId, ...findings }, context }: AssessAppropriateness) {
    return makeEntry(this.streams, appropriatenessStream, patientId, context, (at) =>
      assessPrescription({ ...findings, ...at }),
    );
  }
}

export class RetractAppropriateness extends commandFor(calls.retractAppropriateness) {}

@CommandHandler(RetractAppropriateness)
export class RetractAppropriatenessHandler implements ICommandHandler<RetractAppropriateness> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, why }, context }: RetractAppropriateness) {
    return this.streams.execute(appropriatenessStream, id, context, (now) =>
      retract(now, 'AppropriatenessEnteredInError', why),
    );
  }
}

export class AssessVte extends commandFor(calls.assessVte) {}

@CommandHandler(AssessVte)
export class AssessVteHandler implements ICommandHandler<AssessVte> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { patientId, ...findings }, context }: AssessVte) {
    return makeEntry(this.streams, vteStream, patientId, context, (at) => assessVteRisk({ ...findings, ...at }));
  }
}

export class RetractVteAssessment extends commandFor(calls.retractVteAssessment) {}

@CommandHandler(RetractVteAssessment)
export class RetractVteAssessmentHandler implements ICommandHandler<RetractVteAssessment> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, why }, context }: RetractVteAssessment) {
    return this.streams.execute(vteStream, id, context, (now) => retract(now, 'VteAssessmentEnteredInError', why));
  }
}
