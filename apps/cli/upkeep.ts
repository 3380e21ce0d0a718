import 'reflect-metadata';
import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { z } from 'zod';
import { Refusal } from '#kernel';
import { StartupError, readSettings } from '#platform/config';
import { startProjector } from '#platform/projector';
import { PlatformModule, markAsServing, type Platform } from '#platform/runtime';
import { Teardown } from '#platform/time';
import { ProgressLine } from './progress-line.js';
import { open } from './serve.js';
import { openStorage, type Storage } from './storage.js';

interface Options {
  readonly demo: boolean;
  readonly create?: boolean;
  readonly mayBeDamaged?: boolean;
}

/** Lends the platform to a command, whether or not Wardlight is running. `show` writes a line of progress. */
export async function withPlatform<Result>(
  options: Options,
  work: (platform: Platform, show: (step: string) => void, storage: Storage) => Promise<Result>,
): Promise<Result> {
  const [teardown, progress] = [new Teardown(), new ProgressLine()];
  try {
    const storage = teardown.closing(await openStorage(readSettings(process.env), { ...options, share: true }));
    const platform = teardown.closing(await open(storage.config, undefined, options));
    return await work(platform, (step) => progress.show(step), storage);
  } catch (error) {
    throw error instanceof Refusal ? new StartupError(error.message) : error;
  } finally {
    progress.clear();
    await teardown.run();
  }
}

/** Lends the areas' services to a command. It serves nothing and runs no jobs. */
export function withServices(options: Options, work: (app: INestApplicationContext) => Promise<void>): Promise<void> {
  return withPlatform(options, async (platform) => {
    const teardown = new Teardown();
    try {
      teardown.closing(await markAsServing(platform.database, platform.logger));
      teardown.closing(startProjector(platform));
      const quietly = { logger: false as const, abortOnError: false };
      await work(
        teardown.closing(await NestFactory.createApplicationContext(PlatformModule.around(platform), quietly)),
      );
      await platform.progress.catchUp();
    } finally {
      await teardown.run();
    }
  });
}

/** Refuses a file that could not be written, before the long work that would fill it. */
export function requireWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch {
    throw new StartupError(`Cannot write to ${dirname(path)}. Choose a folder that exists, and is your own.`);
  }
}

/** Checks a command's options with a call's schema. `flags` names the option behind each field. */
export function checkOptions<Schema extends z.ZodType>(schema: Schema, given: unknown, flags: Record<string, string>) {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${flags[String(path[0])]}: ${message}`);
  throw new StartupError(`${faults.join('; ')}.`);
}
