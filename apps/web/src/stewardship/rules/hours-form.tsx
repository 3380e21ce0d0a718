import { Button, InputGroup } from '@blueprintjs/core';
import { useId, useState } from 'react';
import { useController } from 'react-hook-form';
import { day, formatDay } from '#kernel';
import { setTeamHours, type TeamHours } from '#stewardship/contract';
import { useFieldLabel } from '../../shared/form/field-labels';
import { CheckField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm, type CallForm } from '../../shared/form/use-call-form';
import { toast } from '../../shared/toast';

/** A day is among the form's values from the moment that it is picked, so saving cannot leave it behind. */
function ClosedDays({ form }: { form: CallForm<TeamHours> }) {
  useFieldLabel('closedDays', 'Closed days');
  const { value: closed, onChange: setClosed } = useController({
    control: form.fields.control,
    name: 'closedDays',
  }).field;
  const [picked, setPicked] = useState({ text: '', isNew: false });
  const id = useId();

  function pick(text: string) {
    const others = closed.filter((each) => !picked.isNew || each !== picked.text);
    const isNew = day.safeParse(text).success && !others.includes(text);
    setPicked({ text, isNew });
    setClosed(isNew ? [...others, text].sort() : others);
  }
  const clear = () => setPicked({ text: '', isNew: false });
  function remove(gone: string) {
    if (gone === picked.text) clear();
    setClosed(closed.filter((other) => other !== gone));
  }
  return (
    <div className="stack tight">
      <label htmlFor={id}>A day with no team, such as a public holiday</label>
      <div className="answer">
        <InputGroup id={id} type="date" fill value={picked.text} onValueChange={pick} />
        <Button text="Add another" disabled={picked.text === ''} onClick={clear} />
      </div>
      <div className="cluster">
        {closed.map((each) => (
          <Button key={each} size="small" text={`Remove ${formatDay(each)}`} onClick={() => remove(each)} />
        ))}
      </div>
    </div>
  );
}

export function HoursForm({ hours, version, onClose }: { hours: TeamHours; version: number; onClose: () => void }) {
  const form = useCallForm(setTeamHours, {
    draftName: '',
    defaults: hours,
    edits: { version },
    onSaved() {
      toast('The hours are saved.');
      onClose();
    },
    onCancel: onClose,
  });
  return (
    <Form form={form} label="Team hours">
      <p>Outside these hours, any clinician can take a 24-hour emergency code.</p>
      <TextField form={form} name="from" label="From" />
      <TextField form={form} name="until" label="Until" />
      <CheckField form={form} name="atWeekends" label="At weekends too" />
      <ClosedDays form={form} />
      <FormButtons form={form} text="Save the hours" />
    </Form>
  );
}
