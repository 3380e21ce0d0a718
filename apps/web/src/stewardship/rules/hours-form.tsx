import { Button, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import { day, formatDay, unique } from '#kernel';
import { setTeamHours, type TeamHours } from '#stewardship/contract';
import { CheckField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { toast } from '../../shared/toast';

export function HoursForm({ hours, onSaved }: { hours: TeamHours; onSaved: () => void }) {
  const form = useCallForm(setTeamHours, {
    draftName: '',
    defaults: hours,
    onSaved() {
      toast('The hours are saved.');
      onSaved();
    },
  });
  const { value: closed, onChange: setClosed } = useController({
    control: form.fields.control,
    name: 'closedDays',
  }).field;
  const [typed, setTyped] = useState('');
  return (
    <Form form={form} label="Team hours">
      <p>Outside these hours, any clinician can take a 24-hour emergency code.</p>
      <TextField form={form} name="from" label="From" />
      <TextField form={form} name="until" label="Until" />
      <CheckField form={form} name="atWeekends" label="At weekends too" />
      <div className="answer">
        <InputGroup
          type="date"
          fill
          aria-label="A day with no team, such as a public holiday"
          value={typed}
          onValueChange={setTyped}
        />
        <Button
          text="Add a closed day"
          disabled={!day.safeParse(typed).success}
          onClick={() => setClosed(unique([...closed, typed]).sort())}
        />
      </div>
      <div className="cluster">
        {closed.map((each) => (
          <Button
            key={each}
            size="small"
            text={`Remove ${formatDay(each)}`}
            onClick={() => setClosed(closed.filter((other) => other !== each))}
          />
        ))}
      </div>
      <FormButtons form={form} text="Save the hours" />
    </Form>
  );
}
