import { Button } from '@blueprintjs/core';
import { useWatch } from 'react-hook-form';
import { HOME_TESTS, LAB_TESTS, MEASURES, addCarePointTrigger, type CarePoint } from '#care-plans/contract';
import { dayOf } from '#kernel';
import type { Sendable } from '../shared/api/send';
import { NumberField, SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { namesOf, type PlanProps } from './plan-props';

const WHEN = {
  repeating: 'Repeating',
  at: 'At a time',
  after: 'After another point is done',
  threshold: 'A result crosses a threshold',
  missed: 'This point is missed',
};
const ACTIONS = { message: 'Message the patient', alert: 'Alert the care team', start: 'Start another point' };

export function TriggerForm({
  patientId: patientInfoID,
  plan,
  point,
  onClose,
}: PlanProps & { point: CarePoint; onClose: () => void }) {
  const { timeZone } = plan.settings;
  const today = dayOf(useTime().now, timeZone);
  const ownTest = point.type === 'test' && HOME_TESTS[point.test].possible ? point.test : undefined;
  // It holds the fields of every kind, and the schema keeps those of the kind that is chosen.
  const when = {
    kind: 'repeating',
    startsOn: today,
    everyDays: 1,
    times: ['09:00'],
    day: today,
    time: '09:00',
    hours: 24,
    measure: ownTest ?? 'haemoglobin',
    direction: 'above',
  };
  const form = useCallForm(addCarePointTrigger, {
    draftName: point.id,
    defaults: { patientInfoID, carePointID: point.id, newTrigger: { when, action: { kind: 'message' } } } as Sendable<
      typeof addCarePointTrigger
    >,
    onSaved: onClose,
    onCancel: onClose,
  });
  const [kind, action, times, measure] = useWatch({
    control: form.fields.control,
    name: ['newTrigger.when.kind', 'newTrigger.action.kind', 'newTrigger.when.times', 'newTrigger.when.measure'],
  });
  const others = Object.fromEntries(
    plan.points.filter(({ id }) => id !== point.id).map(({ id, title }) => [id, title]),
  );
  const setTimes = (next: string[]) => form.fields.setValue('newTrigger.when.times', next);

  return (
    <Form form={form} label="Trigger">
      <div className="field-pair">
        <SelectField form={form} name="newTrigger.when.kind" label="When" options={WHEN} />
        <SelectField form={form} name="newTrigger.action.kind" label="Then" options={ACTIONS} />
        {kind === 'at' && (
          <>
            <TextField form={form} name="newTrigger.when.day" label="Date" type="date" />
            <TextField form={form} name="newTrigger.when.time" label="Time" type="time" hint={timeZone} />
          </>
        )}
        {kind === 'repeating' && (
          <>
            <TextField form={form} name="newTrigger.when.startsOn" label="First day" type="date" />
            <TextField form={form} name="newTrigger.when.endsOn" label="Last day (optional)" type="date" />
            <NumberField form={form} name="newTrigger.when.everyDays" label="Every (days)" />
            {times.map((_, index) => (
              <TextField
                key={index}
                form={form}
                name={`newTrigger.when.times.${index}`}
                label={`Time ${index + 1}`}
                type="time"
                hint={timeZone}
              />
            ))}
          </>
        )}
        {kind === 'after' && (
          <>
            <SelectField form={form} name="newTrigger.when.pointId" label="After" blank="Choose" options={others} />
            <NumberField form={form} name="newTrigger.when.hours" label="Hours later" />
          </>
        )}
        {kind === 'threshold' && (
          <>
            <SelectField
              form={form}
              name="newTrigger.when.measure"
              label="Result"
              options={namesOf({ ...(ownTest && { [ownTest]: HOME_TESTS[ownTest] }), ...LAB_TESTS })}
            />
            <SelectField
              form={form}
              name="newTrigger.when.direction"
              label="Is"
              options={{ above: 'Above', below: 'Below' }}
            />
            <NumberField form={form} name="newTrigger.when.value" label="Threshold" hint={MEASURES[measure].unit} />
          </>
        )}
        {action === 'start' && (
          <SelectField
            form={form}
            name="newTrigger.action.pointId"
            label="Point to start"
            blank="Choose"
            options={others}
          />
        )}
      </div>
      <FormButtons form={form} text="Add the trigger">
        {kind === 'repeating' && times.length < 8 && (
          <Button variant="minimal" text="Another time of day" onClick={() => setTimes([...times, '18:00'])} />
        )}
        {kind === 'repeating' && times.length > 1 && (
          <Button variant="minimal" text="One time fewer" onClick={() => setTimes(times.slice(0, -1))} />
        )}
      </FormButtons>
    </Form>
  );
}
