import type { ComponentProps } from 'react';
import { getCalculatorSettings } from '#calculators/contract';
import { CALCULATORS, formatCalculation } from '#calculators/domain';
import { widgetsIn } from '#pathways/domain';
import { sharedAmong } from '../../calculators/shared-values';
import { workOut } from '../../calculators/use-worksheet';
import { useCall } from '../../shared/api/use-call';
import { Summary } from './summary';

/** Works each ticked calculator again, so that a result from an earlier page follows a later correction. */
export function SummaryWithResults(props: ComponentProps<typeof Summary>) {
  const { steps, bedside, context } = props;
  const local = useCall(getCalculatorSettings, {}).data;
  const calculations = widgetsIn([...new Set(steps.map(({ page }) => page))]).flatMap((widget) => {
    const sheet = bedside.sheets?.[widget._id];
    const name = widget.id === 'Calculator' && widget.calculatorSettings.name;
    const calculator = CALCULATORS.find((each) => each.name === name);
    if (!calculator || !sheet?.isInSummary || !local) return [];
    const values = {
      ...sheet.values,
      ...sharedAmong(context, calculator.fields),
    };
    const { input, result } = workOut(calculator.input, values, (checked) => calculator.run(checked, local));
    return result ? { words: formatCalculation(calculator, input, result), isDose: calculator.group === 'Doses' } : [];
  });
  return <Summary {...props} calculations={calculations} />;
}
