import { Button, Callout, Checkbox, ProgressBar } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { Link } from 'react-router';
import { MAX_UPLOAD_BYTES, readColumns, recentImports, uploadFile, type ImportKind } from '#intake/contract';
import { Refusal } from '#kernel';
import type { MappedColumn } from '#kernel/tables';
import { wardLists } from '#stewardship/contract';
import { send } from '../shared/api/send';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { useLiveList } from '../shared/live/use-live-list';
import { useMay } from '../shared/me';
import { ReadingOptions, type Reading } from './reading-options';
import { UploadReport } from './upload-report';

const ROWS_SHOWN = 20;
const ONCE = { retry: false, staleTime: Infinity, gcTime: 0 };

/** Previews a file, lets the uploader say how to read it, and applies it. */
export function ChosenFile({ kind, file }: { kind: ImportKind; file: File }) {
  const key = useId();
  const upload = useCommand(uploadFile);
  const maySeeList = useMay(wardLists.antimicrobial.main.call.access);
  const [reading, setReading] = useState<Reading>({ monthFirst: false, mapping: {} });
  const [confirm, setConfirm] = useState(false);
  const [importId, setImportId] = useState<string>();
  const sent = useLiveList(recentImports).rows?.find(({ id }) => id === importId);

  const input = { kind, ...reading, mapping: JSON.stringify(reading.mapping) };
  const preview = useQuery({
    ...ONCE,
    queryKey: ['preview', key, input],
    async queryFn({ signal }) {
      if (file.size > MAX_UPLOAD_BYTES)
        throw new Refusal('TOO_LARGE', `The file is over ${MAX_UPLOAD_BYTES / 1e6} MB. Send it in parts.`);
      return (await send(uploadFile, { ...input, dryRun: true, show: ROWS_SHOWN }, { file, signal })).output;
    },
  });
  const columns = useQuery<MappedColumn[]>({
    ...ONCE,
    queryKey: ['columns', key, input.mapping, input.sheet],
    enabled: file.size <= MAX_UPLOAD_BYTES,
    placeholderData: keepPreviousData,
    queryFn: async ({ signal }) =>
      (await send(readColumns, { kind, mapping: input.mapping, sheet: input.sheet }, { file, signal })).output.columns,
  });

  const report = preview.data;
  const doubts = [
    report?.wards.some((ward) => ward.needsConfirming) && 'most of that ward has left',
    report?.seemsOld && 'this list is the current one',
  ].filter(Boolean);
  const isBusy =
    preview.isFetching || upload.isPending || (importId !== undefined && (sent?.status ?? 'waiting') === 'waiting');
  const noun = kind === 'ward-list' ? 'ward list' : 'file';

  return (
    <section className="card stack" aria-label="The chosen file">
      <h2>{file.name}</h2>
      <Failure error={preview.error ?? upload.error ?? (sent?.failure ? new Error(sent.failure) : null)} />
      {sent?.status === 'applied' && (
        <Callout intent="success" role="status">
          <p>
            The {noun} has been applied.{' '}
            {maySeeList && <Link to="/StewardshipListAMS">Open the antimicrobial list</Link>}
          </p>
        </Callout>
      )}
      {!importId && (
        <ReadingOptions
          kind={kind}
          reading={reading}
          columns={columns.data ?? []}
          isNeeded={preview.isError}
          onChange={setReading}
        />
      )}
      {report && <UploadReport kind={kind} report={report} />}
      {!importId && doubts.length > 0 && (
        <Checkbox
          label={`Yes, ${doubts.join(', and ')}`}
          checked={confirm}
          onChange={({ target }) => setConfirm(target.checked)}
        />
      )}
      {isBusy && (
        <ProgressBar
          aria-label={report ? 'Applying the file' : 'Checking the file'}
          intent="primary"
          value={sent && Math.max(0.03, sent.fractionDone)}
        />
      )}
      {report && !importId && (
        <div>
          <Button
            intent="primary"
            text={`Apply this ${noun}`}
            disabled={isBusy || (doubts.length > 0 && !confirm)}
            onClick={() =>
              void upload
                .run({ ...input, confirm, fileName: file.name }, { file })
                .then((answer) => setImportId(answer?.id))
            }
          />
        </div>
      )}
    </section>
  );
}
