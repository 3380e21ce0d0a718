import { Injectable } from '@nestjs/common';
import { ServiceDirectory } from '#health-services/server';
import type { Instant } from '#kernel';
import { Database } from '#platform/database';
import { Metrics } from '#platform/metrics';
import { Clock } from '#platform/time';

interface Tables {
  feeds: { healthServiceId: string; kind: string; sender: string; lastAt: Instant; quietAfterMinutes: number | null };
}

/** Every health service's feeds, for the super admin and for Prometheus. */
@Injectable()
export class FeedHealth {
  constructor(
    private readonly database: Database,
    private readonly directory: ServiceDirectory,
    private readonly clock: Clock,
    metrics: Metrics,
  ) {
    metrics.gauge(
      'feed_silence_seconds',
      'Time since a feed last sent anything',
      ['service', 'kind', 'sender'],
      async () =>
        (await this.all()).map(({ silenceSeconds, service, kind, sender }) => [
          silenceSeconds,
          { service, kind, sender },
        ]),
    );
  }

  async all() {
    const names = new Map((await this.directory.all()).map(({ id, name }) => [id, name]));
    const feeds = await this.database
      .tables<Tables>()
      .selectFrom('feeds')
      .selectAll()
      .orderBy('lastAt')
      .limit(1000)
      .execute();
    return feeds.map(({ healthServiceId, quietAfterMinutes, ...feed }) => {
      const silenceSeconds = (Date.parse(this.clock.now()) - Date.parse(feed.lastAt)) / 1000;
      const isQuiet = quietAfterMinutes !== null && silenceSeconds > 60 * quietAfterMinutes;
      return { ...feed, service: names.get(healthServiceId) ?? '', silenceSeconds, isQuiet };
    });
  }
}
