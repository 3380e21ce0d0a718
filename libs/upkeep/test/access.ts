import { SANDBOX } from '#demo/domain';
import { CANARY, sample } from '#testing/access';
import { uploadFile } from '#intake/contract';
import * as calls from '#upkeep/contract';

export default async ({ owner, colleague }) => {
  const inService = { healthServiceId: SANDBOX.id };
  const file = [
    'patient_number,admitted,discharged',
    'U1,1/1/2001,2/1/2001',
    'U2,1/1/2001,2/1/2001',
    'U3,1/1/2001,2/1/2001',
  ].join('\n');
  await owner.call(uploadFile, { kind: 'stays', wait: true }, { file });
  await owner.call(calls.setRetention, { years: 0, untilAge: 0 });
  const held = await owner.call(calls.placeHold, { patientNumber: 'U1', reason: CANARY });
  const [toErase, toKeep] = [
    await colleague.call(calls.requestErasure, { patientNumber: 'U2', reason: CANARY }),
    await colleague.call(calls.requestErasure, { patientNumber: 'U3', reason: CANARY }),
  ];
  return [
    sample(calls.listDisposals, inService),
    sample(calls.setRetention, { ...inService, years: 0, untilAge: 0 }),
    sample(calls.liftHold, { id: held.id, reason: 'Settled' }),
    sample(calls.requestErasure, { patientNumber: 'U1', reason: 'Asked' }),
    sample(calls.placeHold, { patientNumber: 'U1', reason: 'Inquest' }),
    sample(calls.cancelErasure, { ...inService, id: toKeep.id }),
    sample(calls.confirmErasure, { id: toErase.id }),
    sample(calls.getSetup, {}),
    sample(calls.getUpkeep, {}),
    sample(calls.retryJob, { id: 1 }),
    sample(calls.getSignedCheckpoints, {}),
    sample(calls.requestUpkeep, { kind: 'rebuild', projections: ['upkeep_tasks'] }),
  ];
};
