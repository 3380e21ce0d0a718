import * as calls from '#cds-hooks/contract';
import { CANARY, sample } from '#testing/access';
import { medicalRecord } from './medical-record.js';

export default async ({ app, owner }) => {
  const { registration } = medicalRecord();
  const { id } = await owner.call(calls.trustCdsClient, { ...registration, name: CANARY });
  const example = { hook: 'order-sign', drug: 'Meropenem', allergy: '', creatinineUmolL: 80 };
  return [
    sample(calls.listCdsClients, {}),
    sample(calls.tryHook, calls.exampleRequest(example, app.platform.clock.now())),
    sample(calls.revokeCdsClient, { id }),
    sample(calls.trustCdsClient, registration),
    // These check a signed token, which service.spec.ts tries.
    calls.discoverServices,
    calls.callHook,
  ];
};
