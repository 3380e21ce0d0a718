import { Controller } from '@nestjs/common';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { completeTask, recordTask, retractTask } from '#stewardship/contract';
import { finishTask, raiseTask, retract, taskStream } from '#stewardship/domain';
import { ChangeEntry, MakeEntry } from './change.js';

@Controller()
export class TaskController {
  constructor(private readonly bus: Buses) {}

  @Call(recordTask)
  record(@Incoming() { input, context }: CallTo<typeof recordTask>) {
    const { patientId, isDone, discrepancies, ...task } = input;
    return this.bus.commands.execute(
      new MakeEntry(taskStream, patientId, context, (at) =>
        raiseTask({ ...task, ...at }, isDone ? { discrepancies } : null),
      ),
    );
  }

  @Call(completeTask)
  complete(@Incoming() { input: { id, discrepancies }, context }: CallTo<typeof completeTask>) {
    return this.bus.commands.execute(
      new ChangeEntry(taskStream, id, context, (task) => finishTask(task, discrepancies)),
    );
  }

  @Call(retractTask)
  retract(@Incoming() { input: { id, why }, context }: CallTo<typeof retractTask>) {
    return this.bus.commands.execute(
      new ChangeEntry(taskStream, id, context, (task) => retract(task, 'PharmacyTaskEnteredInError', why)),
    );
  }
}
