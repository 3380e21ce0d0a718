import { readFileSync } from 'node:fs';
import pg from 'pg';
import { requestIpu } from '#ipu/contract';
import { groupBy } from '#kernel';
import { addAnalyst, removeAnalyst } from '#reports/server';
import { startApp } from '#testing/app';
import { IPU_REQUEST } from '#testing/samples';
import { uniqueName } from '#testing/services';
import { newHospital } from './scene.js';

const MANUAL = readFileSync('docs/analytics.md', 'utf8');
const DOSES = 'patient_number,drug,dose,unit,route,given';
const name = uniqueName();
let app, ours, analyst, report;
const ask = async (text) => (await analyst.query(text)).rows;

beforeAll(async () => {
  app = await startApp();
  app.platform.clock.set('2027-04-10T04:00:00.000Z');
  ours = await newHospital(app);
  await ours.upload(
    'ward-list',
    'patient_number,ward,family_name,team,admitted',
    'Q77123,ICU,Zzsecret,Dr Zzsecret,01/02/2027',
  );
  await ours.upload(
    'administrations',
    DOSES,
    'Q77123,Ceftriaxone,1,g,IV,01/02/2027 08:00',
    'Q77123,Ceftriaxone,1,g,IM,01/02/2027 20:00',
    'Q77123,Metronidazole,500,mg,IV,01/02/2027 08:00',
    'Q77123,Morphine,5,mg,IV,01/02/2027 08:00',
    'Q77123,Ceftriaxone,1,g,IV,01/04/2027 08:00',
    'Q77124,Ceftriaxone,1,g,IV,31/03/2027 23:30',
  );
  await ours.upload(
    'orders',
    'patient_number,drug,start,stop,indication',
    'Q77123,Cefazolin IV,01/02/2027,05/02/2027,Zzsecret',
  );
  await ours.upload(
    'cultures',
    'patient_number,collected,specimen,organism,antimicrobial,interpretation,ward',
    'Q77123,02/02/2027,Zzsecret swab,Zzsecret bug,Zzsecret drug,S,Dr Zzsecret rooms',
    'Q77123,03/02/2027,Blood,E. coli,gentamicin,R,ICU',
  );
  for (const drug of ['Linezolid 600 mg', 'Zzsecret elixir'])
    await ours.user.call(requestIpu, { ...IPU_REQUEST, patientNumber: 'Q77123', costDollars: 1200, drug });
  const theirs = await newHospital(app);
  await theirs.upload('administrations', DOSES, 'B1,Meropenem,1,g,IV,01/02/2027 08:00');
  await theirs.report('antimicrobial-use', '2027-01-01', '2027-03-31');
  report = await ours.report('antimicrobial-use', '2027-01-01', '2027-03-31');
  analyst = new pg.Client(await addAnalyst(app.platform.database, ours.serviceId, name));
  await analyst.connect();
});
afterAll(async () => {
  await analyst?.end();
  await app.close();
});

it("gives the report's days of therapy by the manual's SQL", async () => {
  const [, query] = /```sql\n([^`]+)```/.exec(MANUAL);
  expect([report.totals.daysOfTherapy, await ask(query)]).toEqual([3, [{ days_of_therapy: '3' }]]);
});

it('has the views and columns that the manual lists, with no name, number or free text in any', async () => {
  const listed = [...MANUAL.matchAll(/^\| `(\w+)` \|[^|]+\| (.+) \|$/gm)];
  const columns = await ask(
    `select table_name, column_name from information_schema.columns where table_schema = 'analytics' order by ordinal_position`,
  );
  const found = [...groupBy(columns, (each) => each.table_name)].map(([view, own]) => [
    view,
    own.map((each) => `\`${each.column_name}\``).join(', '),
  ]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(listed.map(([, view, own]) => [view, own])));
  for (const [view] of found) {
    const rows = await ask(`select * from ${view}`);
    expect([view, rows.length > 0, JSON.stringify(rows).match(/zzsecret|Q7712|meropenem/i)]).toEqual([
      view,
      true,
      null,
    ]);
  }
  expect(await ask('select ward from isolates order by ward')).toEqual([{ ward: 'ICU' }, { ward: null }]);
  expect(await ask('select drug, cost_dollars from ipus order by drug')).toEqual([
    { drug: 'linezolid', cost_dollars: 1200 },
    { drug: null, cost_dollars: 1200 },
  ]);
});

it("hears none of Wardlight's announcements", async () => {
  const heard = [];
  analyst.on('notification', ({ payload }) => heard.push(payload));
  await ask('listen projected; listen sessions; listen nudges');
  await ours.upload('administrations', DOSES, 'Q77125,Ceftriaxone,1,g,IV,02/04/2027 08:00');
  for (const channel of ['sessions', 'nudges']) await app.platform.signals.send(channel, 'an id');
  await ask('unlisten *');
  expect(heard).toEqual([]);
});

it('reads nothing else, changes nothing, and is refused once revoked', async () => {
  await ask('set default_transaction_read_only = off');
  for (const text of ['table public.patients', 'table public.events', 'table answers.stays', 'delete from courses'])
    await expect(ask(text)).rejects.toMatchObject({ code: '42501' });

  const { database } = app.platform;
  await expect(addAnalyst(database, ours.serviceId, name)).rejects.toThrow('already has a role');
  await expect(addAnalyst(database, ours.serviceId, 'Power BI')).rejects.toThrow('small letters');
  await expect(removeAnalyst(database, await app.newService(), name)).rejects.toThrow('has no analyst');
  await removeAnalyst(database, ours.serviceId, name);
  await expect(ask('table analytics.stays')).rejects.toThrow();
});
