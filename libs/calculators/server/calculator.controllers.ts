import { Controller, type Type } from '@nestjs/common';
import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { calculatorCall, getCalculatorSettings, setRewsChart, signOffCalculator } from '#calculators/contract';
import { CALCULATORS, requireSignOff, type Calculator } from '#calculators/domain';
import { Buses, Call, Incoming, QueryFor, type CallTo } from '#platform/http';
import { GetCalculatorSettings, SetRewsChart, SignOffCalculator, calculatorSettingsOf } from './settings.handlers.js';

type CalculatorCall = ReturnType<typeof calculatorCall>;

export class Calculate extends QueryFor<CalculatorCall> {
  constructor(
    call: CallTo<CalculatorCall>,
    readonly calculator: Calculator,
  ) {
    super(call);
  }
}

@QueryHandler(Calculate)
export class CalculateHandler implements IQueryHandler<Calculate> {
  async execute({ calculator, input, context }: Calculate) {
    const settings = await calculatorSettingsOf(context.reads);
    requireSignOff(settings, calculator);
    return calculator.run(input, settings);
  }
}

export const calculatorControllers = CALCULATORS.map((calculator): Type => {
  @Controller()
  class CalculatorController {
    constructor(private readonly bus: Buses) {}

    @Call(calculatorCall(calculator))
    calculate(@Incoming() call: CallTo<CalculatorCall>) {
      return this.bus.queries.execute(new Calculate(call, calculator));
    }
  }
  return CalculatorController;
});

@Controller()
export class CalculatorSettingsController {
  constructor(private readonly bus: Buses) {}

  @Call(getCalculatorSettings)
  get(@Incoming() call: CallTo<typeof getCalculatorSettings>) {
    return this.bus.queries.execute(new GetCalculatorSettings(call));
  }

  @Call(signOffCalculator)
  signOff(@Incoming() call: CallTo<typeof signOffCalculator>) {
    return this.bus.commands.execute(new SignOffCalculator(call));
  }

  @Call(setRewsChart)
  setRews(@Incoming() call: CallTo<typeof setRewsChart>) {
    return this.bus.commands.execute(new SetRewsChart(call));
  }
}
