import { Controller } from '@nestjs/common';
import * as calls from '#intake/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { ConfirmWard, ListDataSources } from './data-sources.js';
import {
  ConfirmSamePerson,
  DiscardMessage,
  ListHeldMessages,
  PostFhir,
  PostHl7,
  RetryMessage,
  WatchFeed,
} from './feeds/commands.js';
import { ReadColumns, UploadFile, WithdrawImport } from './uploads/commands.js';
import { ListImports } from './uploads/history.js';

@Controller()
export class IntakeController {
  constructor(private readonly bus: Buses) {}

  @Call(calls.uploadFile)
  uploadFile(@Incoming() call: CallTo<typeof calls.uploadFile>) {
    return this.bus.commands.execute(new UploadFile(call));
  }

  @Call(calls.readColumns)
  readColumns(@Incoming() call: CallTo<typeof calls.readColumns>) {
    return this.bus.commands.execute(new ReadColumns(call));
  }

  @Call(calls.withdrawImport)
  withdrawImport(@Incoming() call: CallTo<typeof calls.withdrawImport>) {
    return this.bus.commands.execute(new WithdrawImport(call));
  }

  @Call(calls.listImports)
  listImports(@Incoming() call: CallTo<typeof calls.listImports>) {
    return this.bus.queries.execute(new ListImports(call));
  }

  @Call(calls.postHl7)
  postHl7(@Incoming() call: CallTo<typeof calls.postHl7>) {
    return this.bus.commands.execute(new PostHl7(call));
  }

  @Call(calls.postFhir)
  postFhir(@Incoming() call: CallTo<typeof calls.postFhir>) {
    return this.bus.commands.execute(new PostFhir(call));
  }

  @Call(calls.listHeldMessages)
  listHeldMessages(@Incoming() call: CallTo<typeof calls.listHeldMessages>) {
    return this.bus.queries.execute(new ListHeldMessages(call));
  }

  @Call(calls.retryMessage)
  retryMessage(@Incoming() call: CallTo<typeof calls.retryMessage>) {
    return this.bus.commands.execute(new RetryMessage(call));
  }

  @Call(calls.confirmSamePerson)
  confirmSamePerson(@Incoming() call: CallTo<typeof calls.confirmSamePerson>) {
    return this.bus.commands.execute(new ConfirmSamePerson(call));
  }

  @Call(calls.discardMessage)
  discardMessage(@Incoming() call: CallTo<typeof calls.discardMessage>) {
    return this.bus.commands.execute(new DiscardMessage(call));
  }

  @Call(calls.watchFeed)
  watchFeed(@Incoming() call: CallTo<typeof calls.watchFeed>) {
    return this.bus.commands.execute(new WatchFeed(call));
  }

  @Call(calls.listDataSources)
  listDataSources(@Incoming() call: CallTo<typeof calls.listDataSources>) {
    return this.bus.queries.execute(new ListDataSources(call));
  }

  @Call(calls.confirmWard)
  confirmWard(@Incoming() call: CallTo<typeof calls.confirmWard>) {
    return this.bus.commands.execute(new ConfirmWard(call));
  }
}
