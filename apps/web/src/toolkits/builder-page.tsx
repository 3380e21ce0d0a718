import { Button, Callout } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { dequal } from 'dequal';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import type { OutputOf } from '#kernel';
import { itemOf, listMedia } from '#media/contract';
import { CATEGORIES, listPublishedPathways } from '#pathways/contract';
import {
  listToolkitDrafts,
  saveToolkit,
  startToolkit,
  submitToolkit,
  toolkitContent,
  toolkitPresence,
} from '#toolkits/contract';
import type { ToolkitContent } from '#toolkits/contract';
import '../pathways/pathways.css';
import { ReviewDate, Status } from '../pathways/standing';
import { SubmitDialog } from '../pathways/submit-dialog';
import { useCall } from '../shared/api/use-call';
import { TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm, type CallForm } from '../shared/form/use-call-form';
import { AlsoLooking } from '../shared/presence';
import { Empty, Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import { ItemList } from './item-list';
import { ToolkitView } from './toolkit-view';

type Row = OutputOf<typeof listToolkitDrafts>['toolkits'][number];

const BLANK: ToolkitContent = { title: '', category: '', description: '', items: [] };

interface EditorProps {
  /** As it was when editing began, so that a save cannot overwrite what someone else has saved since. */
  row: Row | undefined;
  onSaved: (saved: { id: string; version: number }, content: ToolkitContent) => void;
}

function Editor({ row, onSaved }: EditorProps) {
  const form = useCallForm(row ? saveToolkit : startToolkit, {
    draftName: `${row?.id} ${row?.version}`,
    defaults: row ? ({ ...row.content, id: row.id } as ToolkitContent) : BLANK,
    edits: { version: row?.version },
    onSaved: (saved, typed) => onSaved(saved, toolkitContent.parse(typed)),
  }) as CallForm<ToolkitContent>;
  const typed = useWatch({ control: form.fields.control }) as ToolkitContent;
  const [isSubmitting, setIsSubmitting] = useState(false);
  const pathways = useCall(listPublishedPathways, {}).data?.pathways ?? [];
  const media =
    useCall(listMedia, {})
      .data?.media.filter(({ kind }) => kind === 'pdf')
      .map(itemOf) ?? [];
  const isSaved = dequal(toolkitContent.safeParse(typed).data, row?.content ?? BLANK);

  return (
    <div className="review-columns">
      <div className="card">
        <Form form={form} label="Toolkit draft">
          <div className="field-pair">
            <TextField form={form} name="title" label="Title" />
            <TextField form={form} name="category" label="Category" suggestions={CATEGORIES} />
          </div>
          <TextField form={form} name="description" label="Description" />
          <ItemList form={form} targets={{ pathways, media }} />
          <div className="cluster">
            <SubmitButton form={form} text="Save the draft" />
            <Button text="Submit for review" disabled={!isSaved} onClick={() => setIsSubmitting(true)} />
            {!isSaved && <span className="muted">Save before you submit.</span>}
          </div>
        </Form>
      </div>
      <ToolkitView toolkit={{ ...typed, media }} />
      {row && isSubmitting && (
        <SubmitDialog
          call={submitToolkit}
          id={row.id}
          draftVersion={row.version}
          onClose={() => setIsSubmitting(false)}
        />
      )}
    </div>
  );
}

function Existing({ latest }: { latest: Row }) {
  const [begun, setBegun] = useState(latest);
  return (
    <>
      <div className="cluster">
        <Link to="/ToolkitBuilder">← All</Link>
        <Status {...latest} />
        {latest.status !== 'draft' && <Link to={`/PathwaysForReview?id=${latest.id}`}>Review and versions</Link>}
        <AlsoLooking call={toolkitPresence} id={latest.id} />
      </div>
      {latest.version > begun.version && (
        <Callout intent="warning">
          {latest.editors.at(-1)?.name} has saved a newer draft.{' '}
          <Button text="Load it in place of mine" onClick={() => setBegun(latest)} />
        </Callout>
      )}
      <Editor
        key={begun.version}
        row={begun}
        onSaved={({ version }, content) => {
          toast('Saved.');
          setBegun({ ...begun, version, content });
        }}
      />
    </>
  );
}

export function ToolkitBuilderPage() {
  const address = useAddress();
  const id = address.get('toolkit');
  return (
    <Loaded call={useCall(listToolkitDrafts, {})}>
      {({ toolkits }) => {
        const open = toolkits.find((each) => each.id === id);
        if (open) return <Existing key={open.id} latest={open} />;
        if (id === 'new')
          return <Editor row={undefined} onSaved={(saved) => address.set({ toolkit: saved.id }, { replace: true })} />;
        return (
          <>
            <div>
              <Button
                intent="primary"
                icon={<PlusIcon />}
                text="New toolkit"
                onClick={() => address.set({ toolkit: 'new' })}
              />
            </div>
            {toolkits.length === 0 ? (
              <Empty title="No toolkits yet">
                A toolkit gathers the pathways, calculators and documents on one topic.
              </Empty>
            ) : (
              <div className="card">
                <SimpleTable
                  label="Toolkits"
                  fullHeight
                  headers={['Toolkit', 'Category', 'Owner', 'Status', 'Review date']}
                  rows={toolkits.map((row) => [
                    <Link to={`?toolkit=${row.id}`}>{row.content.title}</Link>,
                    row.content.category,
                    row.owner.name,
                    <Status {...row} />,
                    <ReviewDate {...row} />,
                  ])}
                />
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
