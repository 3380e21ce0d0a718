import { z } from 'zod';
import { failImport, finishImport, importStream } from '#intake/domain';
import { Refusal, reaction } from '#kernel';
import { Database } from '#platform/database';
import { FileStore } from '#platform/files';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Progress } from '#platform/projector';
import { Streams } from '#platform/streams';
import { importRecords } from '#projections/intake';
import { WardLists } from './ward-lists.js';

const applyImports = { name: 'apply-imports', data: z.object({ importId: z.uuid() }) };

export const applyWhenReceived = reaction({
  name: 'apply-when-received',
  job: applyImports,
  of: importStream,
  on: { ImportReceived: ({ streamId }) => [{ data: { importId: streamId } }] },
});

/** Applies a health service's waiting uploads one at a time and oldest first, so an old list never undoes a new one. */
@JobHandler(applyImports)
export class ApplyImportsHandler implements HandlesJob<typeof applyImports> {
  constructor(
    private readonly database: Database,
    private readonly progress: Progress,
    private readonly streams: Streams,
    private readonly files: FileStore,
    private readonly wardLists: WardLists,
  ) {}

  run({ importId }: { importId: string }, context: JobContext): Promise<void> {
    return this.database.exclusively(`imports of ${context.healthServiceId}`, async () => {
      try {
        await this.progress.catchUp();
        const waiting = await context.reads
          .from(importRecords)
          .select('id')
          .where('status', '=', 'waiting')
          .orderBy('uploadedAt')
          .execute();
        const ids = waiting.map(({ id }) => id);
        for (const id of [...ids.slice(0, Math.max(ids.indexOf(importId), 0)), importId]) await this.apply(id, context);
      } catch (error) {
        if (context.isLastTry) await this.fail(importId, 'Wardlight could not finish applying it.', context);
        throw error;
      }
    });
  }

  private async apply(id: string, context: JobContext): Promise<void> {
    const { reads, healthServiceId } = context;
    const [received] = await this.streams.history(importStream, id, context);
    const { state: upload } = await this.streams.read(importStream, id, context);
    if (upload.status === 'waiting') {
      // Who has left is worked out from the read models, so they must hold all that went before.
      await this.progress.catchUp();
      if (this.progress.isStale()) throw new Error('The ward placements are stale');
      try {
        const list = await this.wardLists.read(reads, upload);
        const effect = await this.wardLists.apply(
          reads,
          list,
          { kind: 'upload', time: upload.uploadedAt, importId: id },
          {
            ...context,
            actor: { ...upload.uploadedBy, privileges: [] },
            correlationId: received?.correlationId ?? context.correlationId,
            causationId: received?.id,
          },
        );
        await this.streams.execute(importStream, id, context, (current) => finishImport(current, effect));
      } catch (error) {
        // Trying again cannot help when the file has expired, or no longer fits the service's settings.
        if (!(error instanceof Refusal) || error.status >= 500) throw error;
        await this.fail(id, 'The file could no longer be read.', context);
      }
    }
    await this.files.delete(healthServiceId, upload.fileId);
  }

  private async fail(id: string, cause: string, context: JobContext): Promise<void> {
    await this.streams.execute(importStream, id, context, (upload) => failImport(upload, `${cause} Upload it again.`));
  }
}
