import { PAGE_CALCULATORS } from '#pathways/domain';
import { editorOf } from '../../builder/building';
import { PickField } from '../../builder/fields';

const CHOICES = PAGE_CALCULATORS.map(({ name, title }) => [name, title] as const);

export const editor = editorOf('Calculator', ({ form }) => (
  <PickField form={form} name="calculatorSettings.name" label="Calculator or table" options={CHOICES} />
));
