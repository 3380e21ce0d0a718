import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { PRIVILEGES, groupBy } from '#kernel';
import { portable, readAll } from '#platform/event-log';
import { startApp } from '#testing/app';

const FORMATS = { uuid: randomUUID, date: () => '2027-02-03', 'date-time': () => '2027-02-03T04:05:06.000Z' };

/** The plainest value that fits a JSON Schema. */
function sampleOf(schema) {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return sampleOf(options.find(({ type }) => type === 'null') ?? options[0]);
  if ('const' in schema || schema.enum) return schema.const ?? schema.enum[0];
  if ([schema.type].flat().includes('null')) return null;
  const samples = {
    object: () =>
      Object.fromEntries(Object.entries(schema.properties ?? {}).map(([name, field]) => [name, sampleOf(field)])),
    array: () => Array.from({ length: schema.minItems ?? 0 }, () => sampleOf(schema.items)),
    string: () =>
      FORMATS[schema.format]?.() ?? (schema.pattern && new RegExp(schema.pattern).test('08:00') ? '08:00' : 'Sample'),
    boolean: () => true,
  };
  return samples[[schema.type].flat()[0]]?.() ?? Math.max(1, schema.minimum ?? 1);
}

async function eventsIn({ platform }) {
  const events = [];
  for await (const event of readAll(platform.log)) events.push(portable(event));
  return events;
}

async function doEverything(app) {
  const [owner, colleague] = [await app.newUser(PRIVILEGES), await app.newUser(PRIVILEGES)];
  const samples = [];
  for (const file of readdirSync('libs').map((area) => resolve('libs', area, 'test/access.ts'))) {
    if (existsSync(file)) samples.push(...(await (await import(file)).default({ app, owner, colleague })));
  }
  for (const { call, input, ...options } of samples.filter(({ call }) => call?.access.anyOf)) {
    await (await owner.send(call, input, options)).arrayBuffer();
  }
}

/** Adds an event of a type that neither the demo nor the samples of the calls gave, to a stream that will take it. */
async function makeUp(app, stream, type, events) {
  const event = { type, data: sampleOf(z.toJSONSchema(stream.events[type], { io: 'input', unrepresentable: 'any' })) };
  const patientId = await app.platform.vault.enrol(app.context().healthServiceId, 'MADE-UP');
  const begun = events.filter((each) => each.revision === 0 && each.stream.slice(0, -37) === stream.kind).reverse();
  const places = [
    ...begun.slice(0, 5).map((each) => [each.stream.slice(-36), each.metadata.healthServiceId]),
    [randomUUID()],
  ];
  for (const [id, healthServiceId] of places) {
    const context = { ...app.context(healthServiceId), quiet: true };
    if (await app.platform.streams.upsert(stream, { id, patientId }, context, () => [event]).catch(() => false)) return;
  }
}

/** A log that holds each of `types`, with the keys that open it. For each it keeps the shortest stream that has one. */
export async function recordLog(types) {
  const app = await startApp({ settings: { WARDLIGHT_DEMO_DAYS: '10' } });
  try {
    await doEverything(app);
    // Twice, since a stream's first event may come after another of its types.
    for (let pass = 0; pass < 2; pass++) {
      const events = await eventsIn(app);
      for (const stream of app.platform.catalogue.streams) {
        const lacking = Object.keys(stream.events).filter(
          (type) => types.includes(type) && !events.some((event) => event.type === type),
        );
        for (const type of lacking) await makeUp(app, stream, type, events);
      }
    }

    const all = await eventsIn(app);
    const keys = await app.sql('select patient_id, to_json(k) as row from patient_keys k');
    const opens = ([{ metadata }]) => !metadata.patientId || keys.some((key) => key.patient_id === metadata.patientId);
    const streams = [...groupBy(all, ({ stream }) => stream).values()].filter(opens);
    const kept = new Set(
      types.flatMap((type) => {
        const beginnings = streams
          .map((own) => own.slice(0, own.findIndex((event) => event.type === type) + 1))
          .filter(({ length }) => length > 0);
        return beginnings.sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length)[0] ?? [];
      }),
    );
    const events = all.filter((event) => kept.has(event));
    const text = JSON.stringify(events);
    return {
      // It was made up for this recording, and protects nothing.
      secret: app.platform.config.settings.WARDLIGHT_SECRET,
      keyring: (await app.sql('select to_json(k) as row from keyring k')).map(({ row }) => row),
      patient_keys: keys.filter((key) => text.includes(key.patient_id)).map(({ row }) => row),
      events,
    };
  } finally {
    await app.close();
  }
}
