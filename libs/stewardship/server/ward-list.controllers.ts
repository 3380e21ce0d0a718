import { Controller, type Type } from '@nestjs/common';
import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Buses, Call, Incoming, QueryFor, type CallTo } from '#platform/http';
import { ALL_WARD_LISTS, type WardList } from '#stewardship/contract';
import { RowCache } from './row-cache.js';

class GetWardList extends QueryFor<WardList['call']> {
  constructor(
    call: CallTo<WardList['call']>,
    readonly list: WardList,
  ) {
    super(call);
  }
}

@QueryHandler(GetWardList)
export class GetWardListHandler implements IQueryHandler<GetWardList> {
  constructor(private readonly cache: RowCache) {}

  execute({ list, context }: GetWardList) {
    return this.cache.answerTo(list, context.reads);
  }
}

/** The lists differ only in their contracts, and each contract has its own access rule. */
export const wardListControllers = ALL_WARD_LISTS.map((list): Type => {
  @Controller()
  class WardListController {
    constructor(private readonly bus: Buses) {}

    @Call(list.call)
    get(@Incoming() call: CallTo<WardList['call']>) {
      return this.bus.queries.execute(new GetWardList(call, list));
    }
  }
  return WardListController;
});
