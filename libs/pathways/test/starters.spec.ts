import { SANDBOX } from '#demo/domain';
import { PRIVILEGES } from '#kernel';
import * as calls from '#pathways/contract';
import { treat } from '#pathways/domain/templates';
import { startApp } from '#testing/app';
import { addOlderStarter } from './older-starter.js';
import { contentOf } from '#testing/pathways';

let app, builder;
beforeAll(async () => {
  app = await startApp();
  builder = await app.newUser(PRIVILEGES, SANDBOX.id);
});
afterAll(() => app.close());

it('offers a new starter to a service that added the old one, until it is taken or declined', async () => {
  const [id, keptId] = [await addOlderStarter(app, 'sepsis'), await addOlderStarter(app, 'urinary')];
  await builder.call(calls.addStarterPathways, {});
  const offered = async () => (await builder.call(calls.listStarterUpdates, {})).updates;
  const [sepsis, ...others] = await offered();
  expect(others.map((each) => each.id)).toEqual([keptId]);
  expect(sepsis.changes).toContainEqual(expect.objectContaining({ before: 'The old advice', after: '' }));
  expect(sepsis.changes).toContainEqual(expect.objectContaining({ after: expect.stringContaining('ceftriaxone 2 g') }));

  await expect(builder.call(calls.answerStarterUpdate, { id, draftVersion: 7, take: true })).rejects.toMatchObject({
    status: 409,
  });
  await builder.call(calls.answerStarterUpdate, { id, draftVersion: 1, take: true });
  await builder.call(calls.answerStarterUpdate, { id: keptId, draftVersion: 1, take: false });
  expect(await offered()).toEqual([]);
  const [taken, kept] = [
    await builder.call(calls.getPathwayDraft, { id }),
    await builder.call(calls.getPathwayDraft, { id: keptId }),
  ];
  expect([taken.pages.find(({ originPoint }) => originPoint).title, kept.pages[0].title]).toEqual(['Source', 'Old']);
  await builder.call(calls.submitPathway, { id, draftVersion: taken.version, note: 'The new starter' });
});

it("checks a draft's doses against the dose table", async () => {
  const line = (dose) => calls.doseLineOf('ceftriaxone', { dose, unit: 'g' });
  const { details, pages } = contentOf({ only: ['Treat', treat('A test', [line(2)]), treat('A test', [line(8)])] });
  const treatments = pages[0].widgets.map(({ _id, treatmentSettings }) => ({
    widgetId: _id,
    lines: treatmentSettings.lines,
  }));
  const { doubts } = await builder.call(calls.checkPathwayDoses, {
    title: details.title,
    audience: ['adult'],
    treatments,
  });
  expect(doubts).toEqual([{ widgetId: treatments[1].widgetId, message: expect.stringContaining('8 g') }]);
});
