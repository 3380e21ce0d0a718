import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EventOf } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import {
  cancelErasure,
  confirmErasure,
  liftHold,
  placeHold,
  requestErasure,
  setRetention,
  type retentionEvents,
} from '#upkeep/contract';
import { askToErase, cancel, confirm, hold, release, retentionStream } from '#upkeep/domain';
import { Disposals } from './disposals.js';

export class SetRetention extends commandFor(setRetention) {}

@CommandHandler(SetRetention)
export class SetRetentionHandler implements ICommandHandler<SetRetention> {
  constructor(
    private readonly disposals: Disposals,
    private readonly streams: Streams,
  ) {}

  async execute(command: SetRetention) {
    const { years, untilAge } = command.input;
    const context = await this.disposals.contextOf(command);
    return this.streams.changeOwn(retentionStream, context, (current): EventOf<typeof retentionEvents>[] => [
      { type: current ? 'RetentionChanged' : 'RetentionAdopted', data: { years, untilAge } },
    ]);
  }
}

export class PlaceHold extends commandFor(placeHold) {}

@CommandHandler(PlaceHold)
export class PlaceHoldHandler implements ICommandHandler<PlaceHold> {
  constructor(private readonly disposals: Disposals) {}

  execute(command: PlaceHold) {
    return this.disposals.decide(command, (state, standing) => hold(state, standing, command.input.reason));
  }
}

export class LiftHold extends commandFor(liftHold) {}

@CommandHandler(LiftHold)
export class LiftHoldHandler implements ICommandHandler<LiftHold> {
  constructor(private readonly disposals: Disposals) {}

  execute(command: LiftHold) {
    return this.disposals.decide(command, (state, standing) => release(state, standing, command.input.reason));
  }
}

export class RequestErasure extends commandFor(requestErasure) {}

@CommandHandler(RequestErasure)
export class RequestErasureHandler implements ICommandHandler<RequestErasure> {
  constructor(private readonly disposals: Disposals) {}

  execute(command: RequestErasure) {
    return this.disposals.decide(command, (state, standing) => askToErase(state, standing, command.input.reason));
  }
}

export class CancelErasure extends commandFor(cancelErasure) {}

@CommandHandler(CancelErasure)
export class CancelErasureHandler implements ICommandHandler<CancelErasure> {
  constructor(private readonly disposals: Disposals) {}

  execute(command: CancelErasure) {
    return this.disposals.decide(command, cancel);
  }
}

export class ConfirmErasure extends commandFor(confirmErasure) {}

@CommandHandler(ConfirmErasure)
export class ConfirmErasureHandler implements ICommandHandler<ConfirmErasure> {
  constructor(private readonly disposals: Disposals) {}

  execute(command: ConfirmErasure) {
    return this.disposals.decide(command, (state, standing) => confirm(state, standing, command.context.actor));
  }
}
