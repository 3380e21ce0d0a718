import * as calls from '#audit/contract';
import { attachToIpu, getIpu, requestIpu } from '#ipu/contract';
import { requestApproval } from '#stewardship/contract';
import { CANARY, sample } from '#testing/access';
import { IPU_REQUEST } from '#testing/samples';

export default async ({ owner }) => {
  const { id } = await owner.call(requestIpu, { ...IPU_REQUEST, drug: CANARY });
  await owner.call(attachToIpu, { id, kind: 'evidence' }, { file: `%PDF-${CANARY}` });
  const { patientId, attachments } = await owner.call(getIpu, { id });
  const wanted = { patientNumber: IPU_REQUEST.patientNumber, drug: 'Meropenem', indication: CANARY, days: 3 };
  const { code } = await owner.call(requestApproval, wanted);
  const record = { kind: 'ipu', id } as const;
  return [
    sample(calls.searchHistory, {}),
    sample(calls.getAuditChoices, {}),
    sample(calls.getAuditDashboard, {}),
    sample(calls.listSteps, record),
    sample(calls.replayRecord, record),
    sample(calls.exportCase, { ...record, format: 'json' }),
    sample(calls.replayList, { name: 'pharmacy' }),
    sample(calls.replayStay, { id: patientId, drugClass: 'general' }),
    sample(calls.findPatientLists, { id: patientId }),
    sample(calls.getAuditedIpuFile, { id, fileId: attachments[0].fileId }),
    sample(calls.noteOpening, { list: 'ams', panel: 'Patient review', rowId: patientId, patientId }),
    sample(calls.traceCode, { code }),
    sample(calls.searchAccess, {}),
    sample(calls.noteExport, { name: 'ams', format: 'csv', patientIds: [] }),
  ];
};
