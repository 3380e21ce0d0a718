import { randomUUID } from 'node:crypto';
import { daysBefore } from '#kernel';
import { startApp } from '#testing/app';
import { prune } from './pruning.js';

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

it('deletes jobs that are long finished, and keeps those that wait or lately failed', async () => {
  const ago = (days) => daysBefore(app.context().now, days);
  const jobs = { old: [ago(31), null], recent: [ago(29), null], failed: [ago(300), 'x'], givenUp: [ago(366), 'x'] };
  for (const [name, [finishedAt, failure]] of [...Object.entries(jobs), ['waiting', [null, null]]]) {
    await app.sql(
      `insert into outbox (event_id, reaction, recipient, job, data, health_service_id, correlation_id, due_at, finished_at, failure)
       values ($1, 'test', $2, 'none', '{}', $1, $1, '2100-01-01', $3, $4)`,
      [randomUUID(), name, finishedAt, failure],
    );
  }
  await prune(app.platform);
  const left = await app.sql(`select recipient from outbox where reaction = 'test' order by id`);
  expect(left.map(({ recipient }) => recipient)).toEqual(['recent', 'failed', 'waiting']);
});

it('keeps each year of the access record apart, and refuses no line and every change', async () => {
  const year = parseInt(app.context().now);
  const note = async (at) => {
    app.platform.clock.set(at);
    const [userId, sight] = [randomUUID(), { kind: 'view', viewed: 'x', description: 'x', patientIds: [] }];
    await app.platform.accessRecord.note(userId, [userId], sight);
    await prune(app.platform);
    return (await app.sql('select tableoid::regclass::text as part from access_record where user_id = $1', [userId]))[0]
      .part;
  };
  const parts = [];
  for (const later of [0, 1, 2, 9, 8]) parts.push(await note(`${year + later}-06-01T00:00:00.000Z`));
  expect(parts).toEqual(['earliest', year + 1, year + 2, 'other', 'other'].map((each) => `access_record_${each}`));
  for (const table of ['access_record', ...parts])
    await expect(app.sql(`delete from ${table}`)).rejects.toThrow('append-only');
});
