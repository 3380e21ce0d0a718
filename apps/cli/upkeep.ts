import 'reflect-metadata';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { z } from 'zod';
import { Refusal } from '#kernel';
import { StartupError, readSettings } from '#platform/config';
import { startProjector } from '#platform/projector';
import { PlatformModule } from '#platform/runtime';
import { Teardown } from '#platform/time';
import { open } from './serve.js';
import { openStorage } from './storage.js';

/** Lends the areas' services to a command, whether or not Wardlight is running. It serves nothing and runs no jobs. */
export async function withServices(
  options: { demo: boolean; create?: boolean },
  work: (app: INestApplicationContext) => Promise<void>,
): Promise<void> {
  const teardown = new Teardown();
  try {
    const { config } = teardown.closing(await openStorage(readSettings(process.env), { ...options, share: true }));
    const platform = teardown.closing(await open(config));
    teardown.closing(startProjector(platform));
    const quietly = { logger: false as const, abortOnError: false };
    await work(teardown.closing(await NestFactory.createApplicationContext(PlatformModule.around(platform), quietly)));
    await platform.progress.catchUp();
  } catch (error) {
    throw error instanceof Refusal ? new StartupError(error.message) : error;
  } finally {
    await teardown.run();
  }
}

/** Checks a command's options with a call's schema. `flags` names the option behind each field. */
export function checkOptions<Schema extends z.ZodType>(schema: Schema, given: unknown, flags: Record<string, string>) {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${flags[String(path[0])]}: ${message}`);
  throw new StartupError(`${faults.join('; ')}.`);
}
