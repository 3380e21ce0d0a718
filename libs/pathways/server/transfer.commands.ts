import { buffer } from 'node:stream/consumers';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import * as calls from '#pathways/contract';
import { draftStream } from '#pathways/domain';
import { commandFor, fileCommandFor } from '#platform/http';
import { newId } from '#platform/streams';
import { Bundles, readBundle } from './bundles.js';
import { Offers } from './offers.js';

export class ImportPathway extends fileCommandFor(calls.importPathway) {}

@CommandHandler(ImportPathway)
export class ImportPathwayHandler implements ICommandHandler<ImportPathway> {
  constructor(private readonly bundles: Bundles) {}

  async execute({ context, file }: ImportPathway) {
    return this.bundles.adopt(await readBundle(await buffer(file)), newId(context, draftStream), 'imported', context);
  }
}

export class SharePathway extends commandFor(calls.sharePathway) {}

@CommandHandler(SharePathway)
export class SharePathwayHandler implements ICommandHandler<SharePathway> {
  constructor(private readonly offers: Offers) {}

  execute({ input, context }: SharePathway) {
    return this.offers.make(input.id, input.healthService, context);
  }
}

export class AnswerPathwayOffer extends commandFor(calls.answerPathwayOffer) {}

@CommandHandler(AnswerPathwayOffer)
export class AnswerPathwayOfferHandler implements ICommandHandler<AnswerPathwayOffer> {
  constructor(private readonly offers: Offers) {}

  execute(command: AnswerPathwayOffer) {
    return this.offers.answer(command);
  }
}
