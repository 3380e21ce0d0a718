import { randomUUID } from 'node:crypto';
import { approveContent } from '#pathways/contract';
import { CANARY, sample } from '#testing/access';
import { nextYear } from '#testing/pathways';
import * as calls from '#toolkits/contract';

export default async ({ owner, colleague }) => {
  const content = { title: 'Kit', category: 'Cardiology', description: '', items: [{ kind: 'heading', title: 'One' }] };
  const { id } = await colleague.call(calls.startToolkit, { ...content, title: CANARY });
  await colleague.call(calls.submitToolkit, { id, draftVersion: 1, note: 'Ready' });
  await owner.call(approveContent, { id });

  return [
    sample(calls.startToolkit, content),
    sample(calls.deleteToolkit, { id, deleted: false }),
    sample(calls.listToolkitDrafts, {}),
    sample(calls.getToolkitUnderReview, { id }),
    sample(calls.publishToolkit, { id, reviewDue: nextYear() }),
    sample(calls.listPublishedToolkits, {}),
    sample(calls.saveToolkit, { ...content, id }),
    sample(calls.submitToolkit, { id, draftVersion: 2, note: 'Renamed' }),
    sample(calls.toolkitPresence, { id, tab: randomUUID() }),
  ];
};
