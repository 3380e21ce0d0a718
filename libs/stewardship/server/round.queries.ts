import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { queryFor } from '#platform/http';
import * as calls from '#stewardship/contract';
import { Viewers } from './viewers.js';

export class ListPresence extends queryFor(calls.listPresence) {}

@QueryHandler(ListPresence)
export class ListPresenceHandler implements IQueryHandler<ListPresence> {
  constructor(private readonly viewers: Viewers) {}

  execute(query: ListPresence) {
    return this.viewers.note(query);
  }
}
