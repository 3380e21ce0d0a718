import { firstSecondFactor } from './environments.js';

it.each([
  ['mobile', { email: true, sms: true }, 'mobile'],
  ['mobile', { email: true, sms: false }, 'email'],
  ['email', { email: true, sms: true }, 'email'],
  ['email', { email: false, sms: true }, 'authenticator'],
])('with %s as the default and %j, starts on %s', (defaultSecondFactor, canSend, method) =>
  expect(firstSecondFactor({ defaultSecondFactor, canSend })).toBe(method),
);
