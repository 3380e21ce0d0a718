import { getIpu, requestIpu, setIpuApproval } from '#ipu/contract';
import { CANARY, sample } from '#testing/access';
import { IPU_REQUEST } from '#testing/samples';

export default async ({ owner, colleague }) => {
  const request = { ...IPU_REQUEST, reasons: CANARY };
  await owner.call(requestIpu, request);
  const { id } = await colleague.call(requestIpu, request);
  return [sample(requestIpu, IPU_REQUEST), sample(getIpu, { id }), sample(setIpuApproval, { id, approved: true })];
};
