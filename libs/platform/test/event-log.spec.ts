import { randomUUID } from 'node:crypto';
import {
  LOG_START,
  LogUnavailable,
  NO_STREAM,
  PostgresLog,
  WrongRevision,
  connectEventStore,
} from '#platform/event-log';
import { Teardown } from '#platform/time';
import { eventually } from '#testing/client';
import { EventStoreStandIn, eventStoreUnderTest } from '#testing/eventstore';
import { uniqueName } from '#testing/services';
import { openDatabase } from './storage.js';

const teardown = new Teardown();
afterEach(() => teardown.run());

const event = (n = 0) => ({ id: randomUUID(), type: 'Happened', data: { n, text: '"é\\ 🙂' }, metadata: { by: 'me' } });
const connect = async (url, deadlineMs?) =>
  teardown.closing(await connectEventStore({ url, prefix: uniqueName(), deadlineMs }));

function follow(log, after = LOG_START, batchSize = 3) {
  const stop = new AbortController();
  const seen = { events: [], sizes: [], error: undefined };
  const done = (async () => {
    for await (const batch of log.follow(after, batchSize, stop.signal)) {
      seen.events.push(...batch);
      seen.sizes.push(batch.length);
    }
  })().catch((error) => (seen.error = error));
  teardown.add(() => (stop.abort(), done));
  return seen;
}

describe.each([
  ['Postgres', () => openDatabase(teardown).then(({ database, signals }) => new PostgresLog(database, signals))],
  ['EventStoreDB', async () => connect(teardown.closing(await eventStoreUnderTest()).url)],
])('the %s log', (_, open) => {
  let log;
  beforeEach(async () => (log = await open()));

  it('starts empty', async () => {
    expect([await log.head(), await log.readStream('a')]).toEqual([LOG_START, []]);
  });

  it('gives back what was appended, with revisions and rising positions', async () => {
    const events = [event(1), event(2), event(3)];
    await log.append('a', NO_STREAM, events.slice(0, 2));
    await log.append('b', NO_STREAM, [event()]);
    const position = await log.append('a', 1, events.slice(2));
    const stored = await log.readStream('a');
    expect(stored).toMatchObject(events.map((each, revision) => ({ ...each, stream: 'a', revision })));
    expect(stored[0].position).toBeLessThan(stored[1].position);
    expect([stored[2].position, await log.head()]).toEqual([position, position]);
  });

  it('reads a stream of several pages whole, and from a revision', async () => {
    for (let from = 0; from < 4000; from += 1000)
      await log.append(
        'a',
        from - 1,
        Array.from({ length: 1000 }, (_, at) => event(from + at)),
      );
    const revisionsFrom = async (from) => (await log.readStream('a', from)).map(({ revision }) => revision);
    expect(await revisionsFrom(0)).toEqual([...Array(4000).keys()]);
    expect([await revisionsFrom(3998), await revisionsFrom(4000)]).toEqual([[3998, 3999], []]);
  });

  it.each([NO_STREAM, 0, 2])('refuses revision %i of a stream at 1, and writes nothing', async (revision) => {
    await log.append('a', NO_STREAM, [event(), event()]);
    await expect(log.append('a', revision, [event(), event()])).rejects.toThrow(WrongRevision);
    expect(await log.readStream('a')).toHaveLength(2);
  });

  it('answers a repeated append as it did the first, even after later ones', async () => {
    const events = [event(), event()];
    const position = await log.append('a', NO_STREAM, events);
    await log.append('a', 1, [event()]);
    expect(await log.append('a', NO_STREAM, events)).toBe(position);
    await expect(log.append('a', NO_STREAM, [events[0], event()])).rejects.toThrow(WrongRevision);
    expect(await log.readStream('a')).toHaveLength(3);
  });

  it('lets one of many racing writers through', async () => {
    const tries = await Promise.allSettled(Array.from({ length: 10 }, () => log.append('a', NO_STREAM, [event()])));
    expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  });

  it('follows from just after a position', async () => {
    const position = await log.append('a', NO_STREAM, [event(1)]);
    await log.append('a', 0, [event(2)]);
    const seen = follow(log, position);
    await log.append('b', NO_STREAM, [event(3)]);
    await eventually(() => expect(seen.events.map(({ data }) => data.n)).toEqual([2, 3]));
  });

  it('gives a follower every event of concurrent writers, once and in order', async () => {
    const seen = follow(log);
    const writers = Array.from({ length: 8 }, async (_, writer) => {
      for (let n = 0; n < 25; n++) await log.append(`s${writer}`, n - 1, [event(n)]);
    });
    await Promise.all(writers);
    await eventually(() => expect(seen.events).toHaveLength(200));
    expect(seen.events.every(({ position }, i) => i === 0 || position > seen.events[i - 1].position)).toBe(true);
    expect(Math.max(...seen.sizes)).toBeLessThanOrEqual(3);
  });
});

