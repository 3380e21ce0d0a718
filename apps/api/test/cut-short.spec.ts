import { randomUUID } from 'node:crypto';
import { requestIpu } from '#ipu/contract';
import { addExternalCode, requestApproval, setTeamHours, takeEmergencyCode } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { IPU_REQUEST } from '#testing/samples';

let app, user;
beforeAll(async () => {
  app = await startApp();
  user = await app.as('sandbox');
  // An emergency code is only for after hours, and this team is never in.
  await user.call(setTeamHours, { from: '00:00', until: '00:00', atWeekends: true, closedDays: [] });
});
afterAll(() => app.close());

/** The log takes the patient's registration, and fails at the append after it. */
async function cutAfterRegistering(send) {
  const { log, database } = app.platform;
  const alter = (change) => database.pool.query(`alter table events ${change}`);
  const head = await log.head();
  await alter(`add constraint cut check (type = 'PatientRegistered') not valid`);
  await expect(send().finally(() => alter('drop constraint cut'))).rejects.toMatchObject({ status: 500 });
  expect(await log.head()).not.toBe(head);
}

const CODE = { drug: 'Meropenem', indication: 'Sepsis', days: 3 };

it.each([
  ['an IPU', 'CUT1', requestIpu, IPU_REQUEST],
  ['a request for approval', 'CUT2', requestApproval, CODE],
  ['an emergency code', 'CUT3', takeEmergencyCode, CODE],
  ['an outside approval', 'CUT4', addExternalCode, { ...CODE, approver: 'On call' }],
])('does not take %s for saved when only its new patient was', async (_, patientNumber, call, input) => {
  const headers = { 'idempotency-key': randomUUID() };
  const send = (indication) => user.call(call, { ...input, patientNumber, indication }, { headers });
  await cutAfterRegistering(() => send('Sepsis'));

  const head = await app.platform.log.head();
  const saved = await send('Meningitis');
  expect(BigInt(saved.position)).toBeGreaterThan(head);
  expect(await send('Meningitis')).toEqual(saved);
  await expect(send('Endocarditis')).rejects.toMatchObject({ code: 'IDEMPOTENCY_KEY_REUSED' });
});
