import { Button } from '@blueprintjs/core';
import { TrashIcon } from '@blueprintjs/icons';
import { useWatch } from 'react-hook-form';
import { STATUS_MEANINGS, STATUS_SUBJECTS, saveStatusWords } from '#health-services/contract';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useRows } from '../shared/form/use-rows';
import { useMe } from '../shared/me';
import { toast } from '../shared/toast';
import './site-form.css';

function StatusWordsForm() {
  const { version, statusWords = [] } = useMe().healthService;
  const form = useCallForm(saveStatusWords, {
    draftName: '',
    defaults: { statusWords },
    edits: { version },
    onSaved: () => toast('The status words are saved.'),
  });
  const { control } = form.fields;
  const rows = useRows(control, 'statusWords');
  const words = useWatch({ control, name: 'statusWords' });
  return (
    <Form form={form} label="Status words">
      <p>
        Uploads understand the common words in a status column, such as Given, Withheld, Ceased and Pending, and refuse
        a row with any other. Add your own systems' words here, then upload the file again. They outrank the common
        ones, and feeds use them too.
      </p>
      {rows.fields.map(({ id }, index) => (
        <div key={id} className="form-row" role="group" aria-label={`Word ${index + 1}`}>
          <SelectField form={form} name={`statusWords.${index}.of`} label="In files of" options={STATUS_SUBJECTS} />
          <TextField form={form} name={`statusWords.${index}.word`} label="The word" />
          <SelectField
            form={form}
            name={`statusWords.${index}.meaning`}
            label="Means"
            options={{ '': 'Choose…', ...STATUS_MEANINGS[words[index]?.of ?? 'dose'] }}
          />
          <Button icon={<TrashIcon />} aria-label="Remove this word" onClick={() => rows.remove(index)} />
        </div>
      ))}
      <div className="cluster">
        <Button
          text="Add a word"
          onClick={() => rows.append({ of: 'dose', word: '', meaning: '' }, { shouldFocus: false })}
        />
      </div>
      <FormButtons form={form} text="Save the words" />
    </Form>
  );
}

export function StatusWords() {
  return (
    <div className="card">
      <StatusWordsForm />
    </div>
  );
}
