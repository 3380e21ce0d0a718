import { Button } from '@blueprintjs/core';
import { TrashIcon } from '@blueprintjs/icons';
import { useWatch } from 'react-hook-form';
import { SHIFT_DAYS, saveSite, type Site } from '#health-services/contract';
import { NumberField, SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useRows } from '../shared/form/use-rows';
import { useMe } from '../shared/me';
import { toast } from '../shared/toast';
import './site-form.css';

const NEW_SHIFT = { name: '', phone: '', days: 'weekdays', date: '', from: '08:00', until: '17:00' } as const;
/** Leaving a focused, empty field shows its fault, which moves the button that is being pressed. */
const UNFOCUSED = { shouldFocus: false };

export function SiteForm({ site, onDone }: { site: Site | undefined; onDone: () => void }) {
  const { version } = useMe().healthService;
  const form = useCallForm(saveSite, {
    draftName: site?.name ?? '',
    defaults: site ?? { name: '', onCallPhone: '', wards: [], roster: [], isNew: true },
    edits: site && { version },
    onCancel: onDone,
    onSaved() {
      toast('The site is saved.');
      onDone();
    },
  });
  const { control } = form.fields;
  const wards = useRows(control, 'wards');
  const roster = useRows(control, 'roster');
  const shifts = useWatch({ control, name: 'roster' });
  return (
    <Form form={form} label="Site">
      <div className="form-row">
        {!site && <TextField form={form} name="name" label="Site name" hint="As your uploads and feeds spell it." />}
        <TextField form={form} name="onCallPhone" label="On-call phone" hint="Texted when the roster names nobody." />
      </div>
      <h3>Wards</h3>
      {wards.fields.map(({ id }, index) => (
        <div key={id} className="form-row" role="group" aria-label={`Ward ${index + 1}`}>
          <TextField form={form} name={`wards.${index}.name`} label="Ward" />
          <NumberField form={form} name={`wards.${index}.beds`} label="Beds" />
          <Button icon={<TrashIcon />} aria-label="Remove this ward" onClick={() => wards.remove(index)} />
        </div>
      ))}
      <div>
        <Button text="Add a ward" onClick={() => wards.append({ name: '', beds: null }, UNFOCUSED)} />
      </div>
      <h3>On-call roster</h3>
      <p className="muted">
        A shift that ends before it starts runs overnight. A date outranks a weekday, which outranks the rest.
      </p>
      {roster.fields.map(({ id }, index) => (
        <div key={id} className="form-row" role="group" aria-label={`Shift ${index + 1}`}>
          <TextField form={form} name={`roster.${index}.name`} label="Who" />
          <TextField form={form} name={`roster.${index}.phone`} label="Mobile" />
          <SelectField form={form} name={`roster.${index}.days`} label="Starts on" options={SHIFT_DAYS} />
          {shifts[index]?.days === 'oneDate' && (
            <TextField form={form} name={`roster.${index}.date`} label="Date" hint="Such as 2027-02-03" />
          )}
          <TextField form={form} name={`roster.${index}.from`} label="From" />
          <TextField form={form} name={`roster.${index}.until`} label="Until" />
          <Button icon={<TrashIcon />} aria-label="Remove this shift" onClick={() => roster.remove(index)} />
        </div>
      ))}
      <div>
        <Button text="Add a shift" onClick={() => roster.append(NEW_SHIFT, UNFOCUSED)} />
      </div>
      <FormButtons form={form} text="Save the site" />
    </Form>
  );
}
