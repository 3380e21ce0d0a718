import { noteExport, noteOpening } from '#audit/contract';
import { Refusal, type InputOf } from '#kernel';
import { send } from './send';

const RETRY_MS = 15_000;

/** Nothing waits for it, since a ward needs its list most when the server is away. It keeps trying while the tab is open. */
function report(attempt: () => Promise<unknown>): void {
  attempt().catch((error: unknown) => {
    if (error instanceof Refusal && error.status < 500) return;
    setTimeout(() => report(attempt), RETRY_MS);
  });
}

/** Puts a file or a printout that the browser made into the access record. */
export function recordExport(name: string, format: InputOf<typeof noteExport>['format'], patientIds: string[]): void {
  report(() => send(noteExport, { name: name.slice(0, 300), format, patientIds }));
}

/** The same for a panel that shows a row which the browser already held. */
export const recordOpening = (opening: InputOf<typeof noteOpening>) => report(() => send(noteOpening, opening));
