import { Button } from '@blueprintjs/core';
import { CheckField, NumberField, TextField } from '../../../shared/form/fields';
import { useRows } from '../../../shared/form/use-rows';
import { editorOf, type EditorProps } from '../../builder/building';
import { DrugField, Removable } from '../../builder/fields';

const DRUGS = 'approvalCodeSettings.approvalDrugs';

function ApprovalEditor({ form }: EditorProps<'ApprovalCode'>) {
  const { fields, append, remove } = useRows(form.fields.control, DRUGS);
  return (
    <>
      {fields.map(({ id }, index) => (
        <Removable key={id} label={`Approved drug ${index + 1}`} onRemove={() => remove(index)}>
          <DrugField form={form} name={`${DRUGS}.${index}.approvedDrug`} label="Drug" />
          <NumberField form={form} name={`${DRUGS}.${index}.approvalDuration`} label="Days" />
        </Removable>
      ))}
      <p className="muted">To approve one route only, put it after the drug: ceftriaxone IV.</p>
      <div>
        <Button text="Add a drug" onClick={() => append({ approvedDrug: '', approvalDuration: 2 })} />
      </div>
      <CheckField
        form={form}
        name="approvalCodeSettings.allowSelection"
        label="The prescriber chooses among these drugs"
      />
      <TextField
        form={form}
        name="approvalCodeSettings.healthService"
        label="Only for the health service named"
        hint="Blank lets any that adopts the pathway use it."
      />
    </>
  );
}

export const editor = editorOf('ApprovalCode', ApprovalEditor);
