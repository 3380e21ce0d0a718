import { randomUUID } from 'node:crypto';
import * as calls from '#ipu/contract';
import { CANARY, sample } from '#testing/access';
import { IPU_REQUEST } from '#testing/samples';

export default async ({ owner, colleague }) => {
  const request = { ...IPU_REQUEST, reasons: CANARY };
  const own = (await owner.call(calls.requestIpu, request)).id;
  const { id } = await colleague.call(calls.requestIpu, request);
  await colleague.call(calls.attachToIpu, { id, kind: 'evidence' }, { file: `%PDF-${CANARY}` });
  const [{ fileId }] = (await colleague.call(calls.getIpu, { id })).attachments;
  const week = { approvalDuration: 1, durationUnits: 'weeks' };

  return [
    sample(calls.requestIpu, IPU_REQUEST),
    sample(calls.updateIpu, { IPUID: own, update: { dose: '1 g' } }),
    sample(calls.amendIpu, { ...IPU_REQUEST, id: own, urgent: false }),
    sample(calls.withdrawIpuRequest, { id: own }),
    sample(calls.getIpu, { id }),
    sample(calls.ipuPresence, { id, tab: randomUUID() }),
    sample(calls.askAboutIpu, { id, question: 'Why?' }),
    sample(calls.answerIpuQuestion, { id, answer: 'Allergy' }),
    sample(calls.escalateIpu, { id }),
    sample(calls.setIpuApproval, { id, approved: true }),
    sample(calls.setIpuDuration, { id, ...week }),
    sample(calls.askToExtendIpu, { id, ...week }),
    sample(calls.declineIpuExtension, { id, reason: 'No' }),
    sample(calls.extendIpu, { id, ...week }),
    sample(calls.addIpuNote, { id, updatedNote: 'Rang' }),
    sample(calls.reviewIpu, { id, reviewed: true }),
    sample(calls.attachToIpu, { id, kind: 'quote' }, { file: '%PDF-' }),
    sample(calls.getIpuAttachment, { id, fileId }),
    sample(calls.removeIpuAttachment, { id, fileId, removed: false }),
    sample(calls.completeIpu, { id, completed: true }),
    sample(calls.listListingPrompts, {}),
  ];
};
