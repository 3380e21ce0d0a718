import { randomUUID } from 'node:crypto';
import { richTextOf } from '#kernel/rich-text';
import { editPathway, getPathwayDraft } from '#pathways/contract';
import { ask, part, say } from '#pathways/domain/templates';
import { PIXEL, contentOf, publishNew, release } from '#testing/pathways';
import { button, expect, menu, test } from '../fixtures.js';
import { editor, field, saved, step } from './steps.js';

const TITLE = 'Two steps';

/** Version 1 gives the first advice. Version 2, which is live, gives the second. */
async function publishTwice(demo) {
  const [builder, publisher] = [await demo.api.signIn('builder'), await demo.api.signIn('publisher')];
  const dot = { id: randomUUID(), kind: 'image', name: 'Dot', description: 'A dot', base64: PIXEL.toString('base64') };
  const picture = part('Image', { imageSettings: { ...part('Image').imageSettings, associatedImageID: dot.id } });
  const { pages, ...rest } = contentOf(
    {
      start: ['Start', say('InfoBox', 'The first advice'), picture, ...ask('Ready?', { Yes: 'end' })],
      end: ['End', say('InfoBox', 'Done')],
    },
    { title: TITLE },
  );
  const upsideDown = pages.map((page) => ({ ...page, y: -page.y }));
  const id = await publishNew({ ...rest, pages: upsideDown }, builder, publisher, [dot]);

  const draft = await builder.call(getPathwayDraft, { id });
  const [{ _id: pageId, widgets }] = draft.pages;
  const data = { pageId, widget: { ...widgets[0], text: richTextOf('The second advice') } };
  await builder.call(editPathway, {
    id,
    edits: [{ seen: draft.version, edit: { type: 'PathwayWidgetEdited', data } }],
  });
  await release(id, builder, publisher);
  return id;
}

test('a published pathway is a favourite, rolled back, shared and adapted, and retired', async ({ demo, signIn }) => {
  const id = await publishTwice(demo);
  const doctor = await signIn('doctor', '/UserView');
  const publisher = await signIn('publisher', `/PathwaysForReview?id=${id}`);
  const favourite = doctor.getByRole('region', { name: 'Favourites' }).getByRole('link', { name: TITLE });

  await test.step('a doctor keeps it to hand', async () => {
    await button(doctor, `Favourite: ${TITLE}`).click();
    await favourite.click();
    await expect(step(doctor)).toContainText('The second advice');
  });

  await test.step('rolling back gives doctors the earlier advice', async () => {
    await publisher.getByText('Roll back…').click();
    await field(publisher.getByRole('form', { name: 'Roll back' }), 'Reason').fill('A mistake');
    await button(publisher, 'Make version 1 live').click();
    await expect(publisher.getByText('version 1 is live')).toBeVisible();
    await doctor.goto('/UserView');
    await favourite.click();
    await expect(step(doctor)).toContainText('The first advice');
  });

  await test.step('another health service adapts the live version, and lays it out', async () => {
    await publisher.getByText('Share with another health service…').click();
    await publisher.getByLabel('Health service').selectOption('Sandbox');
    await button(publisher, 'Share').click();
    await expect(publisher.getByText('Their builders have been told')).toBeVisible();
    const adapter = await signIn('sandbox', '/ImageDashboard');
    await menu(adapter, 'Pathway builder');
    await button(adapter, 'Adapt it').click();
    await expect(editor(adapter)).toContainText('The first advice');

    const topOf = async (title) => (await adapter.getByRole('group', { name: title, exact: true }).boundingBox()).y;
    const isUpright = async () => (await topOf('Start')) < (await topOf('End'));
    expect(await isUpright()).toBe(false);
    await button(adapter, 'Lay out').click();
    await expect.poll(isUpright).toBe(true);
    await saved(adapter);

    await adapter.goto('/ImageDashboard');
    await adapter.getByRole('link', { name: 'Dot' }).click();
    await expect(adapter.locator('p', { has: adapter.getByRole('link', { name: TITLE }) })).toContainText('Draft');
  });

  await test.step('once retired, it leaves the viewer', async () => {
    await publisher.getByText('Retire…').click();
    await publisher.getByRole('form', { name: 'Retire' }).getByLabel('Reason').fill('Replaced');
    await button(publisher, 'Retire').click();
    await expect(publisher.getByText('Bring a version back…')).toBeVisible();
    await doctor.goto('/UserView');
    await expect(doctor.getByText('No pathway has been published')).toBeVisible();
  });
});
