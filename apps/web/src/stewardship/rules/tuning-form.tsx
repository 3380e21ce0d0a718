import { tuneRule, type ProgrammeClass } from '#stewardship/contract';
import type { TunedRule } from '#stewardship/domain';
import { TryOnThePast } from '../../reports/backtest/try-on-the-past';
import { CheckField, NumberField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { toast } from '../../shared/toast';

export function TuningForm({
  drugClass,
  tuned: { rule, isOn, weight, limits },
  version,
  onClose,
}: {
  drugClass: ProgrammeClass;
  tuned: TunedRule;
  version: number;
  onClose: () => void;
}) {
  const thresholds = Object.entries(rule.thresholds);
  const form = useCallForm(tuneRule, {
    draftName: rule.id,
    defaults: { rule: rule.id, isOn, weight, thresholds: thresholds.map(([name]) => ({ name, value: limits[name] })) },
    edits: { version },
    onSaved() {
      toast('The rule is saved, and the lists have changed with it.');
      onClose();
    },
    onCancel: onClose,
  });
  // Merging with a colleague's change may alter their order.
  const placeOf = (name: string) => form.fields.watch('thresholds').findIndex((each) => each.name === name);
  return (
    <Form form={form} label="Tune the rule">
      <CheckField form={form} name="isOn" label="Switched on" />
      <NumberField form={form} name="weight" label="Weight" hint={`From 1 to 100. The default is ${rule.weight}.`} />
      {thresholds.map(([name, [usual, label]]) => (
        <NumberField
          key={name}
          form={form}
          name={`thresholds.${placeOf(name)}.value`}
          label={label}
          hint={`The default is ${usual}.`}
        />
      ))}
      <FormButtons form={form} text="Save the rule" />
      <TryOnThePast drugClass={drugClass} change={{ kind: 'tuning', rule: form.fields.watch() }} />
    </Form>
  );
}
