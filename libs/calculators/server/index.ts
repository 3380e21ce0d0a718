import { Module } from '@nestjs/common';
import { calculatorSettingsStream, neonateTableStream } from '#calculators/domain';
import type { Area } from '#platform/catalogue';
import * as projections from '#projections/calculators';
import { CalculateHandler, CalculatorSettingsController, calculatorControllers } from './calculator.controllers.js';
import * as commands from './neonate.commands.js';
import { NeonateController } from './neonate.controller.js';
import { CalculateNeonateDosesHandler, ExportNeonateDosesHandler, GetNeonateTableHandler } from './neonate.queries.js';
import { GetCalculatorSettingsHandler, SetRewsChartHandler, SignOffCalculatorHandler } from './settings.handlers.js';

export { NEONATE_TABLE } from './neonate.commands.js';
export { CALCULATOR_SETTINGS, calculatorSettingsOf } from './settings.handlers.js';

@Module({
  controllers: [...calculatorControllers, CalculatorSettingsController, NeonateController],
  providers: [
    ...[CalculateHandler, GetCalculatorSettingsHandler, SignOffCalculatorHandler, SetRewsChartHandler],
    ...[GetNeonateTableHandler, ExportNeonateDosesHandler, CalculateNeonateDosesHandler],
    commands.EnterNeonateDoseHandler,
    commands.SignOffNeonateDoseHandler,
    commands.RemoveNeonateDoseHandler,
    commands.AddStarterNeonateDosesHandler,
    commands.ImportNeonateDosesHandler,
  ],
})
class CalculatorsModule {}

export const calculatorsArea: Area = {
  module: CalculatorsModule,
  streams: [calculatorSettingsStream, neonateTableStream],
  projections: Object.values(projections),
};
