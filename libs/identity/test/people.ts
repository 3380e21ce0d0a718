import { TOTP } from 'otpauth';
import { getMailbox } from '#demo/contract';
import { logIn, staffHeaders, verifySecondFactor } from '#identity/contract';
import { eventually } from '#testing/client';

export const PASSWORD = 'a long enough password';
export const CODE = /\b\d{6}\b(?=\. It lasts)/;
export const LINK = /\/(?:verify|passwordresetfromemail)\/(\S+)\/(\S+)/;

const opened = new Set();

/** The match in the oldest message to this address or number that holds one and has not been opened yet. */
export const receive = (client, to, pattern) =>
  eventually(async () => {
    const { messages } = await client.call(getMailbox);
    const message = messages.findLast(
      ({ id, ...each }) => each.to === to && pattern.test(each.text) && !opened.has(id),
    );
    if (!message) throw new Error(`Nothing like ${pattern} has come to ${to}`);
    opened.add(message.id);
    return pattern.exec(message.text);
  });

export async function receiveLink(client, to) {
  const [, userID, uniqueString] = await receive(client, to, LINK);
  return { userID, uniqueString };
}

export const appCode = (secret, now = new Date().toISOString()) =>
  new TOTP({ secret }).generate({ timestamp: Date.parse(now) });

/** Gives the password, and returns a client that holds the login's token, with the code that was e-mailed. */
export async function halfway(client, email, more = {}) {
  const answer = await client.call(logIn, { email, password: PASSWORD, authenticationType: 'email', ...more });
  const [code] = await receive(client, email, CODE);
  return { answer, code, pending: client.with(staffHeaders(answer)) };
}

export async function logInByEmail(client, email, more) {
  const { pending, code } = await halfway(client, email, more);
  const grant = await pending.call(verifySecondFactor, { code });
  return Object.assign(client.with(staffHeaders(grant)), { grant });
}
