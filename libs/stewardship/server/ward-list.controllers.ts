import { Controller, type Type } from '@nestjs/common';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import type { WardList } from '#stewardship/contract';
import { ALL_WARD_LISTS, GetWardList } from './ward-lists.js';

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
