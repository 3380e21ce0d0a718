import { readFileSync } from 'node:fs';
import { readSettings, settingsSchema } from '#platform/config';
import { openStorage } from '../storage.js';

it.each(['too-short-a-secret', 'ab'.repeat(32)])('refuses the weak secret %s', (WARDLIGHT_SECRET) =>
  expect(() => readSettings({ WARDLIGHT_SECRET })).toThrow('WARDLIGHT_SECRET must be at least 32 random characters'),
);

it('refuses a database without a secret', async () => {
  const settings = readSettings({ DATABASE_URL: 'postgres://database.invalid/wardlight' });
  await expect(openStorage(settings, { demo: false, share: false })).rejects.toThrow('set WARDLIGHT_SECRET too');
});

it('passes every setting of a deployment through Compose', () => {
  const compose = readFileSync('docker-compose.yml', 'utf8');
  // The image fixes these, or they are for the demo, or they need a port and files as well.
  const notPassed = /^(PORT|HOST|EVENTSTORE_PREFIX|WARDLIGHT_(DATA|DEMO_DAYS|DEMO_FULL|TEST_CLOCK)|MLLP_.+)$/;
  const missing = Object.keys(settingsSchema.shape).filter((name) => !compose.includes(`    ${name}: `));
  expect(missing.filter((name) => !notPassed.test(name))).toEqual([]);
});
