import { calculatorSettingsStream, neonateTableStream } from '#calculators/domain';
import { records } from '#kernel';

export const calculatorSettingsRecords = records({
  name: 'calculator_settings',
  version: 1,
  of: calculatorSettingsStream,
});
export const neonateTableRecords = records({ name: 'neonate_tables', version: 1, of: neonateTableStream });
