import { createTransport } from 'nodemailer';
import { z } from 'zod';
import type { Settings } from '#platform/config';
import { forgetMailToken, mailToken } from './mail-token.js';

const TIMEOUT_MS = 15_000;

/** Always plain text, to one address or phone number. */
export type Message =
  | { channel: 'email'; to: string; subject: string; text: string; replyTo?: string }
  | { channel: 'sms'; to: string; text: string };

/** Trying again cannot help. */
export class Undeliverable extends Error {}

/** The carrier said nothing at all, so other messages would fare no better. */
export class NoAnswer extends Error {}

/** Undefined when the channel has not been set up. Errors name no recipient, because they are logged. */
export function carrierOf(message: Message, settings: Settings): (() => Promise<void>) | undefined {
  const { SMTP_URL, SMS_URL, SMS_FROM = '' } = settings;
  if (message.channel === 'email') return SMTP_URL ? () => sendEmail(message, settings) : undefined;
  return SMS_URL ? () => sendText(message, SMS_URL, SMS_FROM) : undefined;
}

async function oauthFrom(address: string) {
  const accessToken = await mailToken(address, TIMEOUT_MS).catch((error: unknown) => {
    throw new NoAnswer(`SMTP_OAUTH_URL gave no token for mail (${error instanceof Error ? error.message : ''}).`);
  });
  return { auth: { type: 'OAuth2' as const, accessToken } };
}

async function mailTransport({ SMTP_URL: url, SMTP_OAUTH_URL }: Settings) {
  const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  return createTransport({ url, ...timeouts, ...(SMTP_OAUTH_URL ? await oauthFrom(SMTP_OAUTH_URL) : {}) });
}

/** Logs in as sending does, and sends nothing. Throws if there is no token to log in with. */
export async function isMailLoginTaken(settings: Settings): Promise<boolean> {
  const transport = await mailTransport(settings);
  const isTaken = await transport.verify().catch(() => false);
  transport.close();
  return isTaken;
}

async function sendEmail({ to, subject, text, replyTo }: Message & { channel: 'email' }, settings: Settings) {
  const { SMTP_OAUTH_URL, MAIL_FROM: from } = settings;
  const transport = await mailTransport(settings);
  const failure = await transport.sendMail({ from, to: { name: '', address: to }, replyTo, subject, text }).then(
    () => undefined,
    (error: unknown) => error as { code?: string; responseCode?: number },
  );
  transport.close();
  if (!failure) return;
  const cause = `The mail server did not take the message (${failure.responseCode ?? failure.code}).`;
  if (SMTP_OAUTH_URL && failure.code === 'EAUTH') {
    forgetMailToken();
    throw new Error(cause);
  }
  if (!failure.responseCode) throw new NoAnswer(cause);
  throw failure.responseCode >= 500 ? new Undeliverable(cause) : new Error(cause);
}

/** Twilio's Messages resource. The account and its token are the address's user and password. */
async function sendText({ to, text }: Message, address: string, from: string) {
  const { origin, pathname, username, password } = new URL(address);
  const response = await fetch(origin + pathname, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(decodeURIComponent(`${username}:${password}`))}` },
    body: new URLSearchParams({ To: to, From: from, Body: text }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new NoAnswer('The text message provider did not answer.');
  });
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok) return;
  const code = z.object({ code: z.number() }).safeParse(answer).data?.code;
  const cause = `The text message provider did not take the message (${code ?? response.status}).`;
  throw response.status === 429 || response.status >= 500 ? new Error(cause) : new Undeliverable(cause);
}
