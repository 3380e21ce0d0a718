import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts } from '#identity/server';
import { invalidInput } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { recordIntervention, recordOutcome, retractIntervention } from '#stewardship/contract';
import { conclude, interventionStream, recommend, retractAdvice } from '#stewardship/domain';
import { prescribersOf } from './prescribers.js';
import { stewardshipSettingsOf } from './settings-of.js';
import { makeEntry } from './whereabouts.js';

export class RecordIntervention extends commandFor(recordIntervention) {}

@CommandHandler(RecordIntervention)
export class RecordInterventionHandler implements ICommandHandler<RecordIntervention> {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
  ) {}

  async execute({ input, context }: RecordIntervention) {
    const { patientId, hintID, ...advice } = input;
    const hints = hintID === null ? [] : (await stewardshipSettingsOf(context.reads)).hints;
    const found = hints.find((each) => each.hintID === hintID);
    if (hintID !== null && !found) throw invalidInput([{ field: 'hintID', message: 'Choose one of the hints' }]);
    const { prescriberId } = advice;
    if (
      prescriberId &&
      !(await prescribersOf(this.accounts, context.healthServiceId)).some(({ id }) => id === prescriberId)
    ) {
      throw invalidInput([{ field: 'prescriberId', message: 'Choose one of the prescribers' }]);
    }
    const hint = found ? { hintID: found.hintID, hintDescription: found.hintDescription } : null;
    return makeEntry(this.streams, interventionStream, patientId, context, (at) =>
      recommend({ ...advice, ...at, hint }, context.actor),
    );
  }
}

export class RecordOutcome extends commandFor(recordOutcome) {}

@CommandHandler(RecordOutcome)
export class RecordOutcomeHandler implements ICommandHandler<RecordOutcome> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, ...result }, context }: RecordOutcome) {
    return this.streams.execute(interventionStream, id, context, (current) => conclude(current, result, context));
  }
}

export class RetractIntervention extends commandFor(retractIntervention) {}

@CommandHandler(RetractIntervention)
export class RetractInterventionHandler implements ICommandHandler<RetractIntervention> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, why }, context }: RetractIntervention) {
    return this.streams.execute(interventionStream, id, context, (current) =>
      retractAdvice(current, why, context.actor),
    );
  }
}
