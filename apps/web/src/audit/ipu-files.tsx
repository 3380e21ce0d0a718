import { Button } from '@blueprintjs/core';
import { PaperclipIcon } from '@blueprintjs/icons';
import { getAuditedIpuFile } from '#audit/contract';
import { ATTACHMENT_KINDS, type Ipu } from '#ipu/contract';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';

export function IpuFiles({ id, attachments }: { id: string; attachments: Ipu['attachments'] }) {
  const download = useDownload(getAuditedIpuFile);
  return (
    <div className="cluster no-print">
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
