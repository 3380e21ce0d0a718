import { randomUUID } from 'node:crypto';
import { grantPrivileges } from '#identity/contract';
import { PRIVILEGES } from '#kernel';
import { doseLineOf, recordConsultation } from '#pathways/contract';
import { ask, treat } from '#pathways/domain/templates';
import { findByNumber } from '#patients/contract';
import { REPORTS, REPORT_NAMES, chooseTreatments, getReport } from '#reports/contract';
import { recordIntervention, reviewPatient } from '#stewardship/contract';
import { startApp } from '#testing/app';
import { answering, contentOf, publishNew } from '#testing/pathways';
import { newHospital, signedInAgain, upload, valuesIn } from './scene.js';

let app, serviceId, lead, former;
const at = (day) => app.platform.clock.set(new Date(`2031-${day}T12:00+08:00`).toISOString());
const line = (drug) => treat('A test', [doseLineOf(drug, { dose: 1, route: 'IV', frequency: '24-hourly' })]);
const SCRIPT = {
  start: ['Start', ...ask('Severe?', { Yes: 'severe', No: 'mild' })],
  severe: ['Severe', line('metronidazole')],
  mild: ['Mild', line('doxycycline')],
};
const PATHWAY = contentOf(SCRIPT);

// In May, North has 6 of everything, South 5 and Isolation 1, whose patient alone is an opioid patient and gets
// metronidazole. In June, which is running, North has 6 more.
beforeAll(async () => {
  app = await startApp();
  const hospital = await newHospital(app);
  serviceId = hospital.serviceId;
  former = await app.newUser(PRIVILEGES, serviceId);
  const pathwayId = await publishNew(PATHWAY, hospital.user, former);
  const others = [];
  for (const title of ['Cough', 'Rash', 'Wound']) {
    const content = contentOf(SCRIPT, { title });
    others.push({ content, id: await publishNew(content, hospital.user, former) });
  }
  const signInOn = async (day) => {
    at(day);
    lead = await signedInAgain(app, serviceId, hospital.user);
    former = await signedInAgain(app, serviceId, former);
  };
  async function attend(user, ward, times, isRare = false) {
    const patientId = (await user.call(findByNumber, { number: ward })).patient.id;
    const drugClass = isRare ? 'opioid' : 'antimicrobial';
    const optionIds = answering(PATHWAY, isRare ? 'Yes' : 'No');
    for (let left = times; left > 0; left--) {
      await user.call(recordIntervention, { patientId, drugClass, reason: isRare ? 'doseIncorrect' : 'cease' });
      await user.call(reviewPatient, { patientId, drugClass });
      await user.call(recordConsultation, { key: randomUUID(), pathwayId, number: 1, optionIds, patientId });
    }
  }

  // In March, each of these has so many severe and mild consultations, and so many that stop at the first page.
  await signInOn('03-02');
  const march = [
    [3, 9, 0],
    [3, 5, 0],
    [1, 0, 5],
  ];
  for (const [index, { content, id }] of others.entries()) {
    const routes = [['Yes'], ['No'], []].flatMap((route, turn) => Array(march[index][turn]).fill(route));
    for (const route of routes) {
      const optionIds = answering(content, ...route);
      await lead.call(recordConsultation, { key: randomUUID(), pathwayId: id, number: 1, optionIds });
    }
  }
  await signInOn('05-02');
  const wards = ['North', 'South', 'Isolation'].map((ward) => `${ward},${ward},${ward} team,01/05/2031 08:00`);
  await upload(lead, 'ward-list', 'patient_number,ward,team,admitted', ...wards);
  await attend(lead, 'North', 6);
  await attend(lead, 'South', 5);
  await signInOn('05-20');
  await attend(former, 'Isolation', 1, true);
  await signInOn('06-03');
  await attend(lead, 'North', 6);
  await lead.call(chooseTreatments, { treatments: ['metronidazole IV', 'doxycycline IV'] });
  await app.platform.progress.catchUp();
});
afterAll(() => app.close());

