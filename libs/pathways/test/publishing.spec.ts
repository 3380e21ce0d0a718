import { randomUUID } from 'node:crypto';
import { DEMO, SANDBOX } from '#demo/domain';
import { healthServiceStream } from '#health-services/domain';
import { PRIVILEGES } from '#kernel';
import { richTextOf } from '#kernel/rich-text';
import {
  addImageUse,
  deleteMedia,
  getMediaFile,
  listMedia,
  removeImageUse,
  replaceMedia,
  uploadMedia,
} from '#media/contract';
import { myNotifications } from '#notifications/contract';
import * as calls from '#pathways/contract';
import { part, say } from '#pathways/domain/templates';
import { eventually, startApp } from '#testing/app';
import { PIXEL, bundleOf, contentOf, nextYear, publishNew, release } from '#testing/pathways';
import { deleteToolkit, listToolkitDrafts, startToolkit, submitToolkit } from '#toolkits/contract';

let app, builder, publisher, reader;
beforeAll(async () => {
  app = await startApp();
  [builder, publisher, reader] = await Promise.all(['sandbox', 'sandbox-approver', 'sandbox-doctor'].map(app.as));
});
afterAll(() => app.close());

const refused = (work, code) => expect(work).rejects.toMatchObject({ code });
const note = (text) => contentOf({ a: ['A', say('InfoBox', text)] });
const picture = (associatedImageID) =>
  part('Image', { imageSettings: { ...part('Image').imageSettings, associatedImageID } });
const start = async (content, media) =>
  (await builder.call(calls.importPathway, {}, { file: bundleOf(content, media) })).id;
const bytesOf = async (answer) => Buffer.from(await (await answer).arrayBuffer());
const liveNumber = async (id) =>
  (await reader.call(calls.listPublishedPathways, {})).pathways.find((each) => each.id === id)?.number;
const told = (watch, words) => eventually(() => expect(watch.rows.map(({ title }) => title).join()).toContain(words));

async function edit(id, type, dataFor) {
  const { version, pages } = await builder.call(calls.getPathwayDraft, { id });
  const data = { pageId: pages[0]._id, ...dataFor(pages[0].widgets) };
  return builder.call(calls.editPathway, { id, edits: [{ seen: version, edit: { type, data } }] });
}
const reword = (id, text) =>
  edit(id, 'PathwayWidgetEdited', ([first]) => ({ widget: { ...first, text: richTextOf(text) } }));

it('publishes only what passed its checks and another person approved, exactly as it was submitted', async () => {
  const id = await start(note('Give 5.0 mg'));
  await refused(builder.call(calls.submitPathway, { id, draftVersion: 1, note: 'Go' }), 'CHECKS_FAILED');
  await reword(id, 'Give 5 mg');
  await refused(builder.call(calls.submitPathway, { id, draftVersion: 1, note: 'Go' }), 'VERSION_CONFLICT');
  await builder.call(calls.submitPathway, { id, draftVersion: 2, note: 'Go' });
  await refused(publisher.call(calls.publishPathway, { id, reviewDue: nextYear() }), 'OUT_OF_TURN');
  await refused(builder.call(calls.approveContent, { id }), 'OWN_DRAFT');
  await publisher.call(calls.approveContent, { id });
  await reword(id, 'Give 50 mg');
  await refused(publisher.call(calls.publishPathway, { id, reviewDue: '2020-01-01' }), 'INVALID_INPUT');
  const once = { headers: { 'idempotency-key': randomUUID() } };
  for (let tries = 0; tries < 2; tries++)
    await publisher.call(calls.publishPathway, { id, reviewDue: nextYear() }, once);

  await release(id, builder, publisher);
  const widgetOf = async (number) => (await reader.call(calls.getPathwayVersion, { id, number })).pages[0].widgets[0];
  expect(await widgetOf(1)).toMatchObject({ text: richTextOf('Give 5 mg'), updated: false });
  expect(await widgetOf(2)).toMatchObject({ text: richTextOf('Give 50 mg'), updated: true });
  expect((await bytesOf(reader.send(calls.printPathway, { id, number: 2 }))).toString('latin1', 0, 5)).toBe('%PDF-');
  expect((await reader.send(calls.printPathway, { id })).status).toBe(403);
});

