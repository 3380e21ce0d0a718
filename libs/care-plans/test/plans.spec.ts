import { startWorker } from '#apps/worker';
import * as calls from '#care-plans/contract';
import { localInstant, templateStream } from '#care-plans/domain';
import { getMailbox } from '#demo/contract';
import { patientHeaders } from '#identity/contract';
import { SYSTEM, addToDay, formatInstant } from '#kernel';
import { myNotifications } from '#notifications/contract';
import { say } from '#pathways/domain/templates';
import { findPatients, updateInpatientDemographics } from '#patients/contract';
import { rebuild } from '#platform/projector';
import { answerMySurvey, getMySurvey, listSurveyScores, submitMySurvey } from '#surveys/contract';
import { eventually, startApp } from '#testing/app';
import { contentOf, publishNew } from '#testing/pathways';
import { uploadWardList } from '#testing/samples';

const ZONE = 'Australia/Sydney';
let app, worker, staff, staffPathwayId;

/** Sessions end as the clock jumps, so the user signs in again. */
async function jumpTo(instant) {
  app.platform.clock.set(instant);
  await app.platform.signals.send('jobs');
  staff = await app.as('sandbox');
}

beforeAll(async () => {
  app = await startApp();
  const content = contentOf({ only: ['Read', say('InfoBox', 'For staff.')] });
  staffPathwayId = await publishNew(content, await app.as('sandbox'), await app.as('sandbox-approver'));
  await jumpTo('2031-03-19T02:00:00.000Z');
});
afterAll(async () => {
  await worker?.close();
  await app.close();
});

const mailTo = async (to) =>
  (await app.anonymous.call(getMailbox)).messages.filter((message) => message.to === to).reverse();
const planOf = async (patientInfoID) => (await staff.call(calls.getCarePlan, { patientInfoID })).plan;
const upload = (kind, csv) => uploadWardList(staff, csv, { kind });

async function enrol(number, point, email = `${number}@demo.example`) {
  await uploadWardList(staff, `patient_number,ward,date_of_birth\n${number},Ward ${number},1950-02-01`);
  const [{ id: patientInfoID }] = (await staff.call(findPatients, { text: number })).patients;
  const settings = { email, timeZone: ZONE, quietFrom: '21:00', quietUntil: '07:00', team: 'amsTeam' };
  await staff.call(calls.setPlanSettings, { patientInfoID, ...settings });
  const { carePointID } = await staff.call(calls.addCarePoint, {
    patientInfoID,
    newCarePoint: { title: 'Secret title', ...point },
  });
  return { patientInfoID, carePointID, email };
}

