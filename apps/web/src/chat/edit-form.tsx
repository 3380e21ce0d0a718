import { Button } from '@blueprintjs/core';
import { useController } from 'react-hook-form';
import { editMessage, type Colleague, type MessageRow } from '#chat/contract';
import { CancelButton, Form } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { WordsBox, mentionsOf } from './words-box';

interface Props {
  message: MessageRow;
  mentionable: Colleague[];
  onClose: () => void;
}

export function EditForm({ message: { id, channel, text }, mentionable, onClose }: Props) {
  const form = useCallForm(editMessage, {
    draftName: id,
    defaults: { id, text, replaces: text },
    edits: {},
    onSaved: onClose,
    onCancel: onClose,
  });
  const { control, setValue } = form.fields;
  const { field } = useController({ control, name: 'text' });

  function save(despiteWarning: boolean) {
    setValue('mentions', mentionsOf(field.value, mentionable));
    setValue('despiteWarning', despiteWarning);
    form.submit();
  }
  return (
    <Form form={form} label="Message being edited">
      <WordsBox
        label="Edit the message"
        channel={channel}
        mentionable={mentionable}
        text={field.value}
        onChange={field.onChange}
        onSubmit={save}
      >
        {(send) => (
          <>
            <Button intent="primary" text="Save" loading={form.isSaving} onClick={send} />
            <CancelButton form={form} />
          </>
        )}
      </WordsBox>
    </Form>
  );
}
