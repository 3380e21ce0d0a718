import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import * as calls from '#stewardship/contract';
import { addByHand, claim, dismiss, handOver, restore, review, snooze, tick, untick } from '#stewardship/domain';
import { noteOnRound } from './note-on-round.js';

export class ClaimPatient extends commandFor(calls.claimPatient) {}

@CommandHandler(ClaimPatient)
export class ClaimPatientHandler implements ICommandHandler<ClaimPatient> {
  constructor(private readonly streams: Streams) {}

  execute(command: ClaimPatient) {
    return noteOnRound(this.streams, command, (_, { current }) =>
      claim(current, command.input.takeOver, command.context),
    );
  }
}

export class ReleasePatient extends commandFor(calls.releasePatient) {}

@CommandHandler(ReleasePatient)
export class ReleasePatientHandler implements ICommandHandler<ReleasePatient> {
  constructor(private readonly streams: Streams) {}

  execute(command: ReleasePatient) {
    return noteOnRound(this.streams, command, (round) => (round.claim ? [{ type: 'ClaimReleased', data: {} }] : []), {
      undoes: true,
    });
  }
}

export class ReviewPatient extends commandFor(calls.reviewPatient) {}

@CommandHandler(ReviewPatient)
export class ReviewPatientHandler implements ICommandHandler<ReviewPatient> {
  constructor(private readonly streams: Streams) {}

  execute(command: ReviewPatient) {
    return noteOnRound(this.streams, command, (_, { current, row, listContext }) =>
      review(current, row, command.input, { ...listContext, now: command.context.now }),
    );
  }
}

export class SnoozePatient extends commandFor(calls.snoozePatient) {}

@CommandHandler(SnoozePatient)
export class SnoozePatientHandler implements ICommandHandler<SnoozePatient> {
  constructor(private readonly streams: Streams) {}

  execute(command: SnoozePatient) {
    return noteOnRound(this.streams, command, (_, { row, listContext }) =>
      snooze(row, command.input.until, listContext),
    );
  }
}

export class WakePatient extends commandFor(calls.wakePatient) {}

@CommandHandler(WakePatient)
export class WakePatientHandler implements ICommandHandler<WakePatient> {
  constructor(private readonly streams: Streams) {}

  execute(command: WakePatient) {
    return noteOnRound(this.streams, command, (round) => (round.snooze ? [{ type: 'SnoozeEnded', data: {} }] : []), {
      undoes: true,
    });
  }
}

export class AddPatient extends commandFor(calls.addPatient) {}

@CommandHandler(AddPatient)
export class AddPatientHandler implements ICommandHandler<AddPatient> {
  constructor(private readonly streams: Streams) {}

  execute(command: AddPatient) {
    return noteOnRound(this.streams, command, (_, { row }) => addByHand(row, command.input.why));
  }
}

export class RemovePatient extends commandFor(calls.removePatient) {}

@CommandHandler(RemovePatient)
export class RemovePatientHandler implements ICommandHandler<RemovePatient> {
  constructor(private readonly streams: Streams) {}

  execute(command: RemovePatient) {
    return noteOnRound(
      this.streams,
      command,
      (round) => (round.added ? [{ type: 'PatientTakenOffList', data: {} }] : []),
      { undoes: true },
    );
  }
}

export class WriteHandover extends commandFor(calls.writeHandover) {}

@CommandHandler(WriteHandover)
export class WriteHandoverHandler implements ICommandHandler<WriteHandover> {
  constructor(private readonly streams: Streams) {}

  execute(command: WriteHandover) {
    const { note, replaces } = command.input;
    return noteOnRound(this.streams, command, (_, { current, row }) => {
      const isMergedIn = row.handover && row.handover.at > (current.handover?.at ?? '');
      return handOver(isMergedIn ? row.handover : current.handover, note, replaces);
    });
  }
}

export class DismissFlag extends commandFor(calls.dismissFlag) {}

@CommandHandler(DismissFlag)
export class DismissFlagHandler implements ICommandHandler<DismissFlag> {
  constructor(private readonly streams: Streams) {}

  execute(command: DismissFlag) {
    return noteOnRound(this.streams, command, (_, { current, row }) => dismiss(current, row, command.input));
  }
}

export class RestoreFlag extends commandFor(calls.restoreFlag) {}

@CommandHandler(RestoreFlag)
export class RestoreFlagHandler implements ICommandHandler<RestoreFlag> {
  constructor(private readonly streams: Streams) {}

  execute(command: RestoreFlag) {
    return noteOnRound(this.streams, command, (round) => restore(round, command.input.key), { undoes: true });
  }
}

export class TickChecklistItem extends commandFor(calls.tickChecklistItem) {}

@CommandHandler(TickChecklistItem)
export class TickChecklistItemHandler implements ICommandHandler<TickChecklistItem> {
  constructor(private readonly streams: Streams) {}

  execute(command: TickChecklistItem) {
    return noteOnRound(this.streams, command, (_, { row }) => tick(row, command.input.key));
  }
}

export class UntickChecklistItem extends commandFor(calls.untickChecklistItem) {}

@CommandHandler(UntickChecklistItem)
export class UntickChecklistItemHandler implements ICommandHandler<UntickChecklistItem> {
  constructor(private readonly streams: Streams) {}

  execute(command: UntickChecklistItem) {
    return noteOnRound(this.streams, command, (round) => untick(round, command.input.key), { undoes: true });
  }
}
