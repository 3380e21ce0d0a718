import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { dequal } from 'dequal';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import type { OutputOf } from '#kernel';
import { itemOf, listMedia } from '#media/contract';
import { CATEGORIES, listPublishedPathways } from '#pathways/contract';
import {
  deleteToolkit,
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
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm, type CallForm } from '../shared/form/use-call-form';
import { AlsoLooking } from '../shared/presence';
import { Empty, Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { offerUndo, toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import { ItemList } from './item-list';
import { ToolkitView } from './toolkit-view';

type Row = OutputOf<typeof listToolkitDrafts>['toolkits'][number];

const BLANK: ToolkitContent = { title: '', category: '', description: '', items: [] };

function Editor({ row, onSaved }: { row: Row | undefined; onSaved: (saved: { id: string }) => void }) {
  const form = useCallForm(row ? saveToolkit : startToolkit, {
    draftName: row?.id ?? 'new',
    defaults: row ? ({ ...row.content, id: row.id } as ToolkitContent) : BLANK,
    edits: row && { version: row.version },
    onSaved,
  }) as CallForm<ToolkitContent>;
  const typed = useWatch({ control: form.fields.control }) as ToolkitContent;
  /** The version that was on screen when the user chose to submit. */
  const [submitting, setSubmitting] = useState<number>();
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
          <FormButtons form={form} text="Save the draft">
            <Button text="Submit for review" disabled={!isSaved} onClick={() => setSubmitting(row?.version)} />
            {!isSaved && <span className="muted">Save before you submit.</span>}
          </FormButtons>
        </Form>
      </div>
      <ToolkitView toolkit={{ ...typed, media }} />
      {row && submitting && (
        <SubmitDialog
          call={submitToolkit}
          id={row.id}
          draftVersion={submitting}
          onClose={() => setSubmitting(undefined)}
        />
      )}
    </div>
  );
}

function Existing({ latest }: { latest: Row }) {
  const [deletion, address] = [useCommand(deleteToolkit), useAddress()];
  const { id, status, live } = latest;
  async function remove() {
    if (!(await deletion.run({ id }))) return;
    offerUndo(`Deleted "${latest.content.title}".`, () => deletion.attempt({ id, deleted: false }));
    address.set({ toolkit: null });
  }
  return (
    <>
      <div className="cluster">
        <Link to="/ToolkitBuilder">← All</Link>
        <Status {...latest} />
        {latest.status !== 'draft' && <Link to={`/PathwaysForReview?id=${latest.id}`}>Review and versions</Link>}
        <AlsoLooking call={toolkitPresence} id={latest.id} />
        {(status === 'draft' || status === 'sentBack') && live === null && (
          <Button variant="minimal" intent="danger" text="Delete the draft" onClick={() => void remove()} />
        )}
      </div>
      <Failure error={deletion.error} />
      <Editor row={latest} onSaved={() => toast('Saved.')} />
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
