import { openAsBlob, statSync } from 'node:fs';
import { basename } from 'node:path';
import { listImports, uploadFile } from '#intake/contract';
import { placeInput, plural, problem } from '#kernel';
import { StartupError, readSettings } from '#platform/config';
import { pause } from '#platform/time';

export interface ImportOptions {
  readonly url?: string;
  readonly json?: boolean;
  readonly [switchName: string]: unknown;
}

/** Returns the exit code: 0, or 2 when some rows were refused. */
export async function importFile(
  kind: string,
  path: string,
  { url, json, ...switches }: ImportOptions,
): Promise<number> {
  const token = process.env.WARDLIGHT_TOKEN?.trim();
  if (!token)
    throw new StartupError('Set WARDLIGHT_TOKEN to an API token with the imports scope: see wardlight token.');
  const { PUBLIC_URL, PORT } = readSettings(process.env);
  const server = (url ?? PUBLIC_URL ?? `http://127.0.0.1:${PORT}`).replace(/\/+$/, '');
  const body = await openAsBlob(path).catch(() => {
    throw new StartupError(`${path} cannot be read.`);
  });
  if (statSync(path).isDirectory()) throw new StartupError(`${path} is a folder. Name a file.`);

  const address = server + placeInput(uploadFile, { kind, ...switches, fileName: basename(path) }).url;
  const call = (to: string, init: RequestInit = {}) =>
    fetch(to, { ...init, headers: { authorization: `Bearer ${token}` }, redirect: 'error' }).then(
      async (response) => {
        const answer: unknown = await response.json().catch(() => undefined);
        if (response.ok && answer) return answer;
        if (response.status === 401)
          throw new StartupError('WARDLIGHT_TOKEN is wrong, expired or revoked: see wardlight token.');
        throw new StartupError(problem.safeParse(answer).data?.detail ?? `${server} answered ${response.status}.`);
      },
      () => {
        throw new StartupError(`${server} did not answer. Sending the same file again is safe.`);
      },
    );

  const report = uploadFile.output.parse(await call(address, { method: 'POST', body }));
  // A large file takes longer to apply than one request may stay open.
  for (let isDone = !report.id; !isDone;) {
    await pause(300);
    const upload = listImports.output
      .parse(await call(server + listImports.path))
      .imports.find(({ id }) => id === report.id);
    if (upload?.failure) throw new StartupError(upload.failure);
    isDone = upload !== undefined && upload.status !== 'waiting';
  }

  if (json) {
    await new Promise((written) => process.stdout.write(`${JSON.stringify(report)}\n`, written));
  } else {
    for (const { row, column, reason } of report.rejected)
      console.error(`Row ${row}${column ? `, ${column}` : ''}: ${reason}`);
    if (report.newWards.length > 0) console.error(`New wards: ${report.newWards.join('; ')}`);
    if (report.ignoredColumns.length > 0) console.error(`Not read: ${report.ignoredColumns.join(', ')}`);
    console.log(
      `${report.id ? 'Applied' : 'Would apply'} ${plural(report.accepted, 'row')}; refused ${report.rejectedCount}.`,
    );
  }
  return report.rejectedCount > 0 ? 2 : 0;
}
