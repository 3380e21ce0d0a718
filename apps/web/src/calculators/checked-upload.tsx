import { Button, Callout, ProgressBar } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import type { CallContract, OutputOf } from '#kernel';
import type { Sendable } from '../shared/api/send';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';

interface Props<C extends CallContract> {
  /** A call that takes a file and `dryRun`. */
  call: C;
  label: string;
  options?: Partial<Sendable<C>>;
  children: (report: OutputOf<C>) => ReactNode;
}

/** Shows what a file holds, by a dry run, before it is applied. */
export function CheckedUpload<C extends CallContract>({ call, label, options, children }: Props<C>) {
  const upload = useCommand(call);
  const [checked, setChecked] = useState<{ file: File; report: OutputOf<C>; isApplied: boolean }>();

  async function send(file: File, dryRun: boolean) {
    if (dryRun) setChecked(undefined);
    const report = await upload.run({ ...options, dryRun } as Sendable<C>, { file });
    if (report) setChecked({ file, report, isApplied: !dryRun });
  }

  return (
    <div className="stack">
      <FilePicker label={label} disabled={upload.isPending} onPick={(file) => void send(file, true)} />
      <Failure error={upload.error} />
      {upload.isPending && <ProgressBar aria-label="Reading the file" intent="primary" />}
      {checked && children(checked.report)}
      {checked?.isApplied && (
        <Callout intent="success" role="status">
          {checked.file.name} has been applied.
        </Callout>
      )}
      {checked && !checked.isApplied && (
        <div>
          <Button
            intent="primary"
            text={`Apply ${checked.file.name}`}
            disabled={upload.isPending}
            onClick={() => void send(checked.file, false)}
          />
        </div>
      )}
    </div>
  );
}
