import { once } from 'node:events';
import { connect } from 'node:net';
import { getMe, logIn } from '#identity/contract';
import { ipuQueue, requestIpu } from '#ipu/contract';
import { getReadiness } from '#platform/http';
import { eventually, startApp } from '#testing/app';
import { LiveSocket } from '#testing/client';
import { IPU_REQUEST } from '#testing/samples';

const LIMIT = 3;

let app, user;
beforeAll(async () => {
  app = await startApp({ settings: { WARDLIGHT_MAX_CALLS: String(LIMIT) } });
  user = await app.as('sandbox');
});
afterAll(() => app.close());

/** Sends two more than the limit while Postgres holds them up, and lets them go once two are answered. */
async function overfill(lock, send, meanwhile = () => undefined) {
  const answered = [];
  let sending;
  await app.platform.database.withConnection(async (connection) => {
    await connection.query(`begin; ${lock}`);
    sending = Array.from({ length: LIMIT + 2 }, async () => answered.push(await send()));
    await eventually(() => expect(answered).toHaveLength(2));
    await meanwhile();
  });
  await Promise.all(sending);
  return answered;
}

it('sheds commands past the limit with 503, records none of them, and still answers queries', async () => {
  const answers = await overfill(
    `select pg_advisory_xact_lock(hashtextextended('event log', 0))`,
    () => user.send(requestIpu, IPU_REQUEST),
    () => Promise.all([user.call(getMe), user.call(getReadiness)]),
  );
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 200, 200, 200]);
  expect([answers[0].headers.get('retry-after'), (await answers[0].json()).code]).toEqual(['1', 'OVERLOADED']);
  expect(await app.sql(`select from events where type = 'IpuRequested'`)).toHaveLength(LIMIT);
  expect((await user.send(requestIpu, IPU_REQUEST)).status).toBe(200);
});

it('sheds queries and new sockets past the limit, and still answers health checks', async () => {
  const answers = await overfill(
    'lock table sessions',
    () => user.send(getMe),
    () => user.call(getReadiness),
  );
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 200, 200, 200]);

  const watching = () =>
    LiveSocket.connect(app.url, user.headers).then(
      (socket) => socket.close(),
      ({ code }) => code,
    );
  expect(await overfill('lock table sessions', watching)).toEqual(['OVERLOADED', 'OVERLOADED', ...Array(LIMIT)]);
});

it('gives no place to a caller who never finishes sending', async () => {
  const dawdlers = Array.from({ length: LIMIT + 1 }, () => connect(new URL(app.url).port, '127.0.0.1'));
  for (const socket of dawdlers) {
    socket.write(`POST ${logIn.path} HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n`);
    await once(socket, 'data');
  }
  expect((await user.send(requestIpu, IPU_REQUEST)).status).toBe(200);
  for (const socket of dawdlers) socket.destroy();
});

it('drops a socket that stops reading, and keeps one that takes in as much', async () => {
  const long = 'a'.repeat(2000);
  const large = { ...IPU_REQUEST, reasons: long + long, earlierTherapy: long + long, monitoring: long, endPoint: long };
  for (let count = 0; count < 40; count++) await user.call(requestIpu, large);
  await app.platform.progress.catchUp();
  const [slow, quick] = [
    await LiveSocket.connect(app.url, user.headers),
    await LiveSocket.connect(app.url, user.headers),
  ];
  const drops = () => app.logged.filter((line) => line.includes('could not keep up')).length;

  const { ws } = slow.socket.io.engine.transport;
  ws.pause();
  // Each asks for the same half a megabyte, again and again.
  for (let count = 0; count < 100 && drops() === 0; count++) {
    slow.socket.emit('watch', ipuQueue.name, () => undefined);
    await quick.socket.emitWithAck('watch', ipuQueue.name);
  }
  expect(drops()).toBe(1);
  ws.resume();
  await eventually(() => expect(slow.socket.connected).toBe(false));
  expect((await quick.watch(ipuQueue)).rows.length).toBeGreaterThan(40);
  quick.close();
});
