import { randomUUID } from 'node:crypto';
import { richTextOf } from '#kernel/rich-text';
import { ask, say } from '#pathways/domain/templates';
import { actorWith, given } from '#testing/decisions';
import { DETAILS, contentOf } from '#testing/pathways';
import { applyEdit, changesBetween, copiesOf, draftStream, editDraft, inverseOf, linksOf, newPage } from './index.js';

const content = contentOf({ a: ['A', ...ask('Well?', { Yes: 'b' })], b: ['B', say('InfoBox', 'Give 2.5 mg')] });
const [a, b] = content.pages;
const started = { type: 'PathwayStarted', data: { ...content, origin: 'new' } };
const [mine, theirs] = [randomUUID(), randomUUID()];

const edit = (type, data) => ({ type: `Pathway${type}`, data });
const rewording = (page, text, tab) =>
  edit('WidgetEdited', { pageId: page._id, widget: { ...page.widgets[0], text: richTextOf(text) }, tab });

describe('two builders', () => {
  const afterTheirs = given(draftStream, started, { ...rewording(b, 'Theirs', theirs), actor: actorWith('Bea') });
  const trying = (wanted, seen) => afterTheirs.when(editDraft, [{ edit: wanted, seen }]);

  it('may edit different widgets at once', () =>
    trying(rewording(a, 'Mine', mine), 1).records(rewording(a, 'Mine', mine)));
  it('may not overwrite unseen', () => trying(rewording(b, 'Mine', mine), 1).refuses('VERSION_CONFLICT'));
  it('may replace what they saw', () => trying(rewording(b, 'Mine', mine), 2).records(rewording(b, 'Mine', mine)));
  it('never clash with themselves', () =>
    trying(rewording(b, 'More', theirs), 1).records(rewording(b, 'More', theirs)));
  it('may not remove a page that the other has just changed', () =>
    trying(edit('PageRemoved', { pageId: b._id, tab: mine }), 1).refuses('VERSION_CONFLICT'));
  it('are told when the page has gone', () =>
    given(draftStream, started, edit('PageRemoved', { pageId: b._id }))
      .when(editDraft, [{ edit: rewording(b, 'Mine', mine), seen: 1 }])
      .refuses('VERSION_CONFLICT'));
  it('cannot use an id twice', () =>
    trying(edit('WidgetAdded', { pageId: b._id, index: 0, widget: a.widgets[0] }), 2).refuses('PATHWAY_UNSOUND'));
});

it.each([
  edit('Described', { details: { ...DETAILS, title: 'Other' } }),
  edit('PageAdded', { page: newPage(randomUUID()) }),
  edit('PageDescribed', { pageId: a._id, title: 'Other', conclusion: true }),
  edit('PagesMoved', { places: [{ _id: b._id, x: 5, y: 6 }] }),
  edit('PageRemoved', { pageId: b._id }),
  edit('OriginChosen', { pageId: b._id }),
  edit('WidgetAdded', { pageId: a._id, index: 1, widget: { ...b.widgets[0], _id: randomUUID() } }),
  rewording(a, 'Other'),
  edit('WidgetMoved', { pageId: a._id, widgetId: a.widgets[0]._id, index: 1 }),
  edit('WidgetRemoved', { pageId: a._id, widgetId: a.widgets[0]._id }),
])('undoes $type', (made) => {
  const changed = applyEdit(content, made);
  expect(changed).not.toEqual(content);
  expect(applyEdit(changed, inverseOf(content, made))).toEqual(content);
});

it('links copies to each other, and to what was not copied', () => {
  const [first, second] = copiesOf([a, b], randomUUID);
  expect(linksOf(first)).toMatchObject([{ linksFrom: first._id, linksTo: second._id }]);
  expect(linksOf(copiesOf([a], randomUUID)[0])).toMatchObject([{ linksTo: b._id }]);
});

it('shows a reviewer what changed, and not where pages sit', () => {
  const live = { ...content, media: [] };
  const moved = applyEdit(live, edit('PagesMoved', { places: [{ _id: b._id, x: 5, y: 6 }] }));
  expect(changesBetween(live, applyEdit(moved, rewording(b, 'Give 25 mg')))).toEqual([
    { where: 'B · Information box', pageId: b._id, before: 'Give 2.5 mg', after: 'Give 25 mg' },
  ]);
});
