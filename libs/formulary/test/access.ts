import { randomUUID } from 'node:crypto';
import * as calls from '#formulary/contract';
import { listUnknownDrugTexts, listUnreadLaboratoryTexts } from '#intake/contract';
import { addToDay } from '#kernel';
import { EMPTY_RICH_TEXT, richTextOf } from '#kernel/rich-text';
import { CANARY, sample } from '#testing/access';

export default async ({ app, owner, colleague }) => {
  const blank = Object.fromEntries(Object.keys(calls.MONOGRAPH_SECTIONS).map((section) => [section, EMPTY_RICH_TEXT]));
  await owner.call(calls.saveReferenceRow, { table: 'listings', drug: 'cefalexin', site: 'Sandbox', notes: CANARY });
  const { id } = await colleague.call(calls.startMonograph, { drug: 'cefalexin' });
  await colleague.call(calls.saveMonographDraft, { ...blank, id, dosing: richTextOf(CANARY) });
  await colleague.call(calls.monographPresence, { id, tab: randomUUID() });
  const reviewDue = addToDay(app.platform.clock.now().slice(0, 10), { years: 1 });
  const table = 'listings';

  return [
    sample(calls.signOffMonograph, { id, reviewDue }),
    sample(calls.searchFormulary, { text: 'cefalexin' }),
    sample(calls.listFormularySites, {}),
    sample(calls.getFormularyCopy, {}),
    sample(calls.getFormularyEntry, { name: 'cefalexin' }),
    sample(calls.listReferenceRows, { table }),
    sample(calls.exportReferenceRows, { table }),
    sample(calls.saveReferenceRow, { table, drug: 'nystatin', notes: 'Shake well' }),
    sample(calls.importReferenceRows, { table }, { file: 'drug\nnatalizumab' }),
    sample(calls.removeReferenceRow, { table, key: 'natalizumab' }),
    sample(calls.reviewDrugTexts, { texts: ['Saline'], drugs: [] }),
    sample(listUnknownDrugTexts, {}),
    sample(listUnreadLaboratoryTexts, {}),
    sample(calls.listMonographs, {}),
    sample(calls.getMonograph, { id }),
    sample(calls.startMonograph, { drug: 'nystatin' }),
    sample(calls.saveMonographDraft, { ...blank, id }),
    sample(calls.discardMonographDraft, { id }),
    sample(calls.restoreMonographDraft, { id }),
    sample(calls.retireMonograph, { id }),
    sample(calls.monographPresence, { id, tab: randomUUID() }),
  ];
};
