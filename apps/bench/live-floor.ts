// The least that a live update can cost: POST, append, NOTIFY, upsert, socket. Bare Node, pg and Socket.IO.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { Server } from 'socket.io';

const pool = new pg.Pool({ connectionString: process.argv[2] });
await pool.query(`
  create table events (position bigint generated always as identity primary key, data json not null);
  create table rows (id int primary key, data json not null);
  create function append(data json) returns void language sql as $$
    select pg_advisory_xact_lock(1);
    insert into events (data) values (data);
    select pg_notify('appended', data::text);
  $$`);

const server = createServer((request, response) => {
  void text(request)
    .then((body) => pool.query({ name: 'append', text: 'select append($1)', values: [body] }))
    .then(() => response.end('{}'));
});
const sockets = new Server(server);

const listener = await pool.connect();
listener.on('notification', ({ payload = '' }) => {
  const upsert = 'insert into rows values (1, $1) on conflict (id) do update set data = $1';
  void listener.query({ name: 'upsert', text: upsert, values: [payload] }).then(() => {
    sockets.emit('patch', JSON.parse(payload));
  });
});
await listener.query('listen appended');

server.listen(0, '127.0.0.1', () => process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
process.on('disconnect', () => process.exit());
