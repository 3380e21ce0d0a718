import { listPublishedPathways } from '#pathways/contract';
import { useCall } from '../shared/api/use-call';
import { SelectField } from '../shared/form/fields';
import type { FieldsProps } from './point-fields';

export function PathwayField({ form }: FieldsProps) {
  const { data, error } = useCall(listPublishedPathways, {});
  const pathways = data?.pathways.filter(({ forPatients }) => forPatients) ?? [];
  return (
    <SelectField
      form={form}
      name="newCarePoint.pathwayId"
      label="Pathway"
      blank="Choose"
      hint={error?.message ?? 'Only published pathways that are meant for patients are offered.'}
      options={Object.fromEntries(pathways.map(({ id, title }) => [id, title]))}
    />
  );
}
