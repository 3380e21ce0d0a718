import { Button, ButtonGroup, HTMLSelect } from '@blueprintjs/core';
import { CrossIcon, PaperclipIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import {
  ATTACHMENT_KINDS,
  attachToIpu,
  attachmentKind,
  getIpuAttachment,
  removeIpuAttachment,
  type IpuRow,
} from '#ipu/contract';
import { useCommand } from '../shared/api/use-command';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';
import { offerUndo } from '../shared/toast';
import type { ActionProps } from './action-form';

export function Attachments({ ipu: { id, attachments } }: { ipu: IpuRow }) {
  const download = useDownload(getIpuAttachment);
  const removal = useCommand(removeIpuAttachment);
  if (attachments.length === 0) return null;

  async function remove(fileId: string, name: string) {
    if (await removal.run({ id, fileId }))
      offerUndo(`Removed: ${name}.`, () => removal.attempt({ id, fileId, removed: false }));
  }
  return (
    <div className="cluster">
      {attachments.map(({ fileId, kind, extension }) => {
        const name = `${ATTACHMENT_KINDS[kind]} (${extension.toUpperCase()})`;
        return (
          <ButtonGroup key={fileId} variant="outlined">
            <Button icon={<PaperclipIcon />} text={name} onClick={() => download.save({ id, fileId })} />
            {removal.allowed && (
              <Button icon={<CrossIcon />} aria-label={`Remove ${name}`} onClick={() => void remove(fileId, name)} />
            )}
          </ButtonGroup>
        );
      })}
      <Failure error={download.error ?? removal.error} />
    </div>
  );
}

export function AttachForm({ ipu: { id }, onClose }: ActionProps) {
  const attach = useCommand(attachToIpu);
  const [kind, setKind] = useState(attachmentKind.parse('evidence'));
  return (
    <div className="stack">
      <HTMLSelect
        aria-label="What the file is"
        value={kind}
        options={Object.entries(ATTACHMENT_KINDS).map(([value, label]) => ({ value, label }))}
        onChange={({ target }) => setKind(attachmentKind.parse(target.value))}
      />
      <FilePicker
        label="PDF, PNG or JPEG, up to 10 MB"
        accept=".pdf,.png,.jpg,.jpeg"
        disabled={attach.isPending}
        onPick={(file) => void attach.run({ id, kind }, { file }).then((done) => done && onClose())}
      />
      <Failure error={attach.error} />
      <div>
        <Button text="Cancel" loading={attach.isPending} onClick={onClose} />
      </div>
    </div>
  );
}
