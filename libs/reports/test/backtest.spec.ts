import { replayList } from '#audit/contract';
import { sum } from '#kernel';
import { findByNumber } from '#patients/contract';
import * as calls from '#reports/contract';
import { recordIntervention, tuneRule } from '#stewardship/contract';
import { eventually, startApp } from '#testing/app';
import { newHospital, signedInAgain, upload } from './scene.js';

const drugClass = 'antimicrobial';
const CULTURES = 'patient_number,collected,specimen,organism,antimicrobial,interpretation';

let app;
const instant = (dayAndTime) => new Date(`2027-${dayAndTime}+08:00`).toISOString();
const at = (dayAndTime) => app.platform.clock.set(instant(dayAndTime));
const idOf = async (user, number) => (await user.call(findByNumber, { number })).patient.id;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

describe('a back-test', () => {
  let user, serviceId;
  const WARD_LIST = 'patient_number,ward,admitted,drug,dose,unit,route,frequency,start,indication';
  const inBed = (who, day, drug, route) =>
    `${who},North,${day}/08/2027 08:00,${drug},1,g,${route},8-hourly,${day}/08/2027 08:00,Cellulitis`;
  const [A, B, C] = [
    inBed('A', '02', 'Cefazolin', 'IV'),
    inBed('B', '03', 'Cefazolin', 'IV'),
    inBed('C', '03', 'Cefalexin', 'PO'),
  ];
  async function on(dayAndTime, work) {
    at(`08-${dayAndTime}`);
    user = await signedInAgain(app, serviceId, user);
    await work?.();
  }
  async function tried(change) {
    const { id } = await user.call(calls.startBacktest, { drugClass, change });
    await eventually(async () => expect((await user.call(calls.getBacktest, { id })).daysDone).toBe(90));
    const patients = async (effect) => (await user.call(calls.listBacktestPatients, { id, effect })).rows;
    return { id, patients, ...(await user.call(calls.getBacktest, { id })).result };
  }
  const tuning = (hours) => ({
    rule: 'reviewDue',
    isOn: true,
    weight: 35,
    thresholds: [{ name: 'hours', value: hours }],
  });

  // The lists are read at noon. A stays throughout, and B has gone before 48 hours are up.
  beforeAll(async () => {
    at('08-01T09:00');
    ({ user, serviceId } = await newHospital(app));
    await on('02T09:00', () => upload(user, 'ward-list', WARD_LIST, A));
    await on('03T09:00', () => upload(user, 'ward-list', WARD_LIST, A, B, C));
    await on('04T15:00', async () =>
      user.call(recordIntervention, { drugClass, patientId: await idOf(user, 'B'), reason: 'cease' }),
    );
    await on('05T07:00', () => upload(user, 'ward-list', WARD_LIST, A, C));
    await on('08T09:00', () =>
      upload(
        user,
        'results',
        'patient_number,test,value,unit,taken',
        'A,CRP,300,mg/L,04/08/2027 08:00',
        'C,CRP,300,mg/L,08/08/2027 08:00',
      ),
    );
    await on('09T09:00', () => user.call(tuneRule, { rule: 'longCourse', isOn: false, weight: 40, thresholds: [] }));
    await on('11T09:00', () => upload(user, 'cultures', CULTURES, 'C,06/08/2027 08:00,Blood,MRSA,vancomycin,S'));
    await on('14T12:00');
  });

  it('of no change equals the replayed lists', async () => {
    const { days, gained, lost } = await tried(null);
    expect([days.length, gained.patients, lost.patients]).toEqual([14, 0, 0]);
    for (const day of days) {
      const { rows, untreated } = await user.call(replayList, { name: 'ams', at: day.at });
      const flags = [...rows, ...untreated].flatMap((row) => row.flags);
      const replayed = {
        patients: rows.length + untreated.length,
        flags: flags.length,
        urgent: flags.filter(({ weight }) => weight >= 80).length,
      };
      expect(day).toEqual({ at: day.at, with: replayed, without: replayed });
    }
    expect(new Set(days.map(({ without }) => without.flags)).size).toBeGreaterThan(2);
  });

  it('finds who a threshold gains, loses and flags sooner, and records nothing of a patient', async () => {
    const ofPatients = () =>
      app.sql('select count(*) from event_index where patient_id is not null and health_service_id = $1', [serviceId]);
    const before = await ofPatients();
    const sooner = await tried({ kind: 'tuning', rule: tuning(24) });
    expect(sooner).toMatchObject({
      gained: { patients: 1, withIntervention: 1 },
      lost: { patients: 0 },
      sooner: { patients: 1, withIntervention: 0 },
      hoursSooner: 24,
      hoursBeforeIntervention: expect.closeTo(3, 1),
    });
    expect(sum(sooner.days.map((day) => day.with.flags - day.without.flags))).toBe(2);
    expect(await sooner.patients('gained')).toMatchObject([
      {
        patient: { number: 'B' },
        evidence: 'Cefazolin began on 3 Aug and has had no 24-hour review',
        firstWithout: null,
      },
    ]);
    const off = await tried({ kind: 'tuning', rule: { ...tuning(48), isOn: false } });
    expect(await off.patients('lost')).toMatchObject([
      { patient: { number: 'A' }, evidence: expect.stringContaining('48-hour') },
    ]);
    expect(await ofPatients()).toEqual(before);
    const stranger = await app.newUser(['opioidTeam'], serviceId);
    expect((await stranger.send(calls.getBacktest, { id: off.id })).status).toBe(403);
  });

  it('tries an own rule on only what was known each day, and a restriction', async () => {
    const conditions = [{ kind: 'result', test: 'crp', is: 'above', value: 200 }];
    const own = await tried({
      kind: 'ownRule',
      rule: { drugClass, title: 'High CRP', conditions, reason: 'other', weight: 40, isOn: true },
    });
    // A's result was too old to count by the time that it arrived.
    expect((await own.patients('gained')).map(({ patient, flag }) => [patient.number, flag])).toEqual([
      ['C', 'High CRP'],
    ]);
    const restricted = await tried({ kind: 'listing', row: { drug: 'Cephalexin', trafficLight: 'red' } });
    expect((await restricted.patients('gained')).map(({ patient }) => patient.number)).toEqual(['C']);
  });
});
