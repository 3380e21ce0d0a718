import { once } from 'node:events';
import { Readable } from 'node:stream';
import express from 'express';
import writeXlsxFile from 'write-excel-file/node';
import { SANDBOX } from '#demo/domain';
import { uploadFile } from '#intake/contract';
import { attachToIpu, getIpu, requestIpu } from '#ipu/contract';
import { ERASED, PRIVILEGES, daysBefore } from '#kernel';
import { findByNumber, findPatients, getChart, mergePatients } from '#patients/contract';
import { Messenger } from '#platform/messaging';
import { getReport } from '#reports/contract';
import { eventually, startApp } from '#testing/app';
import { IPU_REQUEST } from '#testing/samples';
import * as calls from '#upkeep/contract';

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

/** Every row of every table as text, with what the installation's own keys can still open of it. */
async function dump() {
  const tables = await app.sql(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname not in ('pg_catalog', 'information_schema')`,
  );
  const parts = [];
  for (const { name } of tables)
    parts.push(await app.platform.vault.open(await app.sql(`select to_jsonb(t) as row from ${name} t`)));
  for (const { id, health_service_id: serviceId } of await app.sql('select * from files')) {
    for await (const chunk of app.platform.files.read(serviceId, id)) parts.push(chunk.toString('latin1'));
  }
  return JSON.stringify([parts, await app.api.app.get(Messenger).mailbox()]);
}

it('leaves nothing of a patient or their merged record, and keeps totals, neighbours and the chain', async () => {
  const [boss, admin] = [await app.newUser(PRIVILEGES), await app.newUser(['admin'])];
  const upload = (kind, lines, options = {}) =>
    boss.call(uploadFile, { kind, wait: true, ...options }, { file: lines.join('\n') });
  const stays = [
    'patient_number,family_name,given_name,date_of_birth,admitted,discharged,diagnosis',
    'ZQ7001,Zyxwvut,Quillon,17/08/1951,1/3/2020,5/3/2020,Rare zebra fever',
    'ZQ7002,Zyxwvutt,Quillon,17/08/1951,1/4/2020,3/4/2020,',
    'ZQ7003,Neighbour,Bravo,18/08/1952,1/3/2020,2/3/2020,Common cold',
  ];
  await upload('stays', stays);
  await upload('stays', stays, { dryRun: true });
  const holdWorkbook = async (lines) => {
    const file = await writeXlsxFile(lines.map((line) => line.split(',').map((value) => ({ value })))).toBuffer();
    await app.platform.files.put(SANDBOX.id, Readable.from([file]), daysBefore(app.context().now, -30));
  };
  await holdWorkbook(stays);
  await holdWorkbook([stays[0], stays[3]]);
  const workbooksHeld = async () => (await dump()).split('"PK\\u0003\\u0004').length - 1;
  expect(await workbooksHeld()).toBe(2);
  const idOf = async (number) => (await boss.call(findByNumber, { number })).patient.id;
  const [id, twin] = [await idOf('ZQ7001'), await idOf('ZQ7002')];
  const ipu = await boss.call(requestIpu, { ...IPU_REQUEST, patientNumber: 'ZQ7002', reasons: 'Keeps an aardvark' });
  await boss.call(attachToIpu, { id: ipu.id, kind: 'evidence' }, { file: '%PDF- a scanned wombat' });
  await boss.call(mergePatients, { id: twin, intoId: id });
  await app.api.app
    .get(Messenger)
    .send({ channel: 'email', to: 'clinic@example.org', subject: 'Referral', text: 'See ZQ7001' }, app.context());

  const secrets = ['ZQ7001', 'ZQ7002', 'Zyxwvut', 'Quillon', '1951-08-17', 'zebra', 'aardvark', 'wombat'];
  const found = async () =>
    dump().then((text) => secrets.filter((secret) => text.toLowerCase().includes(secret.toLowerCase())));
  const totals = async () =>
    (await boss.call(getReport, { name: 'stays', from: '2020-01-01', to: '2020-12-31' })).totals;
  const before = await totals();
  expect([await found(), before.bedDays]).toEqual([secrets, 7]);
  const ageGroups = () => app.sql('select distinct age_group from answers.ward_days where patient_id = $1', [id]);
  expect(await ageGroups()).toEqual([{ age_group: 'Adult' }]);

  const ask = () => boss.call(calls.requestErasure, { patientNumber: 'ZQ7002', reason: 'Court order 12' });
  await admin.call(calls.setRetention, { years: 7, untilAge: 0 });
  await expect(ask()).rejects.toMatchObject({ code: 'WITHIN_RETENTION' });
  await admin.call(calls.setRetention, { years: 0, untilAge: 25 });
  await expect(boss.call(calls.requestErasure, { patientNumber: 'ZQ7002', reason: 'For ZQ7002' })).rejects.toThrow(
    'leave out',
  );
  await ask();
  await admin.call(calls.placeHold, { patientNumber: 'ZQ7001', reason: 'Inquest' });
  await admin.call(calls.placeHold, { patientNumber: 'ZQ7001', reason: 'Lawsuit' });
  expect((await admin.call(calls.listDisposals, {})).disposals).toMatchObject([
    { hold: { reason: 'Lawsuit (also held for: Inquest)' }, birthDate: expect.any(String), mergedNumbers: ['ZQ7002'] },
  ]);
  await expect(admin.call(calls.confirmErasure, { id })).rejects.toMatchObject({ code: 'NOT_REQUESTED' });
  await expect(ask()).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
  await admin.call(calls.liftHold, { id, reason: 'Closed' });
  await ask();
  await expect(boss.call(calls.confirmErasure, { id })).rejects.toMatchObject({ code: 'OWN_REQUEST' });
  await admin.call(calls.confirmErasure, { id });
  await eventually(async () =>
    expect((await admin.call(calls.listDisposals, {})).disposals).toMatchObject([
      { patient: ERASED, erasedAt: expect.any(String) },
    ]),
  );

  expect([await found(), await workbooksHeld()]).toEqual([[], 1]);
  expect(await totals()).toEqual(before);
  expect((await boss.call(findPatients, { text: 'zq700' })).patients.map(({ familyName }) => familyName)).toEqual([
    'Neighbour',
  ]);
  expect(await boss.call(getIpu, { id: ipu.id })).toMatchObject({
    drug: IPU_REQUEST.drug,
    reasons: ERASED,
    patient: { birthDate: null },
  });
  expect((await boss.send(getChart, { id })).status).toBe(200);
  // The merge's check for urgent flags waits a moment before it runs.
  await eventually(async () =>
    expect(
      await app.sql(
        `select job from outbox where finished_at is null and health_service_id = $1 and job <> 'deliver-message'`,
        [SANDBOX.id],
      ),
    ).toEqual([{ job: 'erase-patient' }]),
  );
  await eventually(async () => expect(await ageGroups()).toEqual([{ age_group: null }]));
  expect(await app.platform.maintenance.verify()).toMatchObject({ isSound: true });

  // The number is free again, for someone who has nothing to do with the old record.
  await upload('stays', [stays[0], 'ZQ7001,Newcomer,Delta,1/1/2000,1/5/2020,2/5/2020,']);
  expect(await idOf('ZQ7001')).not.toBe(id);
});

it('deletes an unapplied workbook that has dropped the zeros of the number', async () => {
  const serviceId = await app.newService({ patientNumberFormat: 'sevenNumbers' });
  const [boss, admin] = [await app.newUser(PRIVILEGES, serviceId), await app.newUser(['admin'], serviceId)];
  const file = 'patient_number,admitted,discharged\n0081234,1/3/2020,5/3/2020';
  await boss.call(uploadFile, { kind: 'stays', wait: true }, { file });
  async function holdWorkbook(number) {
    const workbook = await writeXlsxFile([[{ value: 'patient_number' }], [{ value: number }]]).toBuffer();
    return app.platform.files.put(serviceId, Readable.from([workbook]), daysBefore(app.context().now, -30));
  }
  await holdWorkbook(81234);
  const neighbours = await holdWorkbook(181234);

  await admin.call(calls.setRetention, { years: 0, untilAge: 0 });
  const { id } = await boss.call(calls.requestErasure, { patientNumber: '0081234', reason: 'Court order' });
  await admin.call(calls.confirmErasure, { id });
  await eventually(async () =>
    expect(await app.sql('select id from files where health_service_id = $1', [serviceId])).toEqual([
      { id: neighbours },
    ]),
  );
});

it('verifies and rebuilds for a super admin, shows and retries a failed job, and serves metrics', async () => {
  const boss = await app.newUser(PRIVILEGES);
  const lastVerdict = async () => (await boss.call(calls.getUpkeep, {})).tasks[0].verdict;
  await app.sql(`update ipus set approved = true`);
  await boss.call(calls.requestUpkeep, { kind: 'verify' });
  await eventually(async () =>
    expect(await lastVerdict()).toEqual({
      isSound: false,
      findings: [expect.stringContaining('intact'), expect.stringContaining('ipus differs')],
    }),
  );
  await boss.call(calls.requestUpkeep, { kind: 'rebuild', projections: ['ipus'] });
  await eventually(async () => expect(await lastVerdict()).toMatchObject({ isSound: true }));
  expect(await app.sql('select from ipus where approved')).toEqual([]);

  const [{ id }] = await app.sql(
    `update outbox set failure = 'It broke' where id = (select min(id) from outbox where job = 'run-upkeep-task') returning id`,
  );
  expect((await boss.call(calls.getUpkeep, {})).failedJobs).toMatchObject([
    { id, failure: 'It broke', isGivenUp: true },
  ]);
  const metrics = await (await fetch(`${app.url}/metrics`)).text();
  for (const line of [
    'wardlight_jobs{state="givenUp"} 1',
    'wardlight_sockets 0',
    'wardlight_follower_lag_seconds{follower="ipus"}',
    'kind="command",route="/api/upkeep/tasks",status="200"',
    'job="erase-patient",outcome="done"',
  ]) {
    expect(metrics).toContain(line);
  }
  expect((await fetch(`${app.url}/metrics`, { headers: { 'x-forwarded-for': '192.0.2.1' } })).status).toBe(403);
  const { settings } = app.platform.config;
  const deployed = express().get(
    '/',
    app.platform.metrics.handler({ ...settings, PUBLIC_URL: 'https://ward.example' }),
  );
  const server = deployed.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { status } = await fetch(`http://127.0.0.1:${server.address().port}`);
  server.close().closeAllConnections();
  expect(status).toBe(403);
  await boss.call(calls.retryJob, { id });
  await eventually(async () => expect((await boss.call(calls.getUpkeep, {})).failedJobs).toEqual([]));
});
