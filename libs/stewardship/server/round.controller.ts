import { Controller } from '@nestjs/common';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import * as calls from '#stewardship/contract';
import { addByHand, claim, dismiss, handOver, restore, review, snooze, tick, untick } from '#stewardship/domain';
import { NoteOnRound } from './round.commands.js';
import { Viewers } from './viewers.js';

@Controller()
export class RoundController {
  constructor(
    private readonly bus: Buses,
    private readonly viewers: Viewers,
  ) {}

  @Call(calls.claimPatient)
  claim(@Incoming() call: CallTo<typeof calls.claimPatient>) {
    return this.note(call, (_, { current }) => claim(current, call.input.takeOver, call.context));
  }

  @Call(calls.releasePatient)
  release(@Incoming() call: CallTo<typeof calls.releasePatient>) {
    return this.note(call, (round) => (round.claim ? [{ type: 'ClaimReleased', data: {} }] : []), true);
  }

  @Call(calls.reviewPatient)
  review(@Incoming() call: CallTo<typeof calls.reviewPatient>) {
    return this.note(call, (_, { current, row, viewpoint }) =>
      review(current, row, call.input, { ...viewpoint, now: call.context.now }),
    );
  }

  @Call(calls.snoozePatient)
  snooze(@Incoming() call: CallTo<typeof calls.snoozePatient>) {
    return this.note(call, (_, { row, viewpoint }) => snooze(row, call.input.until, viewpoint));
  }

  @Call(calls.wakePatient)
  wake(@Incoming() call: CallTo<typeof calls.wakePatient>) {
    return this.note(call, (round) => (round.snooze ? [{ type: 'SnoozeEnded', data: {} }] : []), true);
  }

  @Call(calls.addPatient)
  add(@Incoming() call: CallTo<typeof calls.addPatient>) {
    return this.note(call, (_, { row }) => addByHand(row, call.input.why));
  }

  @Call(calls.removePatient)
  remove(@Incoming() call: CallTo<typeof calls.removePatient>) {
    return this.note(call, (round) => (round.added ? [{ type: 'PatientTakenOffList', data: {} }] : []), true);
  }

  @Call(calls.writeHandover)
  handOver(@Incoming() call: CallTo<typeof calls.writeHandover>) {
    const { note, replaces } = call.input;
    return this.note(call, (_, { current, row }) => {
      const isMergedIn = row.handover && row.handover.at > (current.handover?.at ?? '');
      return handOver(isMergedIn ? row.handover : current.handover, note, replaces);
    });
  }

  @Call(calls.dismissFlag)
  dismiss(@Incoming() call: CallTo<typeof calls.dismissFlag>) {
    return this.note(call, (_, { current, row }) => dismiss(current, row, call.input));
  }

  @Call(calls.restoreFlag)
  restore(@Incoming() call: CallTo<typeof calls.restoreFlag>) {
    return this.note(call, (round) => restore(round, call.input.key), true);
  }

  @Call(calls.tickChecklistItem)
  tick(@Incoming() call: CallTo<typeof calls.tickChecklistItem>) {
    return this.note(call, (_, { row }) => tick(row, call.input.key));
  }

  @Call(calls.untickChecklistItem)
  untick(@Incoming() call: CallTo<typeof calls.untickChecklistItem>) {
    return this.note(call, (round) => untick(round, call.input.key), true);
  }

  @Call(calls.listPresence)
  look(@Incoming() call: CallTo<typeof calls.listPresence>) {
    return this.viewers.note(call);
  }

  private note(...command: ConstructorParameters<typeof NoteOnRound>) {
    return this.bus.commands.execute(new NoteOnRound(...command));
  }
}
