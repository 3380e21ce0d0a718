import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { noInput, query } from '#kernel';
import { Health } from '#platform/health';
import { CallRegistry } from './call-registry.js';
import { Call } from './call.js';
import { openApiDocument } from './openapi.js';

const open = <Output extends z.ZodType>(path: string, summary: string, output: Output) =>
  query({ path, summary, access: 'public', input: noInput, output });

export const getLiveness = open(
  '/health/live',
  'Whether the process is running',
  z.object({ status: z.literal('ok') }),
);
export const getReadiness = open(
  '/health/ready',
  'Whether the database and the event log answer',
  z.object({ status: z.literal('ok'), stale: z.boolean() }),
);
export const getOpenApi = open('/api/openapi.json', 'This document', z.record(z.string(), z.unknown()));

@Controller()
export class SystemController {
  private document: Record<string, unknown> | undefined;

  constructor(
    private readonly health: Health,
    private readonly registry: CallRegistry,
  ) {}

  @Call(getLiveness)
  live() {
    return { status: 'ok' };
  }

  @Call(getReadiness)
  ready() {
    return this.health.readiness();
  }

  @Call(getOpenApi)
  openApi() {
    return (this.document ??= openApiDocument(this.registry.calls));
  }
}
