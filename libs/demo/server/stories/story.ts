import type { CommandBus } from '@nestjs/cqrs';
import type { PlanEditor } from '#care-plans/server';
import type { DemoRole, Stay } from '#demo/domain';
import type { Stream } from '#kernel';
import type { Charts } from '#patients/server';
import type { CallContext } from '#platform/http';
import type { Streams } from '#platform/streams';

/** What a scene acts through: the same commands and decisions that users and feeds go through. */
export interface Stage {
  readonly context: CallContext;
  readonly commands: CommandBus;
  readonly charts: Charts;
  readonly plans: PlanEditor;
  readonly streams: Streams;
  readonly idOf: (role: DemoRole) => string | null;
  /** The id of the record that an earlier scene of this stay created. */
  idFrom(sceneName: string, stream: Stream): string;
}

export interface Scene {
  /** Unique within a stay. */
  readonly name: string;
  readonly atMs: number;
  /** Left out, the scene is played by a feed. */
  readonly role?: DemoRole;
  play(stage: Stage): Promise<unknown>;
}

/** One area's part in a stay. A stay that is `fresh` began just before the demo's first start, and should leave work waiting. */
export type Story = (stay: Stay, fresh: boolean, firstStartMs: number) => Scene[];
