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
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMay } from '../shared/me';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { Act, Retract } from './actions';
import { InterventionDetails } from './intervention-details';
import { RecordText } from './record-text';

/** An intervention, and the way to record or correct its outcome. */
export function InterventionReview({ intervention }: { intervention: FollowedIntervention }) {
  const { id, version, result, proposal, drugClass, inError } = intervention;
  const time = useTime();
  const isTeam = useMay({ anyOf: [PROGRAMMES[drugClass].team] });
  const [isCorrecting, setCorrecting] = useState(false);
  const form = useCallForm(recordOutcome, {
    draftName: id,
    defaults: { id, outcome: result?.outcome, note: result?.note ?? '' },
    edits: { version },
    onSaved() {
      setCorrecting(false);
      toast('The outcome is recorded.');
    },
    onCancel: result ? () => setCorrecting(false) : undefined,
  });
  const isOpen = !result || isCorrecting || form.draft?.hasChanges === true;
  if (inError) {
    return (
      <>
        <Callout intent="danger">{inError.by.name} withdrew this advice. Do not act on it.</Callout>
        <InterventionDetails intervention={intervention} />
      </>
    );
  }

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
        {isOpen ? (
          <FormButtons form={form} text="Record the outcome" />
        ) : (
          <div>
            <Button text="Correct the outcome" onClick={() => setCorrecting(true)} />
          </div>
        )}
      </Form>
      <div className="cluster">
        <RecordText intervention={intervention} />
        {isTeam && <Retract call={retractIntervention} id={id} />}
      </div>
      <HistoryLink kind="intervention" id={id} />
    </>
  );
}
