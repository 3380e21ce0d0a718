import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import * as calls from '#cds-hooks/contract';
import { flatRecord, placeInput } from '#kernel';
import { Config } from '#platform/config';
import { queryFor } from '#platform/http';
import { cdsClientRecords } from '#projections/cds-hooks';
import { Adviser } from './adviser.js';

export class ListCdsClients extends queryFor(calls.listCdsClients) {}

@QueryHandler(ListCdsClients)
export class ListCdsClientsHandler implements IQueryHandler<ListCdsClients> {
  constructor(private readonly config: Config) {}

  async execute({ context: { reads, healthServiceId } }: ListCdsClients) {
    const rows = await reads.from(cdsClientRecords).select(['id', 'version', 'state']).orderBy('ordinal').execute();
    return {
      discoveryUrl: this.config.publicUrl + placeInput(calls.discoverServices, { healthServiceId }).url,
      clients: rows.map(flatRecord).filter(({ keys }) => keys.length > 0),
    };
  }
}

export class TryHook extends queryFor(calls.tryHook) {}

@QueryHandler(TryHook)
export class TryHookHandler implements IQueryHandler<TryHook> {
  constructor(private readonly adviser: Adviser) {}

  execute({ input, context }: TryHook) {
    return this.adviser.answer(input, context, false);
  }
}
