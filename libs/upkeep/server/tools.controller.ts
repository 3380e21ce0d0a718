import { Controller } from '@nestjs/common';
import { flatRecord, type Instant } from '#kernel';
import { Database } from '#platform/database';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { Outbox } from '#platform/jobs';
import { Maintenance } from '#platform/maintenance';
import { Installation } from '#platform/runtime';
import { upkeepTaskRecords } from '#projections/upkeep';
import { getSignedCheckpoints, getUpkeep, requestUpkeep, retryJob } from '#upkeep/contract';
import { FeedHealth } from './feed-health.js';
import { RequestUpkeep, progressOfTask } from './task.job.js';

@Controller()
export class ToolsController {
  constructor(
    private readonly bus: Buses,
    private readonly database: Database,
    private readonly maintenance: Maintenance,
    private readonly installation: Installation,
    private readonly feedHealth: FeedHealth,
  ) {}

  @Call(getUpkeep)
  async overview(@Incoming() { context }: CallTo<typeof getUpkeep>) {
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
      chain: rows[0],
      tasks: await Promise.all(tasks),
    };
  }

  @Call(requestUpkeep)
  request(@Incoming() call: CallTo<typeof requestUpkeep>) {
    return this.bus.commands.execute(new RequestUpkeep(call));
  }

  @Call(retryJob)
  async retry(@Incoming() { input, context }: CallTo<typeof retryJob>) {
    return { isQueued: await new Outbox(this.database).retry(input.id, context.now) };
  }

  @Call(getSignedCheckpoints)
  async checkpoints(@Incoming() { context }: CallTo<typeof getSignedCheckpoints>) {
    const content = Buffer.from(await this.maintenance.exportCheckpoints());
    return { name: `wardlight-checkpoints-${context.now.slice(0, 10)}.json`, type: 'application/json', content };
  }
}
