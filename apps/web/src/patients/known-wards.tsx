import { HTMLSelect } from '@blueprintjs/core';
import { listDataSources } from '#intake/contract';
import { useCall } from '../shared/api/use-call';

/** A ward is a site and a name, so a slip in typing either would make a new one. */
export function KnownWards({ onChoose }: { onChoose: (site: string, ward: string) => void }) {
  const wards = (useCall(listDataSources, {}).data?.sources ?? [])
    .filter((source) => source.kind === 'ward')
    .map(({ id, site, ward }) => ({ id, site, ward, label: [site, ward].filter(Boolean).join(', ') }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  if (wards.length === 0) return null;
  return (
    <HTMLSelect
      fill
      aria-label="Fill in a known ward"
      value=""
      options={[{ value: '', label: 'Fill in a known ward…' }, ...wards.map(({ id, label }) => ({ value: id, label }))]}
      onChange={({ target }) => {
        const chosen = wards.find(({ id }) => id === target.value);
        if (chosen) onChoose(chosen.site ?? '', chosen.ward);
      }}
    />
  );
}
