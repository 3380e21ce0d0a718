import { Dialog, DialogBody } from '@blueprintjs/core';
import type { submitPathway } from '#pathways/contract';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';

interface Props {
  /** A pathway's or a toolkit's. */
  call: typeof submitPathway;
  id: string;
  draftVersion: number;
  onClose: () => void;
}

export function SubmitDialog({ call, id, draftVersion, onClose }: Props) {
  const form = useCallForm(call, {
    draftName: id,
    defaults: { id, draftVersion, note: '' },
    onSaved() {
      toast('Submitted. The publishers have been told.');
      onClose();
    },
    onCancel: onClose,
  });
  return (
    <Dialog isOpen title="Submit for review" transitionDuration={0} onClose={onClose}>
      <DialogBody>
        <Form form={form} label="Submit for review">
          <TextField
            form={form}
            name="note"
            label="What is new"
            lines={3}
            hint="Reviewers see this, and so do users, in the update log."
          />
          <FormButtons form={form} text="Submit" />
        </Form>
      </DialogBody>
    </Dialog>
  );
}
