import { AUDITORS, type CallContract, type Download, type LiveList, type LiveRow } from '#kernel';
import type { AccessEntry } from './access-record.js';

/** Pictures and sound are parts of a page. Any other file is an export. */
const isExport = ({ type }: Download) => !/^(image|audio)\//.test(type);

/** What an answered call leaves in the access record, if anything. */
export function accessEntryOfCall(
  call: CallContract,
  input: Record<string, unknown>,
  output: unknown,
  file: Download | undefined,
): AccessEntry | undefined {
  const patientIds = file?.patientIds ?? call.patientsShown?.(output) ?? [];
  const kind = file && isExport(file) ? 'export' : call.access === AUDITORS ? 'audit' : 'view';
  const couldShowPatients = call.kind === 'query' && call.patientsShown !== undefined;
  if (kind === 'view' && !couldShowPatients && patientIds.length === 0) return undefined;

  const asked = call.notedAs?.(input) ?? call.summary.replace(/\. .*/, '');
  return {
    kind,
    viewed: call.path,
    description: file && kind === 'export' ? `${asked}: ${file.name}` : asked,
    patientIds,
  };
}

/** The same for a live list, when it is opened and when further rows arrive on it. */
export function accessEntryOfList(list: LiveList, rows: LiveRow[], how: 'opened' | 'arrived'): AccessEntry | undefined {
  const patientIds = rows.flatMap((row) => list.patientShown?.(row) ?? []);
  const isOpening = how === 'opened' && list.patientShown !== undefined && !list.inBackground;
  if (!isOpening && patientIds.length === 0) return undefined;
  const description = `${how === 'opened' ? 'The' : 'New rows on the'} live list "${list.name}"`;
  return { kind: 'view', viewed: `live:${list.name}`, description, patientIds };
}

export const failedSignIn = (cause: string): AccessEntry => ({
  kind: 'failedSignIn',
  viewed: 'sign-in',
  description: cause,
  patientIds: [],
});
