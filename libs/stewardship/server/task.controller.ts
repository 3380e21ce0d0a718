import { Controller } from '@nestjs/common';
import { flatRecord } from '#kernel';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { Progress } from '#platform/projector';
import { Streams } from '#platform/streams';
import { Turns } from '#platform/time';
import { pharmacyTaskRecords } from '#projections/stewardship';
import { completeTask, recordTask, retractTask } from '#stewardship/contract';
import { finishTask, raiseTask, repeats, retract, taskStream } from '#stewardship/domain';
import { ChangeEntry, MakeEntry } from './change.js';
import { findWhereabouts } from './whereabouts.js';

const CATCH_UP_MS = 5000;

@Controller()
export class TaskController {
  private readonly turns = new Turns();

  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
    private readonly progress: Progress,
  ) {}

  @Call(recordTask)
  record(@Incoming() { input, context }: CallTo<typeof recordTask>) {
    const { patientId, isDone, discrepancies, ...task } = input;
    return this.turns.take(patientId, async () => {
      // A second tap comes before the first is in the read models.
      await this.progress.catchUp(CATCH_UP_MS);
      const latest = await context.reads
        .from(pharmacyTaskRecords)
        .select(['id', 'version', 'state'])
        .where((row) => row.and({ patientId, task: task.task, inError: false }))
        .orderBy('ordinal', 'desc')
        .limit(1)
        .execute();
      const whereabouts = await findWhereabouts(context.reads, patientId);
      const [last] = await context.reads.open(latest.map(flatRecord));
      if (last?.admittedAt === whereabouts.admittedAt && repeats(last, input, context.now))
        return this.streams.read(taskStream, last.id, context);
      return this.bus.commands.execute(
        new MakeEntry(taskStream, patientId, context, (at) =>
          raiseTask({ ...task, ...at }, isDone ? { discrepancies } : null),
        ),
      );
    });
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
