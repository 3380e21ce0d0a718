import { Button } from '@blueprintjs/core';
import { PlusIcon, TrashIcon } from '@blueprintjs/icons';
import { keysOf } from '#kernel';
import { EMPTY_RICH_TEXT } from '#kernel/rich-text';
import { PAGE_CALCULATORS } from '#pathways/domain';
import { TOOLKIT_ITEMS, type ToolkitContent, type ToolkitItem } from '#toolkits/contract';
import type { Targets } from '#toolkits/domain';
import { DrugChooser } from '../formulary/drug-chooser';
import { SelectField, TextField } from '../shared/form/fields';
import type { CallForm } from '../shared/form/use-call-form';
import { useRows } from '../shared/form/use-rows';
import { Reorderable } from '../shared/reorderable';
import { RichTextField } from '../shared/rich-text/rich-text-field';
import { offerUndo } from '../shared/toast';

interface Props {
  form: CallForm<ToolkitContent>;
  targets: Targets;
}

function blank(kind: ToolkitItem['kind']): ToolkitItem {
  if (kind === 'heading') return { kind, title: '' };
  if (kind === 'text') return { kind, text: EMPTY_RICH_TEXT };
  return kind === 'link' ? { kind, title: '', target: '', note: '' } : { kind, target: '', note: '' };
}

function ItemFields({ form, targets, kind, index }: Props & { kind: ToolkitItem['kind']; index: number }) {
  const at = <Name extends 'title' | 'text' | 'target' | 'note'>(name: Name) => ({
    form,
    name: `items.${index}.${name}` as const,
  });
  if (kind === 'heading') return <TextField {...at('title')} label="Heading" />;
  if (kind === 'text') return <RichTextField {...at('text')} label="Text" />;
  const choices = {
    pathway: targets.pathways.map(({ id, title }) => [id, title] as const),
    calculator: PAGE_CALCULATORS.map(({ name, title }) => [name, title] as const),
    document: targets.media.map(({ id, name }) => [id, name] as const),
  };
  return (
    <>
      {kind === 'link' && <TextField {...at('title')} label="Words to show" />}
      {kind === 'drug' && (
        <DrugChooser
          label="Find a drug"
          onChoose={(name) =>
            form.fields.setValue(at('target').name, name, { shouldDirty: true, shouldValidate: true })
          }
        />
      )}
      <div className="field-pair">
        {kind === 'link' || kind === 'drug' ? (
          <TextField {...at('target')} label={kind === 'link' ? 'Address' : 'Drug'} />
        ) : (
          <SelectField
            {...at('target')}
            label={TOOLKIT_ITEMS[kind]}
            blank="Choose"
            options={Object.fromEntries(choices[kind])}
          />
        )}
        <TextField {...at('note')} label="Note" />
      </div>
    </>
  );
}

export function ItemList({ form, targets }: Props) {
  const { fields, append, insert, remove, move } = useRows(form.fields.control, 'items');
  function removeAt(index: number) {
    const item = structuredClone(form.fields.getValues(`items.${index}`));
    remove(index);
    offerUndo('The item is removed.', () => Promise.resolve(insert(index, item)));
  }
  return (
    <>
      <Reorderable
        label="Items"
        items={fields}
        keyOf={({ id }) => id}
        nameOf={({ kind }) => `${TOOLKIT_ITEMS[kind]} item`}
        onMove={move}
        actions={(_, index) => (
          <Button
            variant="minimal"
            size="small"
            icon={<TrashIcon />}
            aria-label="Remove"
            onClick={() => removeAt(index)}
          />
        )}
      >
        {({ kind }, index) => <ItemFields form={form} targets={targets} kind={kind} index={index} />}
      </Reorderable>
      <div className="cluster" role="group" aria-label="Add an item">
        {keysOf(TOOLKIT_ITEMS).map((kind) => (
          <Button
            key={kind}
            variant="outlined"
            icon={<PlusIcon />}
            text={TOOLKIT_ITEMS[kind]}
            onClick={() => append(blank(kind))}
          />
        ))}
      </div>
    </>
  );
}
