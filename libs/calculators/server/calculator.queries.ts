import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { calculatorCall } from '#calculators/contract';
import { CALCULATORS, requireSignOff } from '#calculators/domain';
import { queryFor } from '#platform/http';
import { calculatorSettingsOf } from './settings.handlers.js';

/** Each calculator has a call of its own, so it has a query and a handler of its own. */
export const calculations = CALCULATORS.flatMap((calculator) => {
  class Calculate extends queryFor(calculatorCall(calculator)) {}

  @QueryHandler(Calculate)
  class CalculateHandler implements IQueryHandler<Calculate> {
    async execute({ input, context }: Calculate) {
      const settings = await calculatorSettingsOf(context.reads);
      requireSignOff(settings, calculator);
      return calculator.run(input, settings);
    }
  }
  return [Calculate, CalculateHandler];
});
