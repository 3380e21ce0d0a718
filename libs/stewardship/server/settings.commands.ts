import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { commandFor } from '#platform/http';
import { Streams, changeOwn, newId } from '#platform/streams';
import * as calls from '#stewardship/contract';
import { editHint, removeRule, saveRule, setHours, stewardshipSettingsStream, tune } from '#stewardship/domain';
import { STEWARDSHIP_SETTINGS } from './settings-of.js';

export class TuneRule extends commandFor(calls.tuneRule) {}

@CommandHandler(TuneRule)
export class TuneRuleHandler implements ICommandHandler<TuneRule> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: TuneRule) {
    return changeOwn(this.streams, STEWARDSHIP_SETTINGS, context, (settings) => tune(settings, input, context.actor));
  }
}

export class SaveOwnRule extends commandFor(calls.saveOwnRule) {}

@CommandHandler(SaveOwnRule)
export class SaveOwnRuleHandler implements ICommandHandler<SaveOwnRule> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SaveOwnRule) {
    const id = input.id ?? newId(context, stewardshipSettingsStream);
    return changeOwn(this.streams, STEWARDSHIP_SETTINGS, context, (settings) =>
      saveRule(settings, { ...input, id }, context.actor),
    );
  }
}

export class RemoveOwnRule extends commandFor(calls.removeOwnRule) {}

@CommandHandler(RemoveOwnRule)
export class RemoveOwnRuleHandler implements ICommandHandler<RemoveOwnRule> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RemoveOwnRule) {
    return changeOwn(this.streams, STEWARDSHIP_SETTINGS, context, (settings) =>
      removeRule(settings, input.id, context.actor),
    );
  }
}

export class SaveHint extends commandFor(calls.saveHint) {}

@CommandHandler(SaveHint)
export class SaveHintHandler implements ICommandHandler<SaveHint> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SaveHint) {
    return changeOwn(this.streams, STEWARDSHIP_SETTINGS, context, (settings) => editHint(settings, input));
  }
}

export class SetTeamHours extends commandFor(calls.setTeamHours) {}

@CommandHandler(SetTeamHours)
export class SetTeamHoursHandler implements ICommandHandler<SetTeamHours> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SetTeamHours) {
    return changeOwn(this.streams, STEWARDSHIP_SETTINGS, context, () => setHours(input));
  }
}
