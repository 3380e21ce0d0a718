import { listActivity, replayRecord } from '#audit/contract';
import { requestIpu } from '#ipu/contract';
import { CANARY, sample } from '#testing/access';
import { IPU_REQUEST } from '#testing/samples';

export default async ({ owner }) => {
  const { id } = await owner.call(requestIpu, { ...IPU_REQUEST, drug: CANARY });
  return [sample(listActivity, {}), sample(replayRecord, { kind: 'ipu', id })];
};
