import { Passwords, hashPassword } from '#identity/server';
import { instantAt } from '#kernel';
import { PASSWORD } from './people.js';

let hashed;

export async function givePassword(app, user) {
  await app.api.app.get(Passwords).keep(user.id, await (hashed ??= hashPassword(PASSWORD)));
  return user;
}

export const newPerson = async (app, privileges = ['medicalTeam']) => givePassword(app, await app.newUser(privileges));

export const skipMinutes = ({ platform: { clock } }, minutes) =>
  clock.set(instantAt(Date.parse(clock.now()) + minutes * 60_000));

/** "ok", or the refusal's status and code. */
export const outcomeOf = (calling) =>
  calling.then(
    () => 'ok',
    ({ status, code }) => `${status} ${code}`,
  );

export const together = (count, call) => Promise.all(Array.from({ length: count }, () => outcomeOf(call())));
