import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { open } from '#apps/cli';
import { catalogueFor } from '#areas';
import { ERASED, mapPersonal, personal, unique } from '#kernel';
import { Config, readSettings } from '#platform/config';
import { Database } from '#platform/database';
import { getOpenApi } from '#platform/http';
import { Logger } from '#platform/logging';
import { startApp } from '#testing/app';
import { newMigratedDatabase } from '#testing/services';
import { recordLog } from './recording.js';
import { breaksIn, breaksInEvent, callsIn, eventsIn, shortfalls } from './schemas.js';

// docs/testing.md says how to record what is new.
const IS_RECORDING = Boolean(process.env.RECORD_PROMISES);
const pathOf = (name) => `apps/api/test/promises/${name}`;
const read = (name) => (existsSync(pathOf(name)) ? JSON.parse(readFileSync(pathOf(name), 'utf8')) : {});
const logNames = () => readdirSync(pathOf('')).filter((name) => /^log-\d+\.json$/.test(name));

/** An entry or an item to a line, so that a change can be reviewed. */
function write(name, entries) {
  const lines = (value) =>
    Array.isArray(value) ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]` : JSON.stringify(value);
  writeFileSync(
    pathOf(name),
    `{\n${Object.entries(entries)
      .map(([key, value]) => `${JSON.stringify(key)}: ${lines(value)}`)
      .join(',\n')}\n}\n`,
  );
}

const catalogue = catalogueFor({ demo: true });
const today = eventsIn(catalogue.streams);

it('takes every event that was ever stored, or has an upcast for it', () => {
  expect(Object.entries(read('events.json')).flatMap(([type, then]) => breaksInEvent(type, then, today[type]))).toEqual(
    [],
  );
  if (IS_RECORDING) write('events.json', today);
  // Even a change that breaks nothing is recorded, since the next one must not take it back.
  expect(read('events.json')).toEqual(today);
});

it('has every type and version of event in a stored log', async () => {
  const lacking = () => {
    const stored = logNames().flatMap((name) =>
      read(name).events.map(({ type, metadata }) => `${type} ${metadata.schemaVersion}`),
    );
    return Object.keys(today).filter((type) => !stored.includes(`${type} ${today[type].version}`));
  };
  if (IS_RECORDING && lacking().length > 0) write(`log-${logNames().length + 1}.json`, await recordLog(lacking()));
  expect(lacking()).toEqual([]);
}, 600_000);

it('replays each stored log into its expected read models, and can open and describe each event', async () => {
  expect(logNames()).not.toEqual([]);
  for (const name of logNames()) {
    const { secret, events, ...tables } = read(name);
    const config = new Config(
      { ...readSettings({}), DATABASE_URL: await newMigratedDatabase(), WARDLIGHT_SECRET: secret },
      true,
    );
    const database = await Database.connect(config.settings.DATABASE_URL, new Logger('silent'));
    for (const [table, rows] of Object.entries(tables)) {
      await database.pool.query(`insert into ${table} select * from json_populate_recordset(null::${table}, $1)`, [
        JSON.stringify(rows),
      ]);
    }
    const platform = await open(config);
    try {
      await platform.log.load(events);
      await platform.maintenance.rebuild([]);
      const folded = {};
      for (const { name: table, version } of catalogue.projections) {
        const { rows } = await database.pool.query(
          `select to_jsonb(t) - 'health_service_id' as row from ${table} t order by ordinal, ctid`,
        );
        folded[`${table} ${version}`] = rows.map(({ row }) => row);
      }
      const expectedName = name.replace('log', 'rows');
      const expected = () => Object.keys(folded).map((table) => [table, read(expectedName)[table]]);
      if (IS_RECORDING)
        write(expectedName, Object.fromEntries(expected().map(([table, rows]) => [table, rows ?? folded[table]])));
      for (const [table, rows = 'not recorded'] of expected())
        expect({ [table]: folded[table] }).toEqual({ [table]: rows });

      // Events are not parsed as they are read, so an upcast must give all that parsing would, and keep what is sealed personal.
      for (const { type, streamKind, data } of catalogue.count(events, 0)) {
        const schema = catalogue.streamOfKind(streamKind).events[type];
        const opened = await platform.vault.open(data);
        expect({ type, data: schema.parse(opened) }).toEqual({ type, data: opened });
        const rest = mapPersonal(schema, data, () => '');
        expect({ type, rest: await platform.vault.open(rest) }).toEqual({ type, rest });
      }

      for (const stream of unique(events.map((event) => event.stream))) {
        const [kind, id] = [catalogue.streamOfKind(stream.slice(0, -37)), stream.slice(-36)];
        const { metadata } = events.find((event) => event.stream === stream);
        await platform.streams.read(kind, id, metadata);
        for (const event of await platform.streams.history(kind, id, metadata)) {
          const told = [kind.describe(event), JSON.stringify(event.data).includes(ERASED)];
          expect([event.type, ...told]).toEqual([
            event.type,
            expect.not.stringMatching(/^$|undefined|\[object/),
            false,
          ]);
        }
      }
    } finally {
      await Promise.all([platform.close(), database.close()]);
    }
  }
});

it('has removed and narrowed no call', async () => {
  const app = await startApp();
  const now = callsIn(await app.anonymous.call(getOpenApi).finally(() => app.close()));
  expect(Object.entries(read('calls.json')).flatMap(([name, then]) => breaksIn(name, then, now[name]))).toEqual([]);
  if (IS_RECORDING) write('calls.json', now);
  const recorded = read('calls.json');
  expect(Object.keys(now).filter((name) => !recorded[name])).toEqual([]);
});

describe('the comparison of schemas', () => {
  const json = (shape) => z.toJSONSchema(z.object(shape), { io: 'input' });
  const then = {
    kind: z.enum(['a', 'b']),
    note: z.string().max(10).nullable(),
    items: z.array(z.object({ count: z.int() })),
  };

  it.each([
    [{ extra: z.string() }, '.extra may be missing'],
    [{ kind: z.enum(['a']) }, '.kind has a tighter choice'],
    [{ note: z.string().max(9).nullable() }, '.note has a tighter maxLength'],
    [{ note: z.string().max(10) }, '.note does not take null'],
    [{ items: z.array(z.object({ count: z.string() })) }, '.items[].count does not take integer'],
    [{ items: z.array(z.object({})) }, '.items[].count is no longer read'],
  ])('finds break %#', (change, expected) => {
    expect(shortfalls(json({ ...then, ...change }), json(then))).toEqual([expected]);
  });

  it('allows what only widens, and sees a call that is closed or answers with less', () => {
    const wider = { ...then, kind: z.enum(['a', 'b', 'c']), note: z.string().nullish(), extra: z.string().optional() };
    expect(shortfalls(json(wider), json(then))).toEqual([]);
    const call = (access, answer) => ({ access, takes: {}, gives: { json: json(answer) } });
    const old = call('Needs one of: a, b.', then);
    expect(
      breaksIn('X', old, call('Needs one of: c, b, a.', { ...then, kind: wider.kind, extra: z.string() })),
    ).toEqual([]);
    expect(breaksIn('X', old, call('Needs one of: a.', { ...then, kind: then.kind.optional() }))).toEqual([
      'X is open to fewer',
      'X answer.kind may be missing',
    ]);
    expect(breaksIn('X', old, undefined)).toEqual(['X is gone']);
  });

  it('lets an answer gain a kind of thing, but not rename or change one', () => {
    const kind = (id, text = z.string()) => z.object({ id: z.literal(id), text });
    const call = (...kinds) => ({ access: '', takes: {}, gives: { json: json({ widget: z.union(kinds) }) } });
    const breaks = (...kinds) => breaksIn('X', call(kind('a'), kind('b')), call(...kinds));
    expect(breaks(kind('a'), kind('b'), kind('c', z.int()))).toEqual([]);
    expect(breaks(kind('a'), kind('c'))).toEqual(['X answer.widget.id has a tighter choice']);
    expect(breaks(kind('a'), kind('b', z.int()), kind('c'))).toEqual(['X answer.widget.text does not take integer']);
  });
});

describe('the comparison of events', () => {
  const then = { note: personal, visits: z.array(z.object({ why: personal.nullable() })) };
  const recorded = (shape, upcasts = {}) =>
    eventsIn([{ kind: 'a', events: { Noted: z.object(shape) }, upcasts }]).Noted;
  const breaks = (change, upcasts) => breaksInEvent('Noted', recorded(then), recorded({ ...then, ...change }, upcasts));
  const UPCAST = { Noted: [(data) => data] };

  it.each([
    [{ extra: z.boolean().default(false) }, {}, ['Noted.extra may be missing']],
    [{ extra: z.string().nullable().default(null) }, {}, ['Noted.extra may be missing']],
    [{ extra: z.string().optional().prefault('') }, {}, ['Noted.extra may be missing']],
    [{ extra: z.string().catch('') }, {}, ['Noted.extra may be missing']],
    [{ note: z.string() }, {}, ['Noted.note is no longer personal']],
    [
      { visits: z.array(z.object({ reason: z.string().nullable() })) },
      UPCAST,
      ['Noted.visits[].reason is no longer personal'],
    ],
    [{ visits: z.array(z.object({ reason: personal })) }, UPCAST, []],
    [{ note: z.string() }, UPCAST, ['Noted.note is no longer personal']],
    [{ visits: z.array(z.object({ why: z.string().nullish() })) }, {}, ['Noted.visits[].why is no longer personal']],
    [{ extra: z.boolean().default(false) }, UPCAST, []],
    [{ extra: personal.optional(), note: personal.trim().nullable() }, {}, []],
  ])('judges change %#', (change, upcasts, expected) => expect(breaks(change, upcasts)).toEqual(expected));
});
