import { WIDGET_ICONS, type Widget } from '#pathways/contract';
import { CheckField } from '../../shared/form/fields';
import { RichTextField } from '../../shared/rich-text/rich-text-field';
import { Autosaved } from './autosaved';
import type { editorOf } from './building';
import { PickField } from './fields';

const found = import.meta.glob<ReturnType<typeof editorOf>>('../widgets/*/editor.tsx', {
  eager: true,
  import: 'editor',
});
const EDITORS = new Map(Object.values(found).map(({ type, Editor }) => [type, { Editor }]));

const ICONS = [[null, 'The usual'] as const, ...Object.entries(WIDGET_ICONS)];

export function WidgetEditor({ pageId, widget }: { pageId: string; widget: Widget }) {
  const own = EDITORS.get(widget.id);
  return (
    <Autosaved at={{ pageId, widgetId: widget._id }}>
      {(form, values) => (
        <>
          {own ? (
            <own.Editor form={form} widget={values as Widget} />
          ) : (
            <RichTextField form={form} name="text" label="Text" />
          )}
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
