import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { queryFor } from '#platform/http';
import { ALL_WARD_LISTS } from '#stewardship/contract';
import { RowCache } from './row-cache.js';

/** The lists differ only in their contracts, and each contract has its own access rule. */
export const wardListQueries = ALL_WARD_LISTS.flatMap((list) => {
  class GetWardList extends queryFor(list.call) {}

  @QueryHandler(GetWardList)
  class GetWardListHandler implements IQueryHandler<GetWardList> {
    constructor(private readonly cache: RowCache) {}

    execute({ context }: GetWardList) {
      return this.cache.answerTo(list, context.reads);
    }
  }
  return [GetWardList, GetWardListHandler];
});
