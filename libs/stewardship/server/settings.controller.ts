import { Controller } from '@nestjs/common';
import { Buses, Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { Streams, changeOwn, newId } from '#platform/streams';
import * as calls from '#stewardship/contract';
import { editHint, removeRule, saveRule, setHours, stewardshipSettingsStream, tune } from '#stewardship/domain';
import { STEWARDSHIP_SETTINGS, settingsToEdit } from './settings-of.js';
import { GetHintUse, GetRuleYields, PreviewRule } from './settings.queries.js';

@Controller()
export class StewardshipSettingsController {
  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
  ) {}

  @Call(calls.getStewardshipSettings)
  get(@Incoming() { context }: CallTo<typeof calls.getStewardshipSettings>) {
    return settingsToEdit(context.reads);
  }

  @Call(calls.tuneRule)
  tune(@Incoming() { input, context }: CallTo<typeof calls.tuneRule>) {
    return this.change(context, (settings) => tune(settings, input, context.actor));
  }

  @Call(calls.saveOwnRule)
  save(@Incoming() { input, context }: CallTo<typeof calls.saveOwnRule>) {
    const id = input.id ?? newId(context, stewardshipSettingsStream);
    return this.change(context, (settings) => saveRule(settings, { ...input, id }, context.actor));
  }

  @Call(calls.removeOwnRule)
  remove(@Incoming() { input, context }: CallTo<typeof calls.removeOwnRule>) {
    return this.change(context, (settings) => removeRule(settings, input.id, context.actor));
  }

  @Call(calls.saveHint)
  saveHint(@Incoming() { input, context }: CallTo<typeof calls.saveHint>) {
    return this.change(context, (settings) => editHint(settings, input));
  }

  @Call(calls.setTeamHours)
  setHours(@Incoming() { input, context }: CallTo<typeof calls.setTeamHours>) {
    return this.change(context, () => setHours(input));
  }

  @Call(calls.previewRule)
  preview(@Incoming() call: CallTo<typeof calls.previewRule>) {
    return this.bus.queries.execute(new PreviewRule(call));
  }

  @Call(calls.getRuleYields)
  yields(@Incoming() call: CallTo<typeof calls.getRuleYields>) {
    return this.bus.queries.execute(new GetRuleYields(call));
  }

  @Call(calls.getHintUse)
  hintUse(@Incoming() call: CallTo<typeof calls.getHintUse>) {
    return this.bus.queries.execute(new GetHintUse(call));
  }

  private change(context: CallContext, decide: (settings: calls.StewardshipSettings) => calls.SettingsEvent[]) {
    return changeOwn(this.streams, STEWARDSHIP_SETTINGS, context, decide);
  }
}