it('Postgres answers each of a crowd of appends by itself, even when it cannot store one of them', async () => {
  const { database, signals } = await openDatabase(teardown);
  const log = new PostgresLog(database, signals);
  const crowdWith = (odd) =>
    Promise.allSettled([
      ...[1, 2].map(() => log.append(uniqueName(), NO_STREAM, [event()])),
      log.append(uniqueName(), ...odd),
      log.append(uniqueName(), NO_STREAM, [event(), event()]),
    ]);
  expect(await crowdWith([5, [event()]])).toMatchObject([
    { value: 1n },
    { value: 2n },
    { reason: expect.any(WrongRevision) },
    { value: 4n },
  ]);
  const answers = await crowdWith([NO_STREAM, [{ ...event(), id: 'no uuid' }]]);
  expect(answers.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect((await database.pool.query('select from events')).rowCount).toBe(8);
});

it('Postgres refuses to change or remove an event', async () => {
  const { database, signals } = await openDatabase(teardown);
  await new PostgresLog(database, signals).append('a', NO_STREAM, [event()]);
  for (const statement of [`update events set type = 'x'`, 'delete from events', 'truncate events']) {
    await expect(database.pool.query(statement)).rejects.toThrow('append-only');
  }
});

describe('the EventStoreDB log, when the server misbehaves', () => {
  let server, log;
  beforeEach(async () => {
    server = teardown.closing(await EventStoreStandIn.start());
    log = await connect(server.url, 1500);
  });

  async function following() {
    await log.append('a', NO_STREAM, [event(1)]);
    const seen = follow(log);
    await eventually(() => expect(seen.events).toHaveLength(1));
    return seen;
  }

  it('writes once when an answer is lost', async () => {
    server.answersToLose = 1;
    await log.append('a', NO_STREAM, [event()]);
    expect([server.answersToLose, (await log.readStream('a')).length]).toEqual([0, 1]);
  });

  it('gives up on silence, and works again afterwards', async () => {
    server.silent = true;
    const tries = await Promise.allSettled([log.append('a', NO_STREAM, [event()]), log.readStream('a'), log.head()]);
    expect(tries.map(({ reason }) => reason)).toEqual(Array(3).fill(expect.any(LogUnavailable)));
    server.silent = false;
    expect(await log.append('a', NO_STREAM, [event()])).toBe(await log.head());
  });

  it.each(['dropSubscriptions', 'stallSubscriptions'])('tells a follower after %s', async (fault) => {
    const seen = await following();
    server[fault]();
    await log.append('a', 0, [event(2)]);
    await eventually(() => expect(seen.error).toBeInstanceOf(LogUnavailable));
  });

  it('passes over events that are delivered again', async () => {
    const seen = await following();
    server.redeliver();
    await log.append('a', 0, [event(2)]);
    await eventually(() => expect(seen.events.map(({ data }) => data.n)).toEqual([1, 2]));
  });

  it('moves to the new leader, whichever call meets the election', async () => {
    const leader = teardown.closing(await EventStoreStandIn.start());
    const prefix = uniqueName();
    const onOldLeader = async () => teardown.closing(await connectEventStore({ url: server.url, prefix }));
    const [writer, reader, watcher, follower] = await Promise.all(Array.from({ length: 4 }, onOldLeader));
    server.leader = leader;
    const position = await writer.append('a', NO_STREAM, [event(1)]);
    expect([(await reader.readStream('a')).length, await watcher.head()]).toEqual([1, position]);
    const sentAway = follow(follower);
    await eventually(() => expect(sentAway.error).toBeInstanceOf(LogUnavailable));
    const again = follow(follower);
    await eventually(() => expect(again.events).toHaveLength(1));
  });

  const long = (length) => ({ ...event(), data: { text: '語'.repeat(length) } });

  it('refuses an append over 1 MiB for good', async () => {
    await expect(log.append('a', NO_STREAM, [long(400_000)])).rejects.toMatchObject({ status: 413 });
    expect(await log.readStream('a')).toEqual([]);
  });

  it("refuses an event over KurrentDB's limit for good", async () => {
    server.longestEventBytes = 2048;
    await expect(log.append('a', NO_STREAM, [long(1000)])).rejects.toThrow('more than the 2 KiB');
    server.longestEventBytes = Infinity;
    expect(await log.readStream('a')).toEqual([]);
  });

  it("loads another log's stream of several MiB", async () => {
    const events = Array.from({ length: 12 }, (_, revision) => ({ ...long(100_000), stream: 'a', revision }));
    await log.load([...events, { ...event(), stream: 'b', revision: 0 }]);
    expect((await log.readStream('a')).map(({ id }) => id)).toEqual(events.map(({ id }) => id));
    expect(await log.readStream('b')).toHaveLength(1);
  });

  it("finds its head behind the server's own events and another installation's", async () => {
    const position = await log.append('a', NO_STREAM, [event()]);
    server.addSystemEvents(200);
    await (await connect(server.url)).append('a', NO_STREAM, [event()]);
    expect(await log.head()).toBe(position);
  });
});