it('rolls back and retires, telling those who used it', async () => {
  const id = await publishNew(note('One'), builder, publisher);
  await reword(id, 'Two');
  await release(id, builder, publisher);
  expect(await liveNumber(id)).toBe(2);
  await reader.call(calls.recordConsultation, { key: randomUUID(), pathwayId: id, number: 2, optionIds: [] });
  await publisher.call(calls.rollContentBack, { id, number: 1, reason: 'A slip' });
  expect(await liveNumber(id)).toBe(1);
  await publisher.call(calls.retireContent, { id, reason: 'Replaced' });
  expect(await liveNumber(id)).toBeUndefined();
  await told(await reader.watch(myNotifications), 'which you used recently, was retired');
  expect((await reader.call(calls.listUpdates, {})).updates[0].text).toBe('Retired: version 1. Replaced');
});

it('registers a file with its first widget, releases it with its last, and keeps it for a published version', async () => {
  const { id: image } = await builder.call(uploadMedia, { kind: 'image', name: 'Dot' }, { file: PIXEL });
  const row = async () => (await builder.call(listMedia, {})).media.find((each) => each.id === image);
  const usedBy = async () =>
    app.platform.progress.catchUp().then(async () => (await row()).usedBy.map(({ resourceId }) => resourceId));
  const id = await start(note('Look'));
  const add = () =>
    edit(id, 'PathwayWidgetAdded', () => ({ index: 0, widget: { ...picture(image), _id: randomUUID() } }));
  const remove = () => edit(id, 'PathwayWidgetRemoved', ([first]) => ({ widgetId: first._id }));

  await add().then(add).then(remove);
  expect(await usedBy()).toEqual([id]);
  await release(id, builder, publisher);
  await remove();
  expect(await usedBy()).toEqual([]);
  await builder.call(addImageUse, {
    associatedImageID: image,
    associatedID: 'elsewhere',
    associatedTitle: 'T',
    resourceType: 'other',
  });
  expect(await usedBy()).toEqual(['elsewhere']);
  await builder.call(removeImageUse, { associatedImageID: image, associatedResourceID: 'elsewhere' });
  expect(await usedBy()).toEqual([]);

  await refused(builder.call(deleteMedia, { id: image }), 'MEDIA_PUBLISHED');
  await builder.call(replaceMedia, { id: image }, { file: 'GIF89a and so on' });
  const [pinned] = (await reader.call(calls.getPathwayVersion, { id, number: 1 })).media;
  expect(await bytesOf(reader.send(getMediaFile, { id: image, fileId: pinned.fileId }))).toEqual(PIXEL);
  await refused((await app.newUser(['pdfAdmin'])).call(deleteMedia, { id: image }), 'FORBIDDEN');
});

it('keeps the file of a submission until that is sent back, and deletes a draft only then, with a way back', async () => {
  const { id: image } = await builder.call(
    uploadMedia,
    { kind: 'image', name: 'Held', description: 'A' },
    { file: PIXEL },
  );
  const id = await start(note('Look'));
  const added = { ...picture(image), _id: randomUUID() };
  const { version } = await edit(id, 'PathwayWidgetAdded', () => ({ index: 1, widget: added }));
  await builder.call(calls.submitPathway, { id, draftVersion: version, note: 'Go' });
  await publisher.call(calls.approveContent, { id });
  await refused(builder.call(deleteMedia, { id: image }), 'MEDIA_SUBMITTED');
  await refused(builder.call(calls.deletePathway, { id }), 'OUT_OF_TURN');
  await publisher.call(calls.sendContentBack, { id, reason: 'A mistake' });

  const board = await builder.watch(calls.pathwayBoard);
  const queue = await publisher.watch(calls.reviewQueue);
  for (const deleted of [true, false]) {
    await builder.call(calls.deletePathway, { id, deleted });
    await eventually(() => expect(queue.rows.some((row) => row.id === id)).toBe(!deleted));
    await eventually(() => expect(board.rows.some((row) => row.id === id)).toBe(!deleted));
    await eventually(async () => {
      const { usedBy } = (await builder.call(listMedia, {})).media.find((each) => each.id === image);
      expect(usedBy).toHaveLength(deleted ? 0 : 1);
    });
    if (deleted) await refused(reword(id, 'Late'), 'DRAFT_DELETED');
  }
  await builder.call(deleteMedia, { id: image });
  await refused(
    builder.call(calls.deletePathway, { id: await publishNew(note('Live'), builder, publisher) }),
    'OUT_OF_TURN',
  );
});

