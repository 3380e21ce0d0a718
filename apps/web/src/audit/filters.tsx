import { Button, HTMLSelect } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { day, type Person } from '#kernel';
import type { PatientBanner } from '#patients/contract';
import { DayInput } from '../shared/day-input';
import '../shared/form/form.css';
import { formatPatient } from '../shared/patient/patient-banner';
import { PatientPicker } from '../shared/patient/patient-picker';
import { useAddress } from '../shared/use-address';
import './audit.css';

/** A search that lives in the address. Changing a filter goes back to the newest page. */
export function useFilters() {
  const address = useAddress();
  const get = (name: string) => address.get(name) ?? undefined;
  return {
    get,
    set: (changes: Record<string, string | null>) => address.set({ before: null, ...changes }),
    common: { patientId: get('patient'), userId: get('user'), from: get('from'), to: get('to'), before: get('before') },
  };
}

interface ChoiceProps {
  name: string;
  label: string;
  options: { value: string; label: string }[];
  /** A filter that depends on this one. */
  clears?: string;
}

export function Choice({ name, label, options, clears = 'before' }: ChoiceProps) {
  const filters = useFilters();
  const chosen = filters.get(name) ?? '';
  // A link can filter by what is not on offer, such as a patient who acted. That must not read as "Any".
  const linked =
    chosen && !options.some(({ value }) => value === chosen) ? [{ value: chosen, label: 'As linked' }] : [];
  return (
    <label className="field">
      {label}
      <HTMLSelect
        fill
        options={[{ value: '', label: 'Any' }, ...linked, ...options]}
        value={chosen}
        onChange={({ target }) => filters.set({ [name]: target.value, [clears]: null })}
      />
    </label>
  );
}

export const PersonChoice = ({ people = [] }: { people?: Person[] }) => (
  <Choice name="user" label="Person" options={people.map(({ id, name }) => ({ value: id, label: name }))} />
);

export function DayFilter({ name, label, usual }: { name: string; label: string; usual?: string }) {
  const filters = useFilters();
  return (
    <DayInput
      label={label}
      value={day.safeParse(filters.get(name) ?? usual).data}
      onChange={(chosen) => filters.set({ [name]: chosen })}
      onClear={() => filters.set({ [name]: '' })}
    />
  );
}

export function PatientFilter({ patient }: { patient: PatientBanner | null | undefined }) {
  const filters = useFilters();
  if (!filters.get('patient'))
    return <PatientPicker label="Patient" onPick={({ id }) => filters.set({ patient: id })} />;
  const name = patient ? formatPatient(patient) : 'One patient';
  return (
    <div className="field">
      Patient
      <Button
        variant="outlined"
        endIcon={<CrossIcon />}
        text={name}
        aria-label={`${name}: show every patient`}
        onClick={() => filters.set({ patient: null })}
      />
    </div>
  );
}

/** `next` is where this page ended, if another follows. */
export function Paging({ next }: { next: number | false | undefined }) {
  const filters = useFilters();
  return (
    <div className="cluster">
      {filters.get('before') && <Button text="Back to the newest" onClick={() => filters.set({})} />}
      {next && <Button text="Older" onClick={() => filters.set({ before: String(next) })} />}
    </div>
  );
}
