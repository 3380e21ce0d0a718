import { Teardown } from '#platform/time';
import { newConfig, openTallies } from './tally.js';

const teardown = new Teardown();
afterAll(() => teardown.run());

it('reads every time as an instant of three decimals', async () => {
  const { database } = await openTallies(teardown, await newConfig());
  const written = ['2027-02-03 14:05:06+08', '2027-02-03 06:05:06.5Z', '2027-02-03 06:05:06.999999Z'];
  const { rows } = await database.pool.query('select unnest($1::timestamptz[]) as at', [written]);
  expect(rows.map(({ at }) => at)).toEqual([
    '2027-02-03T06:05:06.000Z',
    '2027-02-03T06:05:06.500Z',
    '2027-02-03T06:05:06.999Z',
  ]);
});
