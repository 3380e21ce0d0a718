import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { OUTCOMES, recordOutcome, type InterventionRecord } from '#stewardship/contract';
import { HistoryLink } from '../audit/history-link';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import { InterventionDetails } from './intervention-details';

/** An intervention, and the way to record or correct its outcome. */
export function InterventionReview({ intervention }: { intervention: InterventionRecord }) {
  const { id, version, result } = intervention;
  // The version that the form was opened on. If a colleague records an outcome meanwhile, saving is refused.
  const [openedOn, setOpenedOn] = useState(result ? undefined : version);
  const form = useCallForm(recordOutcome, {
    draftName: id,
    defaults: { id, note: '' },
    version: openedOn,
    onSaved() {
      setOpenedOn(undefined);
      toast('The outcome is recorded.');
    },
  });
  const isOvertaken = openedOn !== undefined && openedOn !== version;
  const isOpen = openedOn !== undefined && (!isOvertaken || form.fields.formState.isDirty);

  return (
    <>
      <InterventionDetails intervention={intervention} />
      <Form form={form} label="Record the outcome">
        {isOpen && (
          <>
            <SelectField
              form={form}
              name="outcome"
              label="What came of it"
              options={OUTCOMES}
              blank="Choose an outcome"
            />
            <TextField form={form} name="note" label="Note on the outcome" />
          </>
        )}
        <div className="cluster">
          {isOpen && <SubmitButton form={form} text="Record the outcome" />}
          {(!isOpen || isOvertaken) && <Button text="Correct the outcome" onClick={() => setOpenedOn(version)} />}
        </div>
      </Form>
      <HistoryLink kind="intervention" id={id} />
    </>
  );
}
