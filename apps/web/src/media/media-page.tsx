import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { formatNumber, plural, unique } from '#kernel';
import { MEDIA_KINDS, deleteMedia, describeMedia, itemOf, listMedia, replaceMedia, uploadMedia } from '#media/contract';
import type { MediaKind, MediaRow } from '#media/contract';
import { SearchField } from '../shared/search-field';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMay } from '../shared/me';
import { SidePanel } from '../shared/side-panel';
import { Empty, Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import { AudioView, ImageView, PdfView } from './media-views';
import { Uploader } from './uploader';

const KINDS = {
  image: { View: ImageView, words: 'Alt text', accept: 'image/png,image/jpeg,image/gif,image/webp' },
  pdf: { View: PdfView, words: 'Description', accept: 'application/pdf' },
  audio: { View: AudioView, words: 'Transcript', accept: 'audio/*' },
};
const BUILDERS: Partial<Record<string, string>> = {
  pathway: '/Dashboard?pathway=',
  toolkit: '/ToolkitBuilder?toolkit=',
};

const usersOf = ({ usedBy, publishedIn }: MediaRow) => [
  ...new Map([...publishedIn, ...usedBy].map((user) => [user.resourceId, user])).values(),
];

function Changing({ row, onGone }: { row: MediaRow; onGone: () => void }) {
  const { id, version, kind, name, description, publishedIn, usedBy } = row;
  const form = useCallForm(describeMedia, {
    draftName: id,
    defaults: { id, name, description },
    edits: { version },
    onSaved: () => toast('Saved.'),
  });
  const removal = useCommand(deleteMedia);
  return (
    <>
      <Form form={form} label="Describe">
        <TextField form={form} name="name" label="Name" />
        <TextField form={form} name="description" label={KINDS[kind].words} lines={4} />
        <FormButtons form={form} text="Save" />
      </Form>
      <Uploader
        call={replaceMedia}
        label="Replace the file"
        accept={KINDS[kind].accept}
        maxBytes={MEDIA_KINDS[kind].maxBytes}
        version={version}
        inputFor={() => ({ id })}
        onDone={() => toast('Replaced.')}
      />
      {publishedIn.length > 0 ? (
        <p className="muted">
          A published version uses this, so it cannot be deleted. Changes reach users when each is next published.
        </p>
      ) : (
        <details>
          <summary className="media-summary">Delete…</summary>
          <p>
            This cannot be undone.{usedBy.length > 0 && ` ${plural(usedBy.length, 'draft')} will be left without it.`}
          </p>
          <Button
            intent="danger"
            text="Delete for good"
            onClick={() => void removal.run({ id }, { version }).then((done) => done && onGone())}
          />
        </details>
      )}
      <Failure error={removal.error} />
    </>
  );
}

function Panel({ row, mayChange, onClose }: { row: MediaRow; mayChange: boolean; onClose: () => void }) {
  const { View } = KINDS[row.kind];
  const users = usersOf(row);
  return (
    <SidePanel title={row.name} onClose={onClose}>
      <div>
        <View key={row.file.fileId} item={itemOf(row)} />
      </div>
      <h3>Where it is used</h3>
      {users.length === 0 && <p className="muted">Nowhere yet.</p>}
      {users.map(({ resourceId, resourceType, title }) => (
        <p key={resourceId}>
          {BUILDERS[resourceType] ? (
            <Link to={BUILDERS[resourceType] + encodeURIComponent(resourceId)}>{title}</Link>
          ) : (
            title
          )}{' '}
          <Badge>{row.publishedIn.some((each) => each.resourceId === resourceId) ? 'Published' : 'Draft'}</Badge>
        </p>
      ))}
      {mayChange && <Changing row={row} onGone={onClose} />}
    </SidePanel>
  );
}

function MediaPage({ kind }: { kind: MediaKind }) {
  const [address, time] = [useAddress(), useTime()];
  const [typed, setTyped] = useState('');
  const { admin, formats, maxBytes } = MEDIA_KINDS[kind];
  const { words, accept } = KINDS[kind];
  const mayChange = useMay({ anyOf: [admin] });
  return (
    <Loaded call={useCall(listMedia, {})}>
      {({ media }) => {
        const all = media.filter((row) => row.kind === kind);
        const shown = all.filter(({ name, description }) =>
          `${name} ${description}`.toLowerCase().includes(typed.trim().toLowerCase()),
        );
        const open = all.find(({ id }) => id === address.get('id'));
        return (
          <div className="media-page">
            <div className="stack">
              {mayChange && (
                <div className="card">
                  <Uploader
                    call={uploadMedia}
                    label={`Upload ${formats}`}
                    accept={accept}
                    maxBytes={maxBytes}
                    inputFor={({ name }) => ({
                      kind,
                      name:
                        name
                          .replace(/\.\w+$/, '')
                          .trim()
                          .slice(0, 200) || 'Unnamed',
                    })}
                    onDone={({ id }) => address.set({ id })}
                  />
                </div>
              )}
              <SearchField label="Search" value={typed} onValueChange={setTyped} />
              {shown.length === 0 ? (
                <Empty title="No files here">
                  {mayChange ? 'Upload one above, or search for less.' : `Someone with ${admin} can upload one.`}
                </Empty>
              ) : (
                <div className="card">
                  <SimpleTable
                    label="Files"
                    fullHeight
                    headers={['Name', 'Size', 'Used in', 'Changed']}
                    rows={shown.map((row) => [
                      <>
                        <Link to={`?id=${row.id}`}>{row.name}</Link>{' '}
                        {!row.description && kind !== 'pdf' && <Badge tone="caution">No {words.toLowerCase()}</Badge>}
                      </>,
                      `${formatNumber(Math.ceil(row.file.bytes / 1000))} kB`,
                      unique(usersOf(row).map(({ title }) => title)).join(', ') || 'Not used',
                      time.signed(row.changedBy, row.changedAt),
                    ])}
                  />
                </div>
              )}
            </div>
            {open && <Panel key={open.id} row={open} mayChange={mayChange} onClose={() => address.set({ id: null })} />}
          </div>
        );
      }}
    </Loaded>
  );
}

export const ImagesPage = () => <MediaPage kind="image" />;
export const PdfsPage = () => <MediaPage kind="pdf" />;
export const AudioPage = () => <MediaPage kind="audio" />;
