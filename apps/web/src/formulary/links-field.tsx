import { Checkbox } from '@blueprintjs/core';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import { listPublishedPathways } from '#pathways/contract';
import { listPublishedToolkits } from '#toolkits/contract';
import { useCall } from '../shared/api/use-call';
import { Failure } from '../shared/failure';
import { useFieldLabel } from '../shared/form/field-labels';
import type { CallForm } from '../shared/form/use-call-form';

/** The published pathways or toolkits, as links. Undefined until they are known. */
export function usePublishedLinks(kind: string) {
  const pathways = useCall(listPublishedPathways, {}, { enabled: kind === 'pathways' });
  const toolkits = useCall(listPublishedToolkits, {}, { enabled: kind === 'toolkits' });
  const [name, found] =
    kind === 'pathways' ? ['pathway', pathways.data?.pathways] : ['toolkit', toolkits.data?.toolkits];
  return {
    links: found?.map(({ id, title }) => ({ title, address: `/UserView?${name}=${id}` })),
    error: pathways.error ?? toolkits.error,
  };
}

/** Its value is the table's cell: `Title | address; Title | address`. */
export function LinksField<Values extends FieldValues>({
  form,
  name,
  label,
}: {
  form: CallForm<Values>;
  name: Path<Values>;
  label: string;
}) {
  const { field } = useController({ control: form.fields.control, name });
  useFieldLabel(name, label);
  const { links, error } = usePublishedLinks(name);
  const chosen = String(field.value)
    .split(';')
    .map((item) => item.trim())
    .filter(Boolean);
  const itemFor = (address: string) => chosen.find((item) => item.endsWith(address));
  const offered = (links ?? []).map(({ title, address }) => ({
    title,
    item: itemFor(address) ?? `${title.replace(/[;|\n]/g, ',')} | ${address}`,
  }));
  const others = chosen.filter((item) => links && !offered.some((each) => each.item === item));
  const toggle = (item: string) =>
    field.onChange((chosen.includes(item) ? chosen.filter((each) => each !== item) : [...chosen, item]).join('; '));
  return (
    <div role="group" aria-label={label}>
      <strong>{label}</strong>
      {[...offered, ...others.map((item) => ({ item, title: `${item.split('|')[0]} (not published here)` }))].map(
        ({ title, item }) => (
          <Checkbox key={item} label={title} checked={chosen.includes(item)} onChange={() => toggle(item)} />
        ),
      )}
      {links?.length === 0 && <p className="muted">None has been published.</p>}
      <Failure error={error} />
    </div>
  );
}
