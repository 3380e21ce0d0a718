import { CommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { reaction } from '#kernel';
import { commandFor } from '#platform/http';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { describeError } from '#platform/logging';
import { Maintenance } from '#platform/maintenance';
import { Installation } from '#platform/runtime';
import { Streams } from '#platform/streams';
import { requestUpkeep } from '#upkeep/contract';
import { upkeepTaskStream } from '#upkeep/domain';

const NOTE_EVERY_MS = 1000;

export const progressOfTask = (id: string) => `progress of ${id}`;

export class RequestUpkeep extends commandFor(requestUpkeep) {}

@CommandHandler(RequestUpkeep)
export class RequestUpkeepHandler {
  constructor(
    private readonly streams: Streams,
    private readonly maintenance: Maintenance,
  ) {}

  execute({ input, context }: RequestUpkeep) {
    this.maintenance.projectionsNamed(input.projections);
    return this.streams.create(upkeepTaskStream, {}, context, () => [
      { type: 'UpkeepRequested' as const, data: input },
    ]);
  }
}

const runTask = { name: 'run-upkeep-task', data: z.object({ id: z.uuid() }) };

export const upkeepTasks = reaction({
  name: 'upkeep-task-runs',
  job: runTask,
  of: upkeepTaskStream,
  on: { UpkeepRequested: ({ streamId: id }) => [{ data: { id } }] },
});

@JobHandler(runTask)
export class RunTaskHandler implements HandlesJob<typeof runTask> {
  constructor(
    private readonly streams: Streams,
    private readonly maintenance: Maintenance,
    private readonly installation: Installation,
  ) {}

  async run({ id }: { id: string }, context: JobContext): Promise<void> {
    const { state: task } = await this.streams.read(upkeepTaskStream, id, context);
    if (task.verdict) return;

    let noted = { atMs: 0, saving: Promise.resolve() };
    const onProgress = (step: string) => {
      if (performance.now() - noted.atMs < NOTE_EVERY_MS) return;
      noted = {
        atMs: performance.now(),
        saving: this.installation.set(progressOfTask(id), step).catch(() => undefined),
      };
    };
    const working =
      task.kind === 'verify'
        ? this.maintenance.verify([], onProgress)
        : this.maintenance
            .rebuild(task.projections, onProgress)
            .then((finding) => ({ isSound: true, findings: [finding] }));
    // Someone is watching, so they are told of a failure, and it is theirs to try again.
    const data = await working.catch((error: unknown) => ({
      isSound: false,
      findings: [`It could not finish: ${describeError(error).message}`],
    }));

    await noted.saving;
    await this.installation.remove(progressOfTask(id));
    await this.streams.execute(upkeepTaskStream, id, context, ({ verdict }) =>
      verdict ? [] : [{ type: 'UpkeepFinished' as const, data }],
    );
  }
}
