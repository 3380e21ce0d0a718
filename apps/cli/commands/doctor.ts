import { statfs } from 'node:fs/promises';
import { Redis } from 'ioredis';
import { formatNumber, plural } from '#kernel';
import { StartupError } from '#platform/config';
import { isMailLoginTaken } from '#platform/messaging';
import type { Platform } from '#platform/runtime';
import { withDeadline } from '#platform/time';
import { withPlatform } from '../upkeep.js';

const ANSWER_WITHIN_MS = 5000;
const WORST_LAG_SECONDS = 60;

type Finding = readonly [verdict: 'ok' | 'warn' | 'FAIL', text: string];
type Check = (platform: Platform, dataFolder: string | undefined) => Finding | Promise<Finding>;

const numberFrom = async ({ database }: Platform, query: string) =>
  (await database.pool.query<{ n: number }>(query)).rows[0]?.n ?? 0;

const CHECKS: Record<string, Check> = {
  async Postgres({ database }) {
    const { rows } = await database.pool.query<{ version: string; fsync: string }>(
      `select current_setting('server_version') as version, current_setting('fsync') as fsync`,
    );
    return rows[0]?.fsync === 'on'
      ? ['ok', `Version ${rows[0].version}, fully migrated`]
      : ['warn', 'fsync is off, so a power cut can lose what was saved'];
  },
  async 'Event log'({ log, installation }) {
    await log.head();
    return ['ok', `Kept in ${await installation.get('event log')}`];
  },
  async 'Job queue'({ config: { settings } }) {
    if (!settings.REDIS_URL) return ['ok', 'In Postgres'];
    const redis = new Redis(settings.REDIS_URL, { lazyConnect: true, retryStrategy: () => null }).on(
      'error',
      () => undefined,
    );
    const answers = await redis.connect().then(
      () => true,
      () => false,
    );
    redis.disconnect();
    return answers ? ['ok', 'Redis answers'] : ['FAIL', 'Redis does not answer. Start it, or correct REDIS_URL.'];
  },
  async Mail({ config: { settings, demo } }) {
    if (!settings.SMTP_URL)
      return demo ? ['ok', "The demo's mailbox"] : ['warn', 'SMTP_URL is not set, so no e-mail is sent'];
    return (await isMailLoginTaken(settings))
      ? ['ok', 'The mail server takes our login']
      : ['FAIL', 'The mail server does not take our login. Check SMTP_URL.'];
  },
  Texts: ({ config: { settings, demo } }) =>
    (settings.SMS_URL ?? demo) ? ['ok', 'Set up, and not tried'] : ['warn', 'SMS_URL is not set, so no texts are sent'],
  Address: ({ config: { publicUrl, demo } }) =>
    demo || publicUrl.startsWith('https:')
      ? ['ok', publicUrl]
      : ['warn', `${publicUrl} has no TLS. Set PUBLIC_URL to the address of your proxy.`],
  async Worker(platform) {
    const held = await numberFrom(
      platform,
      `select count(*) as n from pg_locks where locktype = 'advisory' and granted
       and database = (select oid from pg_database where datname = current_database())
       and (classid::bigint << 32 | objid::bigint) = hashtextextended('projector', 0)`,
    );
    return held > 0 ? ['ok', 'One is projecting'] : ['warn', 'None is running'];
  },
  async Lag({ maintenance }) {
    const followers = await maintenance.followers();
    const stopped = followers
      .filter(({ failure }) => failure)
      .map(({ name, failure }) => `${name} has stopped: ${failure}`);
    if (stopped.length > 0) return ['FAIL', stopped.join('; ')];
    const worst = followers.reduce((most, each) => (each.lagSeconds > most.lagSeconds ? each : most));
    if (worst.lagSeconds > WORST_LAG_SECONDS)
      return ['FAIL', `${worst.name} is ${formatNumber(worst.lagSeconds)} s behind the log`];
    const upgrading = followers.filter(({ isUpgrading }) => isUpgrading).map(({ name }) => name);
    return upgrading.length > 0
      ? ['warn', `Being rebuilt for this release: ${upgrading.join(', ')}`]
      : ['ok', `${plural(followers.length, 'follower')}, at most ${formatNumber(worst.lagSeconds, 1)} s behind`];
  },
  async Jobs(platform) {
    const failed = await numberFrom(platform, `select count(*) as n from outbox where failure is not null`);
    return failed > 0 ? ['warn', `${plural(failed, 'job')} failed. See Super admin tools.`] : ['ok', 'None has failed'];
  },
  async Disk(_, dataFolder) {
    if (!dataFolder) return ['ok', "The database's own disk is not checked"];
    const { bavail, bsize } = await statfs(dataFolder);
    const freeGb = (bavail * bsize) / 1e9;
    return [freeGb < 1 ? 'FAIL' : 'ok', `${formatNumber(freeGb, 1)} GB free in ${dataFolder}`];
  },
};

/** Returns the exit code: 1 if any check fails. */
export async function doctor({ demo }: { demo: boolean }): Promise<number> {
  const verdicts: Finding[0][] = [];
  const say = (name: string, [verdict, text]: Finding) => {
    verdicts.push(verdict);
    console.log(`${verdict.padEnd(5)}${name.padEnd(10)} ${text}`);
  };
  try {
    await withPlatform({ demo }, async (platform, _, { dataFolder }) => {
      say('Settings', ['ok', 'They are valid, and the secret opens the keys']);
      for (const [name, check] of Object.entries(CHECKS)) {
        const finding = withDeadline(Promise.resolve(check(platform, dataFolder)), ANSWER_WITHIN_MS);
        say(name, await finding.catch((error: unknown): Finding => ['FAIL', (error as Error).message]));
      }
    });
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    say('Start', ['FAIL', error.message]);
  }
  return verdicts.includes('FAIL') ? 1 : 0;
}
