import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CommandHandler, QueryHandler } from '@nestjs/cqrs';
import type { Knowledge } from '#formulary/domain';
import { knowledgeOf } from '#formulary/server';
import { UPLOAD_COLUMNS, countCell } from '#intake/domain';
import { Refusal, formatNumber, plural } from '#kernel';
import { TableReader, inDollars, numberCell, optional, refuseFile, required } from '#kernel/tables';
import { fileCommandFor, queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { readSheet } from '#platform/spreadsheets';
import { Streams } from '#platform/streams';
import { priceListRecords } from '#projections/reports';
import { MOST_PRICES, MOST_PRICE_ROWS, type PriceLine, getPriceList, uploadPrices } from '#reports/contract';
import { priceListStream, readPrice, readProduct } from '#reports/domain';

const MOST_FAULTS_NAMED = 10;

const { drug, strength, route } = UPLOAD_COLUMNS.dispensing;
const COLUMNS = {
  drug,
  strength,
  route,
  price: required(inDollars(numberCell(0, 1e7)), 'price', 'cost', 'pack price', 'pack cost'),
  packSize: optional(countCell(1, 100_000), 'pack_size', 'pack', 'pack quantity', 'units per pack'),
};

export const priceListOf = async (reads: Reads) =>
  (await reads.from(priceListRecords).select('state').executeTakeFirst())?.state;

const understood = (lines: readonly PriceLine[], knowledge: Knowledge) =>
  lines.map((line) => {
    const price = readPrice(line, knowledge);
    return { ...line, drug: price?.drug ?? null, each: price && `${formatNumber(price.each, 3)} ${price.unit}` };
  });

async function readPriceList(content: Buffer, decimalComma: boolean | undefined, knowledge: Knowledge) {
  const reader = new TableReader(COLUMNS, { timeZone: 'UTC', decimalComma }, MOST_PRICE_ROWS);
  const lines: PriceLine[] = [];
  const faults: string[] = [];
  let passedOver = 0;
  for await (const { row, values, rejection } of reader.read(readSheet(() => Readable.from([content])))) {
    const product = { drugText: values.drug ?? '', strength: values.strength ?? null, route: values.route ?? null };
    const { contents, match } = readProduct(product, knowledge);
    if (values.drug && contents.length === 0 && !match.suspect) passedOver++;
    else if (rejection)
      faults.push(`Row ${row}${rejection.column ? `, ${rejection.column}` : ''}: ${rejection.reason}.`);
    else lines.push({ ...product, priceDollars: values.price, packSize: values.packSize ?? 1 });
  }
  if (faults.length > 0) {
    const causes = faults.slice(0, MOST_FAULTS_NAMED).join(' ');
    throw new Refusal(
      'FILE_HAS_FAULTS',
      `The file has ${plural(faults.length, 'fault')}. ${causes} Nothing was recorded.`,
    );
  }
  if (lines.length === 0) throw refuseFile('NO_ROWS', 'No row of the file names an antimicrobial.');
  if (lines.length > MOST_PRICES)
    throw refuseFile(
      'TOO_MANY_ROWS',
      `The file prices more than ${plural(MOST_PRICES, 'antimicrobial product')}.`,
      413,
    );
  return { lines, passedOver, ignoredColumns: reader.ignoredColumns };
}

export class UploadPrices extends fileCommandFor(uploadPrices) {}

@CommandHandler(UploadPrices)
export class UploadPricesHandler {
  constructor(private readonly streams: Streams) {}

  async execute({ input, file, context }: UploadPrices) {
    const knowledge = await knowledgeOf(context.reads);
    const { lines, ...rest } = await readPriceList(await buffer(file), input.decimalComma, knowledge);
    const event = { type: 'PriceListUploaded', data: { lines } } as const;
    const saved = input.dryRun
      ? undefined
      : await this.streams.changeOwn(priceListStream, context, (list) =>
          list ? [event] : [{ type: 'PriceListBegun' as const, data: {} }, event],
        );
    return { ...saved, ...rest, lines: understood(lines, knowledge) };
  }
}

export class GetPriceList extends queryFor(getPriceList) {}

@QueryHandler(GetPriceList)
export class GetPriceListHandler {
  async execute({ context: { reads } }: GetPriceList) {
    const [list, knowledge] = await Promise.all([priceListOf(reads), knowledgeOf(reads)]);
    return { priceList: list ? { ...list, lines: understood(list.lines, knowledge) } : null };
  }
}
