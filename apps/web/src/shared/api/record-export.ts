import { noteExport } from '#audit/contract';
import { Refusal, type InputOf } from '#kernel';
import { send } from './send';

const RETRY_MS = 15_000;

/**
 * Puts a file or a printout that the browser made into the access record. The export does not wait for it, since a ward
 * needs its list most when the server is away. It keeps trying for as long as the tab is open.
 */
export function recordExport(name: string, format: InputOf<typeof noteExport>['format'], patientIds: string[]): void {
  send(noteExport, { name: name.slice(0, 300), format, patientIds }).catch((error: unknown) => {
    if (error instanceof Refusal && error.status < 500) return;
    setTimeout(() => recordExport(name, format, patientIds), RETRY_MS);
  });
}
