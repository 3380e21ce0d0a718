import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import type { FileFormat } from '#reports/contract';
import { Failure } from '../shared/failure';

const LABELS: [FileFormat, string][] = [
  ['csv', 'CSV'],
  ['xlsx', 'Excel'],
  ['pdf', 'PDF'],
];

export function ExportButtons({
  download,
  save,
}: {
  download: { isPending: boolean; error: Error | null };
  save: (format: FileFormat) => void;
}) {
  return (
    <div className="cluster no-print">
      {LABELS.map(([format, label]) => (
        <Button
          key={format}
          icon={<DownloadIcon />}
          text={label}
          aria-label={`Export as ${label}`}
          disabled={download.isPending}
          onClick={() => save(format)}
        />
      ))}
      <Failure error={download.error} />
    </div>
  );
}
