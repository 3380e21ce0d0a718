import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import {
  OUTCOMES,
  PROGRAMMES,
  recordOutcome,
  retractIntervention,
  type FollowedIntervention,
} from '#stewardship/contract';
import { HistoryLink } from '../audit/history-link';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMay } from '../shared/me';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { Act, Retract } from './actions';
import { InterventionDetails } from './intervention-details';
import { RecordText } from './record-text';

/** An intervention, and the way to record or correct its outcome. */
export function InterventionReview({ intervention }: { intervention: FollowedIntervention }) {
  const { id, version, result, proposal, drugClass } = intervention;
  const time = useTime();
  const isTeam = useMay({ anyOf: [PROGRAMMES[drugClass].team] });
  // The version that the form was opened on. If a colleague records an outcome meanwhile, saving is refused.
  const [openedOn, setOpenedOn] = useState(result ? undefined : version);
  const form = useCallForm(recordOutcome, {
    draftName: id,
    defaults: { id, note: '' },
    decides: { version: openedOn, restsOn: { Version: String(openedOn) } },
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
      {proposal && (
        <Callout intent="primary" icon={null} className="cluster">
          {proposal.because} at {time.at(proposal.actedAt)}.
          <Act
            call={recordOutcome}
            input={{ id, outcome: proposal.outcome, actedAt: proposal.actedAt }}
            version={version}
            intent="primary"
            text={`Record as ${OUTCOMES[proposal.outcome].toLowerCase()}`}
          />
        </Callout>
      )}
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
      <div className="cluster">
        <RecordText intervention={intervention} />
        {isTeam && <Retract call={retractIntervention} input={(why) => ({ id, why })} />}
      </div>
      <HistoryLink kind="intervention" id={id} />
    </>
  );
}
