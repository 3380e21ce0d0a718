import { Button } from '@blueprintjs/core';
import { v4 as randomId } from 'uuid';
import { CHART_FACTS, MAX_OPTIONS, newOption } from '#pathways/contract';
import { titleOf } from '#pathways/domain';
import { TextField } from '../../../shared/form/fields';
import { useRows } from '../../../shared/form/use-rows';
import { addBlankPage } from '../../builder/actions';
import { editorOf, useBuilding, type EditorProps } from '../../builder/building';
import { PickField, Removable } from '../../builder/fields';

const FACTS = [[null, 'Nobody: always ask'] as const, ...Object.entries(CHART_FACTS)];

function OptionsEditor({ form }: EditorProps<'Option'>) {
  const building = useBuilding();
  const { fields, append, remove, move } = useRows(form.fields.control, 'options');
  const targets: (readonly [string | null, string])[] = [
    [null, 'Not linked'],
    ['new', 'A new page'],
    ...building.content.pages.map((page) => [page._id, titleOf(page)] as const),
  ];
  return (
    <>
      {fields.map(({ id }, index) => (
        <Removable key={id} label={`Option ${index + 1}`} onRemove={() => remove(index)}>
          <TextField form={form} name={`options.${index}.text`} label="Answer" />
          <PickField
            form={form}
            name={`options.${index}.linksTo`}
            label="Leads to"
            options={targets}
            onPick={(to) => (to === 'new' ? addBlankPage(building) : to)}
          />
          <PickField form={form} name={`options.${index}.when`} label="The chart chooses it for" options={FACTS} />
          {index > 0 && (
            <Button size="small" variant="minimal" text="Put it earlier" onClick={() => move(index, index - 1)} />
          )}
        </Removable>
      ))}
      <div>
        <Button
          text="Add an option"
          disabled={fields.length >= MAX_OPTIONS}
          onClick={() => append(newOption(randomId(), ''))}
        />
      </div>
    </>
  );
}

export const editor = editorOf('Option', OptionsEditor);
