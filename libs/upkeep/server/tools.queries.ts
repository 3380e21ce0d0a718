import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { flatRecord, type Instant } from '#kernel';
import { Database } from '#platform/database';
import { queryFor } from '#platform/http';
import { Outbox } from '#platform/jobs';
import { Maintenance } from '#platform/maintenance';
import { Installation } from '#platform/runtime';
import { upkeepTaskRecords } from '#projections/upkeep';
import { getSignedCheckpoints, getUpkeep } from '#upkeep/contract';
import { FeedHealth } from './feed-health.js';
import { progressOfTask } from './task.job.js';

export class GetUpkeep extends queryFor(getUpkeep) {}

@QueryHandler(GetUpkeep)
export class GetUpkeepHandler implements IQueryHandler<GetUpkeep> {
  constructor(
    private readonly database: Database,
    private readonly maintenance: Maintenance,
    private readonly installation: Installation,
    private readonly feedHealth: FeedHealth,
  ) {}

  async execute({ context }: GetUpkeep) {
    const latest = context.reads
      .from(upkeepTaskRecords)
      .select(['id', 'version', 'state'])
      .orderBy('ordinal', 'desc')
      .limit(5);
    const tasks = (await latest.execute()).map(async (task) => ({
      ...flatRecord(task),
      progress: task.state.verdict ? null : ((await this.installation.get(progressOfTask(task.id))) ?? null),
    }));
    const { rows } = await this.database.pool.query<{ events: number; lastSignedAt: Instant | null }>(
      `select (select coalesce(max(ordinal), 0) from event_chain) as events, (select max(signed_at) from chain_checkpoints) as "lastSignedAt"`,
    );
    return {
      followers: await this.maintenance.followers(),
      failedJobs: await new Outbox(this.database).failed(),
      feeds: await this.feedHealth.all(),
      chain: rows[0] ?? { events: 0, lastSignedAt: null },
      tasks: await Promise.all(tasks),
    };
  }
}

export class GetSignedCheckpoints extends queryFor(getSignedCheckpoints) {}

@QueryHandler(GetSignedCheckpoints)
export class GetSignedCheckpointsHandler implements IQueryHandler<GetSignedCheckpoints> {
  constructor(private readonly maintenance: Maintenance) {}

  async execute({ context }: GetSignedCheckpoints) {
    const content = Buffer.from(await this.maintenance.exportCheckpoints());
    return { name: `wardlight-checkpoints-${context.now.slice(0, 10)}.json`, type: 'application/json', content };
  }
}
