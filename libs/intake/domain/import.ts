import {
  IMPORT_KINDS,
  importEvents,
  type ImportEvent,
  type ImportProgress,
  type ImportSummary,
} from '#intake/contract';
import { Refusal, formatInstant, plural, stream, type OfType } from '#kernel';

type Received = OfType<ImportEvent, 'ImportReceived'>['data'];

export interface Import extends Omit<ImportSummary, 'id'>, Received {
  readonly partsDone: number;
  readonly repeats: string[];
}

export const importStream = stream({
  kind: 'import',
  noun: 'upload',
  events: importEvents,
  beginsWith: 'ImportReceived',
  begin: ({ data, actor, recordedAt }): Import => ({
    ...data,
    status: 'waiting',
    uploadedBy: actor,
    uploadedAt: recordedAt,
    fractionDone: 0,
    partsDone: 0,
    repeats: [],
    effect: null,
    failure: null,
    withdrawal: null,
  }),
  evolve(upload, { type, data, actor, recordedAt }): Import {
    switch (type) {
      case 'ImportProgressed':
      case 'ImportApplied': {
        const { parts, ...done } = data;
        const status = type === 'ImportApplied' ? 'applied' : 'waiting';
        return { ...upload, ...done, status, fractionDone: done.partsDone / parts };
      }
      case 'ImportFailed':
        return { ...upload, status: 'failed', failure: data.reason };
      case 'ImportWithdrawn':
        return { ...upload, status: 'withdrawing', withdrawal: { by: actor, at: recordedAt } };
      case 'ImportUndone':
        return { ...upload, status: 'withdrawn' };
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'ImportReceived':
        return `uploaded ${plural(data.acceptedRows, 'row')} (${IMPORT_KINDS[data.kind].toLowerCase()})`;
      case 'ImportProgressed':
        return `applied part ${data.partsDone} of ${data.parts}`;
      case 'ImportApplied':
        return `applied the upload, which changed ${plural(data.effect.patientsChanged + data.effect.patientsLeft, 'patient')}`;
      case 'ImportFailed':
        return 'could not apply the upload';
      case 'ImportWithdrawn':
        return 'withdrew the upload';
      case 'ImportUndone':
        return 'took back what the upload had recorded';
    }
  },
});

export const receiveImport = (data: Received): ImportEvent[] => [{ type: 'ImportReceived', data }];

export function advanceImport(upload: Import, data: ImportProgress): ImportEvent[] {
  if (upload.status !== 'waiting') return [];
  return [{ type: data.partsDone === data.parts ? 'ImportApplied' : 'ImportProgressed', data }];
}

export function failImport(upload: Import, reason: string): ImportEvent[] {
  return upload.status === 'waiting' ? [{ type: 'ImportFailed', data: { reason } }] : [];
}

/** An upload records only what is new, so a later one that repeated this one depends on it. */
export function withdraw(upload: Import, dependent: Import | undefined, timeZone: string): ImportEvent[] {
  if (upload.withdrawal) return [];
  if (dependent) {
    const when = formatInstant(dependent.uploadedAt, timeZone);
    const cause =
      dependent.status === 'waiting'
        ? 'is still being applied. Wait for it.'
        : 'repeats some of this one. Withdraw that first.';
    throw new Refusal('IMPORT_RELIED_ON', `The upload of ${when} ${cause}`, 409);
  }
  return [{ type: 'ImportWithdrawn', data: {} }];
}

export const finishWithdrawal = ({ status }: Import): ImportEvent[] =>
  status === 'withdrawing' ? [{ type: 'ImportUndone', data: {} }] : [];