it("deletes a toolkit's draft, and brings it back", async () => {
  const items = [{ kind: 'link', title: 'Guide', note: '', target: 'https://demo.example/guide' }];
  const { id } = await builder.call(startToolkit, { title: 'Kit', category: 'Cardiology', description: '', items });
  await builder.call(submitToolkit, { id, draftVersion: 1, note: 'Go' });
  await publisher.call(calls.sendContentBack, { id, reason: 'A mistake' });
  const queue = await publisher.watch(calls.reviewQueue);
  for (const deleted of [true, false]) {
    await builder.call(deleteToolkit, { id, deleted });
    await eventually(() => expect(queue.rows.some((row) => row.id === id)).toBe(!deleted));
    expect((await builder.call(listToolkitDrafts, {})).toolkits).toHaveLength(deleted ? 0 : 1);
  }
});

describe('a pathway as a file', () => {
  const image = {
    id: randomUUID(),
    kind: 'image',
    name: 'Dot',
    description: 'A dot',
    base64: PIXEL.toString('base64'),
  };
  const content = contentOf({ a: ['A', picture(image.id)] }, { title: 'With a picture' });
  const [page] = content.pages;
  const withPage = (change) => bundleOf({ ...content, pages: [{ ...page, ...change }] }, [image]);

  it.each([
    ['not whole JSON', bundleOf(content, [image]).slice(0, -9)],
    ['not a Wardlight pathway', '{"name": "other"}'],
    ['a later release', bundleOf(content, [image]).replace('"formatVersion":1', '"formatVersion":2')],
    ['pages.0.widgets.0.id: This is not a type of widget', withPage({ widgets: [{ id: 'Marquee' }] })],
    ['is used twice', withPage({ widgets: [...page.widgets, ...page.widgets] })],
    ['not among the media', bundleOf(content)],
    [
      '"Page" is not PNG',
      bundleOf(content, [image, { ...image, id: randomUUID(), name: 'Page', base64: btoa('<html>') }]),
    ],
  ])('is refused as %s, and nothing changes', async (fault, file) => {
    const stored = async () => [
      await app.platform.progress.catchUp().then(() => app.sql('select count(*) from event_index')),
      await app.sql('select count(*) from files'),
    ];
    const before = await stored();
    await expect(builder.call(calls.importPathway, {}, { file })).rejects.toThrow(fault);
    expect(await stored()).toEqual(before);
  });

  it('is shared with its media, and adopted into review', async () => {
    const id = await publishNew(content, builder, publisher, [image]);
    await liveNumber(id);
    for (let tries = 0; tries < 2; tries++) await publisher.call(calls.sharePathway, { id, healthService: 'demo' });
    const theirs = await app.newUser(PRIVILEGES, DEMO.id);
    const { offers } = await theirs.call(calls.listPathwayOffers, {});
    expect(offers).toMatchObject([{ from: 'Sandbox', title: 'With a picture' }]);
    const { pathwayId, submitted } = await theirs.call(calls.answerPathwayOffer, { id: offers[0].id, answer: 'adopt' });
    expect([submitted, (await theirs.call(calls.listPathwayOffers, {})).offers]).toEqual([true, []]);
    const [own] = (await theirs.call(calls.getPathwayUnderReview, { id: pathwayId })).submitted.media;
    expect(await bytesOf(theirs.send(getMediaFile, { id: own.id, fileId: own.fileId }))).toEqual(PIXEL);
  });
});

it('adds the starters once, as drafts', async () => {
  const { ids } = await builder.call(calls.addStarterPathways, {});
  await reword(ids[0], 'Ours');
  expect((await builder.call(calls.addStarterPathways, {})).ids).toEqual(ids);
  expect((await builder.call(calls.getPathwayDraft, { id: ids[0] })).version).toBe(2);
  expect(await liveNumber(ids[0])).toBeUndefined();
});

it('lets a service allow own approval, and reminds it when the review is due', async () => {
  await app.platform.streams.execute(healthServiceStream, SANDBOX.id, app.context(), () => [
    { type: 'OwnDraftRuleSet', data: { approveOwnDrafts: true } },
  ]);
  await app.platform.progress.catchUp();
  const id = await publishNew(contentOf({ a: ['A', say('InfoBox', 'One')] }, { title: 'Ageing' }), builder, builder);
  expect(await liveNumber(id)).toBe(1);
  app.platform.clock.set(new Date(Date.parse(nextYear()) - 20 * 86_400_000).toISOString());
  await told(await (await app.as('sandbox')).watch(myNotifications), '"Ageing" is due for review on');
});
