import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { flatRecord } from '#kernel';
import { commandFor } from '#platform/http';
import { Progress } from '#platform/projector';
import { Streams } from '#platform/streams';
import { KeyedLock } from '#platform/time';
import { pharmacyTaskRecords } from '#projections/stewardship';
import { completeTask, recordTask, retractTask } from '#stewardship/contract';
import { finishTask, raiseTask, repeats, retract, taskStream } from '#stewardship/domain';
import { findWhereabouts, makeEntry } from './whereabouts.js';

const CATCH_UP_MS = 5000;

export class RecordTask extends commandFor(recordTask) {}

@CommandHandler(RecordTask)
export class RecordTaskHandler implements ICommandHandler<RecordTask> {
  private readonly lock = new KeyedLock();

  constructor(
    private readonly streams: Streams,
    private readonly progress: Progress,
  ) {}

  execute({ input, context }: RecordTask) {
    const { patientId, isDone, discrepancies, ...task } = input;
    return this.lock.run(patientId, async () => {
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
      return makeEntry(this.streams, taskStream, patientId, context, (at) =>
        raiseTask({ ...task, ...at }, isDone ? { discrepancies } : null),
      );
    });
  }
}

export class CompleteTask extends commandFor(completeTask) {}

@CommandHandler(CompleteTask)
export class CompleteTaskHandler implements ICommandHandler<CompleteTask> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, discrepancies }, context }: CompleteTask) {
    return this.streams.execute(taskStream, id, context, (task) => finishTask(task, discrepancies));
  }
}

export class RetractTask extends commandFor(retractTask) {}

@CommandHandler(RetractTask)
export class RetractTaskHandler implements ICommandHandler<RetractTask> {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, why }, context }: RetractTask) {
    return this.streams.execute(taskStream, id, context, (task) => retract(task, 'PharmacyTaskEnteredInError', why));
  }
}
