import { z } from 'zod';
import { failImport, finishWithdrawal, importStream } from '#intake/domain';
import { Refusal, reaction } from '#kernel';
import { withdrawReports } from '#patients/domain';
import { Charts, chartsChangedBy } from '#patients/server';
import { Database } from '#platform/database';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Progress } from '#platform/projector';
import { Streams } from '#platform/streams';
import { inParallel } from '#platform/time';
import { importRecords } from '#projections/intake';
import { UploadApplier } from './applier.js';
import { UploadFiles } from './upload-files.js';

const applyImports = { name: 'apply-imports', data: z.object({ importId: z.uuid() }) };

const TOO_MUCH_AT_ONCE =
  "One thing in it, such as a ward's month or a patient's allergies, is more than the event log takes at once. Make that smaller, and upload it again.";

const jobRequest = ({ streamId }: { streamId: string }) => [{ data: { importId: streamId } }];

export const applyWhenReceived = reaction({
  name: 'apply-when-received',
  job: applyImports,
  of: importStream,
  on: { ImportReceived: jobRequest, ImportWithdrawn: jobRequest },
});

/** Does a health service's withdrawals, then its uploads oldest first, so an old list never undoes a new one. */
@JobHandler(applyImports)
export class ApplyImportsHandler implements HandlesJob<typeof applyImports> {
  constructor(
    private readonly database: Database,
    private readonly progress: Progress,
    private readonly streams: Streams,
    private readonly files: UploadFiles,
    private readonly applier: UploadApplier,
    private readonly charts: Charts,
  ) {}

  run({ importId }: { importId: string }, context: JobContext): Promise<void> {
    return this.database.exclusively(`imports of ${context.healthServiceId}`, async () => {
      try {
        await this.progress.catchUp();
        const unfinished = await context.reads
          .from(importRecords)
          .select('id')
          .where('status', 'in', ['withdrawing', 'waiting'])
          .orderBy('status', 'desc')
          .orderBy('uploadedAt')
          .execute();
        const ids = unfinished.map(({ id }) => id);
        for (const id of [...ids.slice(0, Math.max(ids.indexOf(importId), 0)), importId])
          await this.finish(id, context);
      } catch (error) {
        if (context.isLastTry)
          await this.fail(importId, 'Wardlight could not finish applying it. Upload it again.', context);
        throw error;
      }
    });
  }

  private async finish(id: string, job: JobContext): Promise<void> {
    const [received] = await this.streams.history(importStream, id, job);
    const { state: upload } = await this.streams.read(importStream, id, job);
    const context = {
      ...job,
      actor: { ...(upload.withdrawal?.by ?? upload.uploadedBy), privileges: [] },
      correlationId: received?.correlationId ?? job.correlationId,
      causationId: received?.id,
    };
    // Who has left, and whom an upload touched, come from the read models, so they must hold all that went before.
    await this.progress.catchUp();
    if (this.progress.isStale(['stay_reports', 'open_stays'])) throw new Error('The ward placements are stale');

    if (upload.status === 'withdrawing') {
      await inParallel(await chartsChangedBy(job.reads, id), 4, (patientId) =>
        this.charts.changeKnown(patientId, context, (chart) => withdrawReports(chart, id)),
      );
      await this.streams.execute(importStream, id, context, finishWithdrawal);
    } else if (upload.status === 'waiting') {
      await this.applier.apply(id, upload, job.reads, context).catch((error: unknown) => {
        // Trying again cannot help when the file has expired, no longer fits the service's settings, or is too much for the log.
        if (!(error instanceof Refusal) || error.status >= 500) throw error;
        return this.fail(
          id,
          error.status === 413 ? TOO_MUCH_AT_ONCE : 'The file could no longer be read. Upload it again.',
          job,
        );
      });
    }
    await this.files.delete(job.healthServiceId, upload.fileId);
  }

  private async fail(id: string, cause: string, context: JobContext): Promise<void> {
    await this.streams.execute(importStream, id, context, (upload) => failImport(upload, cause));
  }
}
