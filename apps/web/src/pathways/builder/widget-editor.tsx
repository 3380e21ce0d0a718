import { WIDGET_ICONS, kindOf, type Widget } from '#pathways/contract';
import { placed } from '#pathways/domain';
import { dequal } from 'dequal';
import { CheckField } from '../../shared/form/fields';
import { RichTextField } from '../../shared/rich-text/rich-text-field';
import { useBuilding, type editorOf } from './building';
import { Autosaved, PickField } from './fields';

const found = import.meta.glob<ReturnType<typeof editorOf>>('../widgets/*/editor.tsx', {
  eager: true,
  import: 'editor',
});
const EDITORS = new Map(Object.values(found).map(({ type, Editor }) => [type, { Editor }]));

const ICONS = [[null, 'The usual'] as const, ...Object.entries(WIDGET_ICONS)];

export function WidgetEditor({ pageId, widget }: { pageId: string; widget: Widget }) {
  const { session } = useBuilding();
  const own = EDITORS.get(widget.id);
  function onChange(typed: Widget) {
    const next = placed(typed, pageId);
    if (!dequal(next, widget)) session.type({ type: 'PathwayWidgetEdited', data: { pageId, widget: next } });
  }
  return (
    <Autosaved
      key={session.generationOf(widget._id)}
      schema={kindOf(widget.id).schema}
      initial={widget}
      onChange={onChange}
    >
      {(form, values) => (
        <>
          {own ? <own.Editor form={form} widget={values} /> : <RichTextField form={form} name="text" label="Text" />}
          <details>
            <summary>{own ? 'Text above and below, and icon' : 'Secondary text and icon'}</summary>
            <div className="stack">
              {own && <RichTextField form={form} name="text" label="Text" />}
              <RichTextField form={form} name="secondaryText" label="Secondary text" />
              <PickField form={form} name="icon" label="Icon" options={ICONS} />
            </div>
          </details>
          <CheckField form={form} name="completed" label="I have finished this widget" />
        </>
      )}
    </Autosaved>
  );
}
