import { DiscoveryService } from '@nestjs/core';
import type { z } from 'zod';
import type { Context, Job } from '#kernel';
import type { Reads } from '#platform/projector';

export interface JobContext extends Context {
  readonly reads: Reads;
  /** If this try throws, there will be no other. */
  readonly isLastTry: boolean;
}

export interface HandlesJob<J extends Job = Job> {
  run(data: z.output<J['data']>, context: JobContext): Promise<void>;
}

/** Marks a provider as the one that runs a job. */
export const JobHandler = DiscoveryService.createDecorator<Job>();

export function discoverJobHandlers(discovery: DiscoveryService): Map<string, HandlesJob> {
  return new Map(
    discovery.getProviders({ metadataKey: JobHandler.KEY }).map((provider) => {
      const job = discovery.getMetadataByDecorator(JobHandler, provider);
      return [job?.name ?? '', provider.instance as HandlesJob];
    }),
  );
}
