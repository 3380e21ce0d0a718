import { z } from 'zod';
import { StartupError } from './startup-error.js';

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });

const urlFor = (schemes: string[]) =>
  z.string().refine((url) => schemes.some((scheme) => url.startsWith(`${scheme}://`)), {
    error: `must start with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
  });

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
};

const oneOf = <const Values extends [string, ...string[]]>(values: Values) =>
  z.enum(values, { error: `must be one of ${values.join(', ')}` });

const SENDER = /^([^@=]+)@([\da-f.:]+)=([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

const mllpSenders = z
  .string()
  .transform((list) => list.split(',').map((sender) => SENDER.exec(sender.trim())))
  .refine(
    (senders) => senders.every(Boolean),
    'must be APPLICATION@ADDRESS=HEALTH_SERVICE_ID, with commas between senders',
  )
  .transform((senders) =>
    senders.map((parts) => ({ application: parts?.[1], address: parts?.[2], healthServiceId: parts?.[3] ?? '' })),
  );

/** Every setting, under the name of its environment variable. docs/settings.md describes each. */
export const settingsSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: webAddress.optional(),
  LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).optional(),
  DATABASE_URL: urlFor(['postgres', 'postgresql'])
    // They would replace the ones that we and the job queue connect with.
    .refine((url) => !/[?&]options=/.test(url), 'must not set "options": use ALTER ROLE for those')
    .optional(),
  EVENTSTORE_URL: urlFor(['esdb', 'esdb+discover']).optional(),
  EVENTSTORE_PREFIX: z
    .string()
    .regex(/^[a-z0-9]{1,40}$/, 'must be 1 to 40 lower-case letters and digits')
    .default('wardlight'),
  REDIS_URL: urlFor(['redis', 'rediss']).optional(),
  SMTP_URL: urlFor(['smtp', 'smtps']).optional(),
  SMTP_OAUTH_URL: webAddress.optional(),
  MAIL_FROM: z.email('must be an e-mail address').optional(),
  SMS_URL: webAddress.optional(),
  SMS_FROM: z.string().max(20, 'must be a phone number or a sender name').optional(),
  WARDLIGHT_DATA: z.string().optional(),
  WARDLIGHT_ENVIRONMENT: oneOf(['BRANCHES', 'LOCALBRANCHES', 'CANADA', 'TEST', 'WACHS', 'SJOG', 'CAHSPCH']).default(
    'LOCALBRANCHES',
  ),
  WARDLIGHT_SECRET: z
    .string()
    .refine((secret) => secret.length >= 32 && new Set(secret).size >= 10, {
      error: 'must be at least 32 random characters, such as the output of "openssl rand -hex 32"',
    })
    .optional(),
  METRICS_TOKEN: z.string().min(16, 'must be at least 16 characters').optional(),
  MLLP_PORT: wholeNumber(0, 65_535).optional(),
  MLLP_SENDERS: mllpSenders.default([]),
  MLLP_TLS_CERT: z.string().optional(),
  MLLP_TLS_KEY: z.string().optional(),
  MLLP_TLS_CA: z.string().optional(),
  WARDLIGHT_PROXIES: wholeNumber(0, 10).default(0),
  WARDLIGHT_MAX_CALLS: wholeNumber(1, 100_000).default(250),
  WARDLIGHT_FAILURES_PER_ADDRESS: wholeNumber(1, 1_000_000).default(500),
  WARDLIGHT_PASSWORD_DAYS: wholeNumber(0, 3650).default(365),
  WARDLIGHT_PERSONAL_LOGIN_ENDS: z.iso.date('must be a date such as 2027-08-31').optional(),
  WARDLIGHT_USERNAME_DOMAIN: z.hostname('must be a domain such as hospital.example').toLowerCase().optional(),
  WARDLIGHT_DEMO_DAYS: wholeNumber(0, 3650).default(365),
  WARDLIGHT_DEMO_FULL: z.stringbool({ error: 'must be true or false' }).default(true),
  WARDLIGHT_TEST_CLOCK: z.stringbool({ error: 'must be true or false' }).default(false),
});

export type Settings = z.infer<typeof settingsSchema>;

/** An empty variable counts as unset, which is how Compose passes one that has no value. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return withSenders(result.data);
  const faults = new Set(result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`));
  throw new StartupError(`${[...faults].join('; ')}.`);
}

function withSenders(settings: Settings): Settings {
  if (settings.SMTP_URL && !settings.MAIL_FROM) throw new StartupError('With SMTP_URL, set MAIL_FROM too.');
  if (settings.SMTP_OAUTH_URL && !settings.SMTP_URL?.includes('@'))
    throw new StartupError('With SMTP_OAUTH_URL, give SMTP_URL the mailbox as its user.');
  if (settings.SMS_URL && !settings.SMS_FROM) throw new StartupError('With SMS_URL, set SMS_FROM too.');
  return settings;
}

/** The settings of a running instance, once the database and the secret are known. */
export class Config {
  constructor(
    readonly settings: Settings & { DATABASE_URL: string; WARDLIGHT_SECRET: string },
    readonly demo: boolean,
    /** Set while a restore runs the jobs that were due. No message leaves meanwhile. */
    readonly isRestoring = false,
  ) {}

  /** Starts every link that leaves in a message. It never comes from a request, whose sender could choose it. */
  get publicUrl(): string {
    const { PUBLIC_URL, HOST, PORT } = this.settings;
    const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST.replace(/.*:.*/, '[$&]');
    return new URL(PUBLIC_URL ?? `http://${host}:${PORT}`).origin;
  }
}
