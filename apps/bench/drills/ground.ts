import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { open } from '#apps/cli';
import { freePort, startPostgres } from '#apps/cli/local';
import { Config, readSettings } from '#platform/config';
import { Logger } from '#platform/logging';
import type { Teardown } from '#platform/time';
import { EventStoreStandIn } from '#testing/eventstore';
import { MailServer } from '#testing/mail';
import { contentOf, publishNew } from '#testing/pathways';
import { say } from '#pathways/domain/templates';
import { temporaryFolder, temporaryRedis, uniqueName } from '#testing/services';
import { startDeployment, type LogName } from '../deployment/index.js';
import { Relay } from './relay.js';

export type Ground = Awaited<ReturnType<typeof prepareGround>>;

/** A deployment and all that it depends on, each started here so that it may be broken. */
export async function prepareGround(teardown: Teardown, log: LogName) {
  const folder = join(teardown.closing(temporaryFolder()).path, 'postgres');
  const postgres = teardown.closing(await startPostgres(folder, uniqueName()));
  const standIn = log === 'eventstore' ? teardown.closing(await EventStoreStandIn.start()) : undefined;
  const redisPort = await freePort();
  let redis = await temporaryRedis(redisPort);
  teardown.add(() => redis.close());
  const mail = teardown.closing(await MailServer.start());
  const toMail = teardown.closing(await Relay.before(mail.url));
  const toLog = teardown.closing(await Relay.before((standIn ?? postgres).url));

  const storage = { DATABASE_URL: postgres.url, WARDLIGHT_SECRET: randomBytes(32).toString('hex') };
  const deployment = await startDeployment(teardown, {
    log,
    settings: {
      ...storage,
      [standIn ? 'EVENTSTORE_URL' : 'DATABASE_URL']: toLog.url,
      REDIS_URL: redis.url,
      SMTP_URL: toMail.url,
      MAIL_FROM: 'wardlight@demo.example',
    },
  });
  const config = new Config({ ...readSettings({ EVENTSTORE_URL: standIn?.url }), ...storage }, true);
  const { anonymous } = deployment;
  const [user, approver] = [await anonymous.signIn('sandbox'), await anonymous.signIn('sandbox-approver')];

  return {
    log,
    deployment,
    standIn,
    mail,
    toMail,
    toLog,
    user,
    approver,
    toSockets: teardown.closing(await Relay.before(deployment.url)),
    /** The checker's own way to storage, past the relays. */
    platform: teardown.closing(await open(config, new Logger('silent'))),
    pathwayId: await publishNew(contentOf({ start: ['Start', say('InfoBox', 'The end.')] }), user, approver),
    postgresPid: () => parseInt(readFileSync(join(folder, 'postmaster.pid'), 'utf8')),
    redisUrl: redis.url,
    /** It comes back empty. */
    async withoutRedis(meanwhile: () => Promise<unknown>) {
      await redis.close();
      await meanwhile();
      redis = await temporaryRedis(redisPort);
    },
  };
}
