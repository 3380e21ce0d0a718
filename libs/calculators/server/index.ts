import { Module } from '@nestjs/common';
import { calculatorSettingsStream, neonateTableStream } from '#calculators/domain';
import type { Area } from '#platform/catalogue';
import { routesIn } from '#platform/http';
import * as projections from '#projections/calculators';
import * as calculatorQueries from './calculator.queries.js';
import * as neonateCommands from './neonate.commands.js';
import * as neonateQueries from './neonate.queries.js';
import * as settingsHandlers from './settings.handlers.js';

export { NEONATE_TABLE } from './neonate.commands.js';
export { CALCULATOR_SETTINGS, calculatorSettingsOf } from './settings.handlers.js';

const { controllers, handlers } = routesIn(calculatorQueries, neonateCommands, neonateQueries, settingsHandlers);

@Module({
  controllers,
  providers: handlers,
})
class CalculatorsModule {}

export const calculatorsArea: Area = {
  module: CalculatorsModule,
  streams: [calculatorSettingsStream, neonateTableStream],
  projections: Object.values(projections),
};
