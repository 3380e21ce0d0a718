import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { DRAFT_READERS, forbidden, formatInstant, permits } from '#kernel';
import * as calls from '#pathways/contract';
import { printPages, printedDetails } from '#pathways/domain';
import { queryFor, type Sent } from '#platform/http';
import { writePdf, type PdfBlock } from '#platform/pdf';
import { Bundles } from './bundles.js';
import { Drafts } from './drafts.js';
import { Offers } from './offers.js';
import { liveNumberOf, pathwayVersionOf } from './versions.js';

const fileName = ({ title }: calls.PathwayDetails, number: number | undefined, extension: string) =>
  `${title
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 80)}-${number ? `v${number}` : 'draft'}.${extension}`;

async function editionFor(drafts: Drafts, { input: { id, number }, context }: Sent<typeof calls.printPathway>) {
  if (number) return pathwayVersionOf(context.reads, id, number);
  if (!permits(DRAFT_READERS, context.actor.privileges)) throw forbidden();
  return (await drafts.editionOf(id, context)).edition;
}

export class ExportPathway extends queryFor(calls.exportPathway) {}

@QueryHandler(ExportPathway)
export class ExportPathwayHandler implements IQueryHandler<ExportPathway> {
  constructor(
    private readonly drafts: Drafts,
    private readonly bundles: Bundles,
  ) {}

  async execute(query: ExportPathway) {
    const edition = await editionFor(this.drafts, query);
    const content = await this.bundles.write(edition, query.context);
    return { name: fileName(edition.details, query.input.number, 'json'), type: 'application/json', content };
  }
}

export class PrintPathway extends queryFor(calls.printPathway) {}

@QueryHandler(PrintPathway)
export class PrintPathwayHandler implements IQueryHandler<PrintPathway> {
  constructor(private readonly drafts: Drafts) {}

  async execute(query: PrintPathway) {
    const [{ id, number }, { reads, now }] = [query.input, query.context];
    const edition = await editionFor(this.drafts, query);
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
}

export class ListPathwayOffers extends queryFor(calls.listPathwayOffers) {}

@QueryHandler(ListPathwayOffers)
export class ListPathwayOffersHandler implements IQueryHandler<ListPathwayOffers> {
  constructor(private readonly offers: Offers) {}

  async execute({ context }: ListPathwayOffers) {
    return { offers: await this.offers.waiting(context) };
  }
}
