import { z } from 'zod';
import { mapPersonal, personal, stream } from '#kernel';

/** As the log would store an event with this one field. */
function stored(field, value) {
  const { events } = stream({ kind: 'note', events: { Noted: z.object({ ward: z.string(), field }) } });
  const data = events.Noted.parse({ ward: 'North', field: value });
  return JSON.stringify(mapPersonal(events.Noted, data, () => '*'));
}

const SECRET = 'secret';
const note = (text) => z.object({ kind: z.literal('note'), text });

it('reaches personal fields at any depth, and nothing else', () => {
  const notes = z.array(z.object({ text: personal.nullable(), by: z.string().trim() })).optional();
  const given = [SECRET, null].map((text) => ({ text, by: 'Ward' }));
  expect(JSON.parse(stored(notes, given))).toEqual({
    ward: 'North',
    field: ['*', null].map((text) => ({ text, by: 'Ward' })),
  });
});

it.each([
  ['a check', personal.max(10), SECRET],
  ['a trim and a check', personal.trim().max(10), SECRET],
  ['a default', personal.nullable().default(null), SECRET],
  ['a default that is used', personal.default(SECRET), undefined],
  ['a prefault', personal.prefault(''), SECRET],
  ['a fallback', personal.catch(''), SECRET],
  ['a refinement', personal.refine(Boolean).min(1).toLowerCase(), SECRET],
  ['a description', personal.describe('Why').meta({ title: 'Reason' }).brand(), SECRET],
  ['several wrappers', personal.optional().nonoptional().readonly().nullish(), SECRET],
  ['an array', personal.trim().array().max(3).default([]), [SECRET]],
  ['a union with plain text first', z.string().or(personal), SECRET],
  ['a union of objects that both fit', z.union([note(z.string()), note(personal)]), { kind: 'note', text: SECRET }],
  [
    'a union whose option does not take its own output',
    z.union([z.object({ text: personal, on: z.stringbool() }), z.object({ on: z.boolean() })]),
    { text: SECRET, on: 'yes' },
  ],
  ['a discriminated union', z.discriminatedUnion('kind', [note(personal.trim())]), { kind: 'note', text: SECRET }],
  ['an object made from another', note(personal).pick({ text: true }).partial().strict(), { text: SECRET }],
])('stays encrypted with %s', (_, field, value) => {
  expect(stored(field, value)).toContain('"*"');
  expect(stored(field, value)).not.toContain(SECRET);
});

it.each([
  ['a transform', personal.transform((text) => text.trim())],
  ['a pipe into it', z.string().pipe(personal)],
  ['a preprocess', z.preprocess(String, personal)],
  ['a transformed object', note(personal).transform(({ text }) => text)],
  ['a record', z.record(z.string(), personal.trim())],
  ["a record's keys", z.record(personal, z.int())],
  ['a tuple', z.tuple([z.int(), personal])],
  ["a tuple's rest", z.tuple([z.int()], personal)],
  ['an intersection', note(personal).and(z.object({}))],
  ['a catchall', z.object({}).catchall(personal)],
  ['a lazy schema', z.lazy(() => note(personal))],
  ['a check of a property', z.any().check(z.property('text', personal))],
  ['a template', z.templateLiteral(['Bed ', personal])],
  ['a set', z.array(z.set(personal)).optional()],
])('stops its stream from being declared with %s', (_, field) =>
  expect(() => stored(field)).toThrow(/^Noted has a personal field inside a zod \w+, where it cannot be encrypted/),
);

it('leaves alone the same containers when they hold nothing personal', () => {
  const tree = z.object({
    name: z.string(),
    branches: z.record(
      z.string(),
      z.lazy(() => tree),
    ),
  });
  const value = { name: 'a', branches: { b: { name: 'b', branches: {} } } };
  expect(JSON.parse(stored(tree, value)).field).toEqual(value);
});
