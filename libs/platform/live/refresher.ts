import { Injectable } from '@nestjs/common';
import type { LiveList } from '#kernel';
import { Signals } from '#platform/database';

export const roomNameOf = (list: LiveList, healthServiceId: string, userId?: string) =>
  [list.name, healthServiceId, userId].join('/');

/** For a list made from a plain table, whose changes the projector cannot announce. */
@Injectable()
export class ListRefresher {
  constructor(private readonly signals: Signals) {}

  /** Every process that serves this list recomputes it. A list that is `perUser` needs the user. */
  send(list: LiveList, healthServiceId: string, userId?: string): Promise<void> {
    return this.signals.send('nudges', roomNameOf(list, healthServiceId, userId));
  }
}
