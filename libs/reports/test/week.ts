import { PRIVILEGES } from '#kernel';
import { findByNumber } from '#patients/contract';
import { getReport } from '#reports/contract';
import { startApp } from '#testing/app';
import { expectRowsToAddUp, signedInAgain, upload } from './scene.js';

// One week in one hospital, from Sunday 2 March 2031. Each test works its figures out from what it records.
export let app, serviceId, lead, second;
export const patients = {};
export const WEEK = { from: '2031-03-02', to: '2031-03-08' };

/** Moves the clock to a time in Perth, and signs both users in again. */
export async function at(dayAndTime) {
  app.platform.clock.set(new Date(`2031-03-${dayAndTime}+08:00`).toISOString());
  const renew = (user) => signedInAgain(app, serviceId, user);
  [lead, second] = [await renew(lead), await renew(second)];
}

export async function report(name, filters = {}) {
  await at('08T23:00');
  const answer = await lead.call(getReport, { name, ...WEEK, ...filters });
  if (name !== 'state-usage') expect(await expectRowsToAddUp(lead, answer)).toBeGreaterThan(0);
  return answer;
}

export async function openWeek() {
  app = await startApp();
  serviceId = await app.newService({ name: 'Week' });
  [lead, second] = [
    await app.newUser(PRIVILEGES, serviceId, 'Lead'),
    await app.newUser(PRIVILEGES, serviceId, 'Second'),
  ];
  await at('02T09:00');
  await upload(
    lead,
    'ward-list',
    'patient_number,ward,team,admitted,drug,dose,unit,route,frequency,start',
    'A,North,Medicine,02/03/2031 08:00,Meropenem,1,g,IV,8-hourly,02/03/2031 08:00',
    'A,North,Medicine,02/03/2031 08:00,Doxycycline,100,mg,PO,BD,02/03/2031 08:00',
    'B,North,Medicine,02/03/2031 08:00,Cefazolin,2,g,IV,8-hourly,02/03/2031 08:00',
    'C,South,Surgery,02/03/2031 08:00,Cefazolin,2,g,IV,8-hourly,02/03/2031 08:00',
    'D,South,Surgery,02/03/2031 08:00,Paracetamol,1,g,PO,QID,02/03/2031 08:00',
  );
  for (const number of 'ABCD') patients[number] = (await lead.call(findByNumber, { number })).patient.id;
}
