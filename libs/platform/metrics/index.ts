import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { Gauge, Histogram, Registry } from 'prom-client';
import type { Settings } from '#platform/config';
import { withDeadline } from '#platform/time';

type Reading = readonly [value: number, labels?: Record<string, string>];

const READ_WITHIN_MS = 3000;
const hashOf = (text: string) => createHash('sha256').update(text).digest();

/** What this process tells Prometheus. No label ever holds anything of a patient or a user. */
export class Metrics {
  private readonly registry = new Registry();

  readonly calls = this.histogram('call_seconds', 'Time to answer a command or a query', ['kind', 'route', 'status']);
  readonly jobs = this.histogram('job_seconds', 'Time that one try of a job took', ['job', 'outcome']);

  constructor() {
    this.gauge('memory_bytes', "This process's resident memory", [], () => [[process.memoryUsage.rss()]]);
  }

  /** A gauge that is read at each scrape. While it cannot be read it is absent, and the others are still served. */
  gauge(name: string, help: string, labelNames: string[], read: () => Reading[] | Promise<Reading[]>): void {
    this.registry.removeSingleMetric(`wardlight_${name}`);
    const gauge: Gauge = new Gauge({
      name: `wardlight_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      async collect() {
        const readings = await withDeadline(Promise.resolve().then(read), READ_WITHIN_MS).catch(() => []);
        gauge.reset();
        if (labelNames.length === 0) gauge.remove();
        for (const [value, labels = {}] of readings) gauge.set(labels, value);
      },
    });
  }

  /** With `METRICS_TOKEN` it needs that token. Without, it answers only a direct request, and none once there is a `PUBLIC_URL`. */
  handler({ METRICS_TOKEN, PUBLIC_URL }: Settings): RequestHandler {
    return async ({ headers }, response) => {
      const isAllowed = METRICS_TOKEN
        ? timingSafeEqual(hashOf(headers.authorization ?? ''), hashOf(`Bearer ${METRICS_TOKEN}`))
        : !PUBLIC_URL && !headers['x-forwarded-for'] && !headers.forwarded;
      if (isAllowed) return response.type(this.registry.contentType).send(await this.registry.metrics());
      const detail = 'Set METRICS_TOKEN, and send it as a bearer token.';
      return response
        .status(403)
        .type('application/problem+json')
        .json({ title: 'Forbidden', status: 403, code: 'FORBIDDEN', detail });
    };
  }

  private histogram<Label extends string>(name: string, help: string, labelNames: Label[]) {
    const buckets = [0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
    return new Histogram({ name: `wardlight_${name}`, help, labelNames, buckets, registers: [this.registry] });
  }
}
