import { randomUUID } from 'node:crypto';
import { get, set } from 'react-hook-form';
import { doseLineOf } from '#pathways/contract';
import { afterEdit, editDraft } from '#pathways/domain';
import { part } from '#pathways/domain/templates';
import { contentOf } from '#testing/pathways';
import { DraftWork, unsavedWork } from './draft-work';
import { fieldsAt } from './item-fields';
import { openClashes } from './typing';

const LINE = 'treatmentSettings.lines.0';
const [DOSE, SOURCE, CLEARANCE] = [`${LINE}.dose`, 'treatmentSettings.source', `${LINE}.minClearance`];

/** Two windows on one treatment, and the server between them. */
function twoAuthors() {
  const lines = [doseLineOf('gentamicin', { dose: 4, minClearance: 30 })];
  const content = contentOf({
    only: ['Dose', part('Treatment', { treatmentSettings: { doseOption: 0, lines, source: 'A' } })],
  });
  const at = { pageId: content.pages[0]._id, widgetId: content.pages[0].widgets[0]._id };
  let server = { ...content, version: 1, changes: {}, editors: [] };

  function author(name) {
    const self = {
      work: new DraftWork(server, randomUUID()),
      form: () => self.work.typed.get(at.widgetId)?.mine ?? fieldsAt(self.work.content, at),
      type(path, ...values) {
        self.work.enter(at);
        for (const value of values) {
          const fields = structuredClone(self.form());
          set(fields, path, value);
          self.work.type(at, fields);
        }
        return self;
      },
      sync() {
        self.work.rebase(server);
        for (const edit of editDraft(server, self.work.pending.splice(0))) {
          const version = server.version + 1;
          server = { ...afterEdit(server, edit, { actor: { id: name, name }, version }), version };
        }
        self.work.rebase(server);
        return self;
      },
      reload() {
        const { pending, withheld: typed, unmerged } = self.work;
        self.work = new DraftWork(
          server,
          randomUUID(),
          unsavedWork.parse(JSON.parse(JSON.stringify({ pending, typed, asides: unmerged }))),
        );
        return self;
      },
      clashes: () => self.work.withheld.flatMap(openClashes),
    };
    return self;
  }
  return {
    at,
    me: author('Me'),
    other: author('Other'),
    saved: (...paths) => paths.map((path) => get(fieldsAt(server, at), path)),
  };
}

it("merges two authors' fields of one dose line, and leaves each form as it was being typed", () => {
  const { me, other, saved } = twoAuthors();
  me.type(SOURCE, 'The', 'The ').type(CLEARANCE, 40);
  other.type(DOSE, 3).sync();
  me.sync();
  expect([saved(SOURCE, DOSE, CLEARANCE), me.clashes()]).toEqual([['The', 3, 40], []]);
  expect([get(me.form(), SOURCE), get(me.form(), DOSE)]).toEqual(['The ', 3]);
});

it.each([
  ['mine', 'Mine!'],
  ['theirs', 'Theirs'],
])(
  "holds a clash through more typing and a reload, and settles it as %s without touching the other's fields",
  (side, kept) => {
    const { at, me, other, saved } = twoAuthors();
    me.type(SOURCE, 'Mine').type(CLEARANCE, 40);
    other.type(SOURCE, 'Theirs').type(DOSE, 3).sync();
    me.sync().type(SOURCE, 'Mine!').reload().sync();
    expect([saved(SOURCE, DOSE, CLEARANCE), me.clashes()]).toEqual([['Theirs', 3, 40], [[SOURCE]]]);
    me.work.settle(at, [SOURCE], side);
    expect([me.sync().work.withheld, saved(SOURCE, DOSE, CLEARANCE)]).toEqual([[], [kept, 3, 40]]);
  },
);

const PARTS_OF_A_DOSE = [
  ['unit', 'g'],
  ['frequency', '8-hourly'],
  ['route', 'PO'],
];

it.each(PARTS_OF_A_DOSE)("never joins one author's dose to the other's %s", (name, value) => {
  const { me, other, saved } = twoAuthors();
  me.type(DOSE, 320);
  other.type(`${LINE}.${name}`, value).sync();
  expect([me.reload().sync().clashes().length, saved(DOSE, `${LINE}.${name}`)]).toEqual([1, [4, value]]);
});

it.each(PARTS_OF_A_DOSE)('holds back a new %s for as long as the dose is faulty', (name, value) => {
  const { me, saved } = twoAuthors();
  const path = `${LINE}.${name}`;
  const before = saved(DOSE, path);
  me.type(DOSE, 0, 0.0005).type(path, value).sync();
  expect(saved(DOSE, path)).toEqual(before);
  me.reload().type(DOSE, 0.5).sync();
  expect(saved(DOSE, path)).toEqual([0.5, value]);
});

it('saves the valid fields beside a faulty one, and not what that held on the way', () => {
  const { at, me, saved } = twoAuthors();
  me.type(CLEARANCE, 2, 21).sync();
  me.type(DOSE, 3).type(CLEARANCE, 4).sync();
  const fields = structuredClone(me.form());
  set(fields, CLEARANCE, 400);
  me.work.type(at, fields);
  expect([me.sync().reload().work.withheld.length, saved(DOSE, CLEARANCE)]).toEqual([1, [3, 21]]);
  expect(get(me.form(), CLEARANCE)).toBe(400);
});

it("undoes only the user's own typing", () => {
  const { me, other, saved } = twoAuthors();
  me.type(SOURCE, 'M', 'Mine').sync();
  other.sync().type(DOSE, 3).sync();
  for (const [direction, source] of [
    ['undo', 'A'],
    ['redo', 'Mine'],
  ]) {
    me.sync().work.step(direction);
    expect([me.sync().clashes(), saved(SOURCE, DOSE)]).toEqual([[], [source, 3]]);
  }
});

it.each(['PathwayWidgetRemoved', 'PathwayPageRemoved'])('can put back what was being typed in, after %s', (type) => {
  const { at, me, other, saved } = twoAuthors();
  me.type(DOSE, 5);
  other.work.do({ type, data: at });
  other.sync();
  const [unmerged] = me.sync().reload().work.unmerged;
  expect(unmerged.why).toBe('Other removed this before you.');
  me.work.settleUnmerged(unmerged, 'mine');
  me.sync();
  expect(saved(DOSE)).toEqual([5]);
});
