import * as calls from '#intake/contract';
import { CANARY, sample } from '#testing/access';
import { hl7 } from './messages.js';

export default async ({ owner }) => {
  const file = 'patient_number,ward\nA1,North';
  const upload = await owner.call(
    calls.uploadFile,
    { kind: 'bed-days', wait: true },
    { file: 'month,ward,bed_days\n2025-01,North,9' },
  );
  const admission = hl7('ADT^A01', '20250101', 1, 'PID|||A2', 'PV1||I|North');
  for (const text of [admission.replace('PAS', CANARY), `${CANARY} one`, `${CANARY} two`])
    await owner.send(calls.postHl7, {}, { file: text });
  const { messages } = await owner.call(calls.listHeldMessages);
  const feed = (await owner.call(calls.listDataSources)).sources.find(({ kind }) => kind === 'hl7');
  return [
    sample(calls.withdrawImport, { id: upload.id }),
    sample(calls.uploadFile, { kind: 'ward-list', wait: true }, { file }),
    sample(calls.readColumns, { kind: 'ward-list' }, { file }),
    sample(calls.listImports, {}),
    sample(calls.postHl7, {}, { file: admission }),
    sample(calls.postFhir, {}, { file: '{"resourceType":"Patient","identifier":[{"value":"A3"}]}' }),
    sample(calls.listHeldMessages, {}),
    sample(calls.retryMessage, { id: messages[0].id }),
    sample(calls.confirmSamePerson, { id: messages[0].id, patientId: messages[0].id }),
    sample(calls.discardMessage, { id: messages[1].id }),
    sample(calls.watchFeed, { id: feed.id, quietAfterMinutes: 60 }),
    sample(calls.listDataSources, {}),
    sample(calls.confirmWard, { ward: 'North' }),
  ];
};
