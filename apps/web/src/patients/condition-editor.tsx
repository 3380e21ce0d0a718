import { Button } from '@blueprintjs/core';
import { recordCondition, type PatientBanner } from '#patients/contract';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { offerUndo, toast } from '../shared/toast';
import { Section } from './chart-sections';

const HINT = 'Such as pregnant, haemodialysis, peritoneal dialysis, CRRT, neutropenia or myasthenia gravis.';

export function ConditionEditor({ patient: { id, conditions = [] } }: { patient: PatientBanner }) {
  const [change, restore] = [useCommand(recordCondition), useCommand(recordCondition)];
  const form = useCallForm(recordCondition, {
    draftName: id,
    defaults: { id, condition: '' },
    onSaved: () => toast('The condition is recorded.'),
  });

  async function remove(condition: string) {
    if (!(await change.run({ id, condition, remove: true }))) return;
    offerUndo(`"${condition}" is removed.`, () => restore.attempt({ id, condition }));
  }

  return (
    <Section title="Conditions">
      <Failure error={change.error} />
      {conditions.map((condition) => (
        <div key={condition} className="cluster spread">
          {condition}
          <Button text="Remove" aria-label={`Remove ${condition}`} onClick={() => void remove(condition)} />
        </div>
      ))}
      <Form form={form} label="New condition">
        <TextField form={form} name="condition" label="Condition" hint={HINT} />
        <FormButtons form={form} intent="none" text="Add the condition" />
      </Form>
    </Section>
  );
}
