import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { freePort } from '#apps/cli/local';
import { getIpu, requestIpu } from '#ipu/contract';
import { settingsSchema } from '#platform/config';
import { Teardown } from '#platform/time';
import { wardLists } from '#stewardship/contract';
import { Client, eventually } from '#testing/client';
import { eventStoreUnderTest } from '#testing/eventstore';
import { wardlight } from '#testing/program';
import { IPU_REQUEST, WARD_LIST, uploadWardList } from '#testing/samples';
import { newDatabase, sharedService, temporaryFolder, uniqueName } from '#testing/services';

const teardown = new Teardown();
afterEach(() => teardown.run());

const BASE = { PORT: '0', WARDLIGHT_DEMO_DAYS: '0' };
const embedded = () => ({ ...BASE, WARDLIGHT_DATA: teardown.closing(temporaryFolder()).path });
const external = async () => ({ ...BASE, DATABASE_URL: await newDatabase(), WARDLIGHT_SECRET: 'abcdefghij'.repeat(4) });

function run(args, settings) {
  const program = wardlight(args.split(' '), settings);
  teardown.add(() => program.stop());
  return program;
}

async function expectOneLine(args, settings, line) {
  const { code, output } = await run(args, settings).ended;
  expect([code, output.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
}

it('names a busy port', async () => {
  const squatter = teardown.closing(createServer().listen(0, '127.0.0.1'));
  await once(squatter, 'listening');
  await expectOneLine('start', { ...embedded(), PORT: String(squatter.address().port) }, /Port \d+ is in use/);
});

it('names a bad setting', () => expectOneLine('start', { PORT: 'eighty' }, /PORT must be a whole number/));

it.each([
  ['Postgres', 'DATABASE_URL', 'postgres://me:hunter2@ADDRESS/db'],
  ['EventStoreDB', 'EVENTSTORE_URL', 'esdb://me:hunter2@ADDRESS?tls=false'],
  ['Redis', 'REDIS_URL', 'redis://me:hunter2@ADDRESS'],
])('names an unreachable %s, without its password', async (service, setting, url) => {
  const settings = { ...(await external()), [setting]: url.replace('ADDRESS', `127.0.0.1:${await freePort()}`) };
  await expectOneLine('start', settings, new RegExp(`^(?!.*hunter2)wardlight: Cannot use ${service}.*${setting}`));
});

it('refuses a second start, rebuilds beside a running one, stops cleanly, and keeps demo data apart', async () => {
  const settings = embedded();
  const first = run('start --demo', settings);
  await first.ready();
  await expectOneLine('start --demo', settings, /already running on/);
  expect(await run('rebuild --demo', settings).ended).toEqual({ code: 0, output: expect.stringContaining('Rebuilt') });
  expect(await first.stop()).toEqual({
    code: 0,
    output: expect.stringMatching(/^Wardlight's demo is ready at \S+\n$/),
  });
  await expectOneLine('start', settings, /belongs to the demo/);
});

it('loses nothing acknowledged when an api and a worker on EventStoreDB and Redis are killed', async () => {
  const settings = {
    ...(await external()),
    EVENTSTORE_URL: teardown.closing(await eventStoreUnderTest()).url,
    EVENTSTORE_PREFIX: uniqueName(),
    REDIS_URL: sharedService('TEST_REDIS_URL'),
  };
  async function startBoth() {
    const both = ['api', 'worker'].map((role) => run(`start --demo --role ${role}`, settings));
    const [url] = await Promise.all(both.map((each) => each.ready()));
    return { url, kill: () => Promise.all(both.map((each) => each.stop('SIGKILL'))) };
  }

  const before = await startBoth();
  const user = await new Client(before.url).signIn('sandbox');
  const { id } = await user.call(requestIpu, IPU_REQUEST);
  await uploadWardList(user, WARD_LIST.csv, { wait: false });
  await before.kill();

  const again = new Client((await startBoth()).url, user.headers);
  await eventually(async () => {
    expect(await again.call(getIpu, { id })).toMatchObject({ drug: IPU_REQUEST.drug });
    expect((await again.call(wardLists.antimicrobial.main.call)).rows).toHaveLength(WARD_LIST.main.length);
  });
});

it('has every setting in the manual', () => {
  const manual = readFileSync('docs/settings.md', 'utf8');
  expect(Object.keys(settingsSchema.shape).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
