import { CommandHandler, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { getCalculatorSettings, setRewsChart, signOffCalculator } from '#calculators/contract';
import {
  NEEDING_SIGN_OFF,
  NO_CALCULATOR_SETTINGS,
  calculatorSettingsStream,
  enterRewsChart,
  setSignOff,
} from '#calculators/domain';
import { notFound } from '#kernel';
import { commandFor, queryFor } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams, changeOwn } from '#platform/streams';
import { calculatorSettingsRecords } from '#projections/calculators';

export const CALCULATOR_SETTINGS = [calculatorSettingsStream, { type: 'CalculatorSettingsBegun', data: {} }] as const;

/** Settings that have not been begun are at the version that beginning them gives. */
export async function calculatorSettingsOf(reads: Reads) {
  const query = reads.from(calculatorSettingsRecords).select(['state', 'version']);
  const row = await query.where('id', '=', reads.healthServiceId).executeTakeFirst();
  return { ...(row?.state ?? NO_CALCULATOR_SETTINGS), version: row?.version ?? 1 };
}

export class GetCalculatorSettings extends queryFor(getCalculatorSettings) {}
export class SignOffCalculator extends commandFor(signOffCalculator) {}
export class SetRewsChart extends commandFor(setRewsChart) {}

@QueryHandler(GetCalculatorSettings)
export class GetCalculatorSettingsHandler implements IQueryHandler<GetCalculatorSettings> {
  execute({ context }: GetCalculatorSettings) {
    return calculatorSettingsOf(context.reads);
  }
}

@CommandHandler(SignOffCalculator)
export class SignOffCalculatorHandler implements ICommandHandler<SignOffCalculator> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SignOffCalculator) {
    const content = NEEDING_SIGN_OFF.find(({ name }) => name === input.name);
    if (!content) throw notFound('calculator to sign off');
    return changeOwn(this.streams, CALCULATOR_SETTINGS, context, (settings) =>
      setSignOff(settings, content, input.signedOff),
    );
  }
}

@CommandHandler(SetRewsChart)
export class SetRewsChartHandler implements ICommandHandler<SetRewsChart> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SetRewsChart) {
    return changeOwn(this.streams, CALCULATOR_SETTINGS, context, () => enterRewsChart(input));
  }
}
