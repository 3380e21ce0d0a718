import { Button, HTMLSelect } from '@blueprintjs/core';
import { PaperclipIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { ATTACHMENT_KINDS, attachToIpu, attachmentKind, getIpuAttachment, type IpuRow } from '#ipu/contract';
import { useCommand } from '../shared/api/use-command';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';
import type { ActionProps } from './action-forms';

export function Attachments({ ipu: { id, attachments } }: { ipu: IpuRow }) {
  const download = useDownload(getIpuAttachment);
  if (attachments.length === 0) return null;
  return (
    <div className="cluster">
      {attachments.map(({ fileId, kind, extension }) => (
        <Button
          key={fileId}
          variant="outlined"
          icon={<PaperclipIcon />}
          text={`${ATTACHMENT_KINDS[kind]} (${extension.toUpperCase()})`}
          onClick={() => download.save({ id, fileId })}
        />
      ))}
      <Failure error={download.error} />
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