async function linkFor({ patientInfoID, email }) {
  const before = (await mailTo(email)).length;
  await staff.call(calls.sendCareLink, { patientInfoID });
  return eventually(async () => /#(\S+)/.exec((await mailTo(email))[before].text)[1]);
}
const open = (link, birthDate = '1950-02-01') => app.anonymous.call(calls.openMyCare, { link, birthDate });
const sessionOf = async (patient) => app.anonymous.with(patientHeaders((await open(await linkFor(patient))).token));

it('sends each message of a month once, at the local time, across daylight saving, a restart and a rebuild', async () => {
  const { patientInfoID, carePointID, email } = await enrol('month', { type: 'customReminder', withinHours: 72 });
  const when = { kind: 'repeating', startsOn: '2031-03-20', endsOn: '2031-04-19', everyDays: 2, times: ['08:00'] };
  await staff.call(calls.addCarePointTrigger, {
    patientInfoID,
    carePointID,
    newTrigger: { when, action: { kind: 'message' } },
  });
  const days = Array.from({ length: 16 }, (_, index) => addToDay(when.startsOn, { days: 2 * index }));

  for (const [index, day] of days.entries()) {
    // The clock goes only to where the plan itself asked to be woken, so a wrong time would show in the mailbox.
    const wakesAt = await eventually(async () => {
      const plan = await planOf(patientInfoID);
      expect(plan.wakesAt > app.platform.clock.now()).toBe(true);
      return plan.wakesAt;
    });
    if (index === 5) await app.worker.close();
    await jumpTo(wakesAt);
    if (index === 5) {
      // As if the queue had taken the jobs and lost them.
      await app.sql(`update outbox set enqueued_at = $1::timestamptz - interval '1 minute' where finished_at is null`, [
        wakesAt,
      ]);
      worker = await startWorker(app.platform);
    }
    if (index === 11) await rebuild(app.platform, app.platform.catalogue.projections);
    await eventually(async () => expect(await mailTo(email)).toHaveLength(index + 1));
    expect(wakesAt).toBe(localInstant(day, '08:00', ZONE));
    await staff.call(calls.recordCareTask, { patientInfoID, carePointID });
  }
  await jumpTo('2031-04-25T00:00:00.000Z');
  await eventually(async () =>
    expect((await planOf(patientInfoID)).messages.map(({ status }) => status)).toEqual(days.map(() => 'sent')),
  );

  const sent = await mailTo(email);
  expect(sent.map(({ at }) => formatInstant(at, ZONE).slice(-5))).toEqual(days.map(() => '08:00'));
  expect([sent[0].at.slice(0, 16), sent.at(-1).at.slice(0, 16)]).toEqual(['2031-03-19T21:00', '2031-04-18T22:00']);
  expect(JSON.stringify(sent)).not.toMatch(/Secret/);
  expect(JSON.stringify(await app.sql('select * from events'))).not.toMatch(/Secret title|month@demo/);
}, 120_000);

it('opens a plan only with a live link and the date of birth', async () => {
  const patient = await enrol('linked', { type: 'customReminder' });
  const guessed = await linkFor(patient);
  for (let tries = 0; tries < 5; tries++)
    await expect(open(guessed, '1950-01-02')).rejects.toMatchObject({ code: 'WRONG_BIRTH_DATE' });
  await expect(open(guessed)).rejects.toMatchObject({ code: 'LINK_EXPIRED' });

  await jumpTo('2031-04-26T00:00:00.000Z');
  const link = await linkFor(patient);
  await expect(open(`${link.slice(0, 30)}${link[30] === 'A' ? 'B' : 'A'}${link.slice(31)}`)).rejects.toMatchObject({
    status: 410,
  });
  await open(link);
  await jumpTo('2031-04-29T00:05:00.000Z');
  await expect(open(link)).rejects.toMatchObject({ code: 'LINK_EXPIRED' });

  const [last, session] = [await linkFor(patient), await sessionOf(patient)];
  const { settings } = await planOf(patient.patientInfoID);
  await staff.call(calls.setPlanSettings, {
    ...settings,
    patientInfoID: patient.patientInfoID,
    email: 'corrected@demo.example',
  });
  await expect(open(last)).rejects.toMatchObject({ code: 'LINK_EXPIRED' });
  await expect(session.call(calls.getMyCare)).rejects.toMatchObject({ status: 401 });
});

it("keeps each patient's token to their own plan and surveys", async () => {
  const today = { when: { kind: 'at', day: '2031-04-29', time: '07:00' }, action: { kind: 'message' } };
  const one = await enrol('first', { type: 'survey', survey: 'sf36', triggers: [today] });
  const other = await enrol('second', {
    type: 'appointment',
    day: '2031-05-02',
    time: '09:30',
    minutes: 20,
    place: 'Clinic; B',
  });
  const [mine, theirs] = [await sessionOf(one), await sessionOf(other)];

  await mine.call(answerMySurvey, { survey: 'sf36', item: 21, option: 2 });
  expect((await theirs.call(getMySurvey, { survey: 'sf36' })).answers).toEqual([]);
  await mine.call(submitMySurvey, { survey: 'sf36' });
  expect((await mine.call(calls.getMyCare)).points).toMatchObject([{ point: { id: one.carePointID }, status: 'done' }]);
  expect(await mine.call(getMySurvey, { survey: 'sf36' })).toMatchObject({
    sentAt: expect.stringMatching(/^2031-04-29/),
  });
  await eventually(async () => expect((await planOf(one.patientInfoID)).tasks).toMatchObject([{ status: 'done' }]));
  expect((await staff.call(listSurveyScores, { patientId: one.patientInfoID })).sittings).toMatchObject([
    { scores: { pain: 80 } },
  ]);

  const forStaff = { type: 'pathway', title: 'Read', pathwayId: staffPathwayId };
  await expect(staff.call(calls.addCarePoint, { ...one, newCarePoint: forStaff })).rejects.toMatchObject({
    code: 'PATHWAY_NOT_FOR_PATIENTS',
  });

  const pointId = other.carePointID;
  expect(await (await theirs.send(calls.getMyAppointment, { pointId })).text()).toMatch(
    /DTSTART:20310501T233000Z[^]*Clinic\\; B/,
  );
  for (const call of [calls.getMyAppointment, calls.doMyTask])
    expect((await mine.send(call, { pointId })).status).toBe(404);
  expect((await mine.send(calls.getCarePlan, one)).status).toBe(401);
});

it('shows the team an undelivered message and a haemoglobin out of range, escalates, and stops at a death', async () => {
  const dose = {
    drug: 'Darbepoetin',
    dose: 40,
    unit: 'microgram',
    route: 'SC',
    startsOn: '2031-04-29',
    time: '11:00',
    everyDays: 7,
  };
  const { patientInfoID } = await enrol(
    'renal',
    { type: 'esaDose', ...dose, haemoglobinLowGL: 100, haemoglobinHighGL: 115 },
    null,
  );
  await upload('results', 'patient_number,test,value,unit,taken\nrenal,Haemoglobin,12.9,g/dL,2031-04-29 07:00');
  await eventually(async () => expect((await planOf(patientInfoID)).alerts).toHaveLength(1));

  await jumpTo('2031-04-29T01:05:00.000Z');
  const [alerts, bell] = [
    await staff.watch(calls.careAlerts),
    await (await app.as('sandbox-doctor')).watch(myNotifications),
  ];
  await eventually(() => {
    expect(alerts.rows).toMatchObject([
      { detail: 'Haemoglobin 129 g/L on 29 Apr 2031 09:00', escalations: 1 },
      { kind: 'undelivered', detail: 'The plan has no mobile number or e-mail address.' },
    ]);
    expect(bell.rows).toMatchObject([{ title: 'An urgent care alert has not been acknowledged.' }]);
  });
  await staff.call(calls.acknowledgeAlert, { patientInfoID, alertId: alerts.rows[0].id });
  await eventually(() => expect(alerts.rows).toHaveLength(1));

  await upload('stays', 'patient_number,admitted,discharged,died\nrenal,2031-04-28,2031-04-29 09:00,yes');
  await eventually(async () => expect((await planOf(patientInfoID)).stopped).toBe('died'));
});

it('escalates at once an alert whose team has nobody in it, and says beforehand that it is empty', async () => {
  const service = await app.newService();
  staff = await app.newUser(['carePlanBuilder', 'wardListManager'], service);
  const bell = await (await app.newUser(['nursingTeam'], service)).watch(myNotifications);
  const patient = await enrol('alone', { type: 'test', test: 'bloodGlucoseTest' });
  const { emptyTeams, plan } = await staff.call(calls.getCarePlan, patient);
  expect([emptyTeams.includes('amsTeam'), emptyTeams.includes('nursingTeam')]).toEqual([true, false]);

  await staff.call(calls.recordCareTask, { ...patient, value: 1.9 });
  await eventually(() =>
    expect(bell.rows).toMatchObject([
      { title: 'An urgent care alert needs attention, and its team has nobody in it.' },
    ]),
  );
  const { id } = await staff.call(calls.saveCareTemplate, { ...patient, name: 'For ALONE' });
  for (const [retired, name] of [
    [true, 'Home IV therapy'],
    [false, 'For [number]'],
  ]) {
    await staff.call(calls.retireCareTemplate, { id, retired });
    expect((await staff.call(calls.listCareTemplates, {})).templates[0].name).toBe(name);
  }

  const data = { name: 'As stored for ALONE', firstDay: '2031-03-01', points: plan.points };
  const context = { actor: SYSTEM, healthServiceId: service, now: app.platform.clock.now() };
  await app.platform.streams.create(templateStream, {}, context, () => [{ type: 'CareTemplateSaved', data }]);
  await eventually(async () =>
    expect((await staff.call(calls.listCareTemplates, {})).templates[1].name).toBe('As stored for [number]'),
  );
});

it("shows a patient's new name on the list of plans at once", async () => {
  const { patientInfoID: patientID } = await enrol('renamed', { type: 'customReminder', withinHours: 72 });
  const list = await staff.watch(calls.carePlans);
  await staff.call(updateInpatientDemographics, { patientID, updatedInpatient: { familyName: 'Renamed' } });
  await eventually(() => expect(list.rows.map(({ patient }) => patient.familyName)).toContain('Renamed'));
});
