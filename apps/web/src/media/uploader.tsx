import { ProgressBar } from '@blueprintjs/core';
import { useState } from 'react';
import type { CallContract, OutputOf } from '#kernel';
import type { Sendable } from '../shared/api/send';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { FilePicker } from '../shared/file-picker';

interface Props<C extends CallContract> {
  call: C;
  label: string;
  accept: string;
  maxBytes: number;
  version?: number;
  inputFor: (file: File) => Sendable<C>;
  onDone: (output: OutputOf<C>) => void;
}

/** Sends a file as soon as it is chosen, and shows how far it has got. */
export function Uploader<C extends CallContract>({
  call,
  label,
  accept,
  maxBytes,
  version,
  inputFor,
  onDone,
}: Props<C>) {
  const { run, isPending, error } = useCommand(call);
  const [fraction, setFraction] = useState(0);
  const [tooLarge, setTooLarge] = useState<Error>();
  async function onPick(file: File) {
    setFraction(0);
    setTooLarge(
      file.size > maxBytes ? new Error(`This file is larger than ${maxBytes / 1e6} MB. Nothing was saved.`) : undefined,
    );
    const output =
      file.size > maxBytes ? undefined : await run(inputFor(file), { file, version, onProgress: setFraction });
    if (output !== undefined) onDone(output);
  }
  return (
    <div className="stack tight">
      <FilePicker label={`${label}, up to ${maxBytes / 1e6} MB`} accept={accept} onPick={(file) => void onPick(file)} />
      {isPending && <ProgressBar aria-label="Uploading" intent="primary" value={fraction} />}
      <Failure error={tooLarge ?? error} />
    </div>
  );
}
