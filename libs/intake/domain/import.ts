import { importEvents, type ImportEffect, type ImportEvent, type ImportSummary } from '#intake/contract';
import { plural, stream, type OfType } from '#kernel';

export interface Import extends Omit<ImportSummary, 'id'> {
  readonly fileId: string;
  readonly monthFirst: boolean;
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
    effect: null,
    failure: null,
  }),
  evolve: (upload, { type, data }): Import =>
    type === 'ImportApplied'
      ? { ...upload, status: 'applied', effect: data }
      : { ...upload, status: 'failed', failure: data.reason },
  describe({ type, data }) {
    switch (type) {
      case 'ImportReceived':
        return `uploaded a ward list of ${plural(data.acceptedRows, 'row')}`;
      case 'ImportApplied':
        return `applied the upload, which changed ${plural(data.patientsChanged + data.patientsLeft, 'patient')}`;
      case 'ImportFailed':
        return 'could not apply the upload';
    }
  },
});

export function receiveImport(data: OfType<ImportEvent, 'ImportReceived'>['data']): ImportEvent[] {
  return [{ type: 'ImportReceived', data }];
}

export function finishImport(upload: Import, effect: ImportEffect): ImportEvent[] {
  return upload.status === 'waiting' ? [{ type: 'ImportApplied', data: effect }] : [];
}

export function failImport(upload: Import, reason: string): ImportEvent[] {
  return upload.status === 'waiting' ? [{ type: 'ImportFailed', data: { reason } }] : [];
}
