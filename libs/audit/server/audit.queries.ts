import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { traceCode } from '#audit/contract';
import { queryFor } from '#platform/http';
import { CheckCode } from '#stewardship/server';

export class TraceCode extends queryFor(traceCode) {}

@QueryHandler(TraceCode)
export class TraceCodeHandler implements IQueryHandler<TraceCode> {
  constructor(private readonly queries: QueryBus) {}

  execute({ input, context }: TraceCode) {
    return this.queries.execute(new CheckCode({ input: input, context: context }));
  }
}
