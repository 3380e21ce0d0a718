import 'reflect-metadata';
import { Module, type INestApplicationContext } from '@nestjs/common';
import { DiscoveryModule, DiscoveryService, NestFactory } from '@nestjs/core';
import { HOUR_MS } from '#kernel';
import { startChain } from '#platform/chain';
import { discoverJobHandlers, startJobs } from '#platform/jobs';
import { startProjector } from '#platform/projector';
import { PlatformModule, type Platform } from '#platform/runtime';
import { Teardown, keepRunning, pause } from '#platform/time';
import { AnswerKeeper, startKeepingAnswers } from '#reports/server';
import { prune } from './pruning.js';

export { serveHealth } from './health-server.js';

const SWEEP_EVERY_MS = HOUR_MS;

@Module({ imports: [DiscoveryModule] })
class WorkerModule {}

export interface Worker {
  readonly app: INestApplicationContext;
  close(): Promise<void>;
}

/** The projector, the answers, the chain, the reactions and the jobs. */
export function startWorker(platform: Platform): Promise<Worker> {
  const { catalogue, logger } = platform;
  const teardown = new Teardown();

  return teardown.onFailure(async () => {
    const app = teardown.closing(
      await NestFactory.createApplicationContext(
        { module: WorkerModule, imports: [PlatformModule.around(platform)] },
        { logger: false, abortOnError: false },
      ),
    );
    teardown.closing(startProjector(platform));
    teardown.closing(startKeepingAnswers(platform, app.get(AnswerKeeper)));
    teardown.closing(startChain(platform));
    teardown.closing(await startJobs(platform, catalogue.reactions, discoverJobHandlers(app.get(DiscoveryService))));
    teardown.closing(
      keepRunning('Pruning', logger, async (signal) => {
        await prune(platform);
        await pause(SWEEP_EVERY_MS, signal);
      }),
    );
    return { app, close: () => teardown.run() };
  });
}
