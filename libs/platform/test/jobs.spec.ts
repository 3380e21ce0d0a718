import { instantAt } from '#kernel';
import { MAX_TRIES, startJobs } from '#platform/jobs';
import { rebuild, startProjector } from '#platform/projector';
import { Teardown } from '#platform/time';
import { eventually } from '#testing/client';
import { sharedService } from '#testing/services';
import { newConfig, notify, openTallies } from './tally.js';

const teardown = new Teardown();
afterEach(() => teardown.run());

describe.each([
  ['Postgres', {}],
  ['Redis', { REDIS_URL: sharedService('TEST_REDIS_URL') }],
])('jobs on %s', (_, settings) => {
  async function working(config, before = () => undefined) {
    const app = await openTallies(teardown, config, { reactions: [notify] });
    const done = [];
    const run = async ({ n }, context) => (before(context), done.push(n));
    teardown.closing(startProjector(app));
    teardown.closing(await startJobs(app, [notify], new Map([['notify', { run }]])));
    const outbox = async () => (await app.database.pool.query('select * from outbox order by id')).rows;
    return { ...app, done, outbox, id: (await app.open()).id };
  }

  it('run once for each new event, and not for history, quiet events or a rebuild', async () => {
    const config = await newConfig(settings);
    const earlier = await openTallies(teardown, config);
    await earlier.add((await earlier.open()).id, 1);

    const app = await working(config);
    await app.add(app.id, 2, { quiet: true });
    await app.add(app.id, 3);
    await eventually(() => expect(app.done).toEqual([3]));
    await rebuild(app, app.catalogue.projections);
    await app.add(app.id, 4);
    await eventually(() => expect(app.done).toEqual([3, 4]));
    expect(await app.outbox()).toHaveLength(2);
  });

  it('wait until they are due', async () => {
    const app = await working(await newConfig(settings));
    await app.add(app.id, 101);
    await app.add(app.id, 1);
    await eventually(() => expect(app.done).toEqual([1]));
    app.clock.set('2100-01-01T00:00:00.000Z');
    await eventually(() => expect(app.done).toEqual([1, 101]));
  });

  it('are offered again when the queue has lost them', async () => {
    const app = await working(await newConfig(settings));
    await app.add(app.id, 101);
    await eventually(async () => expect(await app.outbox()).toHaveLength(1));
    await app.database.pool.query(`update outbox set due_at = now(), enqueued_at = now() - interval '9 seconds'`);
    await eventually(() => expect(app.done).toEqual([101]));
  });

  it('are tried again, and in the end given up with the reason', async () => {
    const tries = [];
    const app = await working(await newConfig(settings), ({ isLastTry }) => {
      tries.push(isLastTry);
      throw new Error('Mail is down');
    });
    await app.add(app.id, 1);
    await eventually(async () => {
      const [jobRequest] = await app.outbox();
      if (Date.parse(jobRequest.due_at) > Date.parse(app.clock.now()))
        app.clock.set(instantAt(Date.parse(jobRequest.due_at)));
      await app.signals.send('jobs');
      expect(jobRequest).toMatchObject({ finished_at: expect.any(String), failure: 'Mail is down' });
    });
    expect(tries).toEqual([...Array(MAX_TRIES - 1).fill(false), true]);
  });
});

it('does not start with a job that has no handler', async () => {
  const app = await openTallies(teardown, await newConfig());
  await expect(startJobs(app, [notify], new Map())).rejects.toThrow('has no @JobHandler');
});