const reportTo = (user, name, from, to, filters) =>
  user.call(getReport, { name, from: `2031-${from}`, to: `2031-${to}`, ...filters });
/** Without its conditions, which repeat the treatments that the team chose to watch. */
const shown = (report) => JSON.stringify(report, (key, value) => (key === 'where' ? undefined : value));
const RARE = /isolation|opioid"[^}]*"value":1\b|dose incorrect|metronidazole/i;

it('names nothing rare in any report that anyone may open, whatever the period or filter', async () => {
  const nurse = await app.newUser(['nursingTeam'], serviceId);
  const open = REPORT_NAMES.filter((name) => REPORTS[name].access === 'signedIn');
  const telling = [];
  for (const name of open) {
    if (RARE.test(shown(await reportTo(lead, name, '05-20', '05-20')))) telling.push(name);
    const whole = await reportTo(nurse, name, '05-01', '05-31');
    expect([name, RARE.exec(shown(whole))?.[0]]).toEqual([name, undefined]);
    if (!telling.includes(name)) continue;
    for (const filters of [
      {},
      { ward: 'Isolation' },
      { team: 'North team' },
      { drug: 'metronidazole' },
      { grain: 'day' },
    ])
      expect(await reportTo(nurse, name, '05-20', '05-20', filters)).toEqual(whole);
    expect([whole.choices, whole.caveats.length]).toEqual([{}, 1]);
  }
  expect(telling).toHaveLength(6);
});

it('pools the next smallest group with a rare one, and the whole of the running month', async () => {
  const nurse = await app.newUser(['nursingTeam'], serviceId);
  const perWard = await reportTo(nurse, 'interventions-per-ward', '05-01', '06-03');
  expect(perWard.sections.map(({ title }) => title)).toEqual(['By ward', 'Each ward over time']);
  expect(valuesIn(perWard, 'By ward', 'interventions')).toEqual({ North: 6, 'Not named': 12 });
  // A ward's rate has the bed days of the months in which it is named: 2 to 31 May.
  expect(valuesIn(perWard, 'By ward').North).toBe((1000 * 6) / 30);
  expect(perWard.totals).toEqual((await reportTo(lead, 'interventions-per-ward', '05-01', '06-30')).totals);

  const uptake = await reportTo(nurse, 'uptake', '05-01', '05-31');
  expect(valuesIn(uptake, 'By programme', 'interventions')).toEqual({ 'Not named': 12 });
  const pathways = await reportTo(nurse, 'treatment-rates', '05-01', '05-31');
  expect(valuesIn(pathways, "Each treatment's share of its pathway")).toEqual({ 'A test pathway / Not named': 100 });
});

it('ties no small count to a pathway that is named', async () => {
  const nurse = await app.newUser(['nursingTeam'], serviceId);
  const rates = await reportTo(nurse, 'treatment-rates', '03-01', '03-31');
  expect(valuesIn(rates, "Each treatment's share of its pathway", 'timesReached')).toEqual({
    'Cough / Not named': 12,
    'Not named / Not named': 9,
  });
  expect((await reportTo(nurse, 'pathway-use', '03-01', '03-31')).rows).toEqual([
    { pathway: 'Cough', consultations: 12 },
    { pathway: 'Rash', consultations: 8 },
    { pathway: 'Wound', consultations: 6 },
  ]);
});

it('is exact for those who may count, and for what one recorded oneself', async () => {
  const analyst = await app.newUser(['kpiUser'], serviceId);
  const exact = await reportTo(analyst, 'consults', '05-20', '05-20');
  expect([valuesIn(exact, 'Consultations by ward'), exact.caveats]).toEqual([{ Isolation: 1 }, []]);

  await lead.call(grantPrivileges, { id: former.id, privileges: ['medicalTeam'] });
  await app.platform.progress.catchUp();
  const own = await reportTo(former, 'my-interventions', '05-01', '06-03');
  expect(own.totals).toMatchObject({ interventions: 1, reviews: 1 });
  expect(own.choices.ward).toEqual(['Isolation']);
});
