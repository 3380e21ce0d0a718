import { buffer } from 'node:stream/consumers';
import { Controller } from '@nestjs/common';
import { settingsOf } from '#health-services/server';
import { DRAFT_READERS, forbidden, formatInstant, permits } from '#kernel';
import * as calls from '#pathways/contract';
import { draftStream, printPages, printedDetails } from '#pathways/domain';
import { Call, Incoming, type CallTo } from '#platform/http';
import { writePdf, type PdfBlock } from '#platform/pdf';
import { newId } from '#platform/streams';
import { Bundles, readBundle } from './bundles.js';
import { Drafts } from './drafts.js';
import { Offers } from './offers.js';
import { liveNumberOf, pathwayVersionOf } from './versions.js';

const fileName = ({ title }: calls.PathwayDetails, number: number | undefined, extension: string) =>
  `${title
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 80)}-${number ? `v${number}` : 'draft'}.${extension}`;

@Controller()
export class TransferController {
  constructor(
    private readonly drafts: Drafts,
    private readonly bundles: Bundles,
    private readonly offers: Offers,
  ) {}

  @Call(calls.exportPathway)
  async export(@Incoming() call: CallTo<typeof calls.exportPathway>) {
    const edition = await this.editionFor(call);
    const content = await this.bundles.write(edition, call.context);
    return { name: fileName(edition.details, call.input.number, 'json'), type: 'application/json', content };
  }

  @Call(calls.printPathway)
  async print(@Incoming() call: CallTo<typeof calls.printPathway>) {
    const [{ id, number }, { reads, now }] = [call.input, call.context];
    const edition = await this.editionFor(call);
    const { name, timeZone } = await settingsOf(reads);
    const isLive = number === (await liveNumberOf(reads, id));
    const standing = isLive
      ? `version ${number}`
      : `${number ? `WITHDRAWN version ${number}` : 'DRAFT'}, not for use on patients`;
    const blocks: PdfBlock[] = [
      ...printedDetails(edition.details).map((text) => ({ text })),
      ...printPages(edition).flatMap(({ heading, parts }) => [
        { heading },
        ...parts.map((part) => (typeof part === 'string' ? { text: part } : { table: part })),
      ]),
    ];
    const footer = `${name} · ${standing} · printed ${formatInstant(now, timeZone)}`;
    const content = await writePdf({ title: edition.details.title, footer, blocks });
    return { name: fileName(edition.details, number, 'pdf'), type: 'application/pdf', content };
  }

  @Call(calls.importPathway)
  async import(@Incoming() { context, file }: CallTo<typeof calls.importPathway>) {
    return this.bundles.adopt(await readBundle(await buffer(file)), newId(context, draftStream), 'imported', context);
  }

  @Call(calls.sharePathway)
  share(@Incoming() { input, context }: CallTo<typeof calls.sharePathway>) {
    return this.offers.make(input.id, input.healthService, context);
  }

  @Call(calls.listPathwayOffers)
  async list(@Incoming() { context }: CallTo<typeof calls.listPathwayOffers>) {
    return { offers: await this.offers.waiting(context) };
  }

  @Call(calls.answerPathwayOffer)
  answer(@Incoming() call: CallTo<typeof calls.answerPathwayOffer>) {
    return this.offers.answer(call);
  }

  private async editionFor({ input: { id, number }, context }: CallTo<typeof calls.printPathway>) {
    if (number) return pathwayVersionOf(context.reads, id, number);
    if (!permits(DRAFT_READERS, context.actor.privileges)) throw forbidden();
    return (await this.drafts.editionOf(id, context)).edition;
  }
}
