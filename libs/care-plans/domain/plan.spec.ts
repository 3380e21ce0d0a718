import { formatInstant } from '#kernel';
import { ALERT, ESA, MESSAGE, ZONE, at, daily, newPlan } from '../test/plan-in-memory.js';
import * as care from './index.js';

it('fires a time that daylight saving skips or repeats once', () => {
  const plan = newPlan();
  plan.add({ triggers: [daily('02:30')] });
  const times = care.firingsUntil(plan.plan, at('10-07', '00:00')).map((firing) => formatInstant(firing.at, ZONE));
  expect(new Set(times.map((time) => time.slice(0, -6))).size).toBe(times.length);
  expect(times.filter((time) => !time.endsWith('02:30'))).toEqual(['5 Oct 2031 03:30']);
});

it('holds a message through quiet hours, and sends one for tasks that fall due together', () => {
  const plan = newPlan();
  plan.add({ triggers: [daily('22:00')], withinHours: 2 });
  plan.add({ triggers: [daily('23:00')] });
  expect(plan.runAt('03-01', '23:30')).not.toContain('CareMessageIssued');
  expect(care.setWake(plan.plan, plan.now)).toEqual([{ type: 'CarePlanWakeSet', data: { at: at('03-02', '07:00') } }]);
  expect(plan.runAt('03-02', '07:00')).toEqual(['CareMessageIssued']);
  expect(plan.runAt('03-02', '07:01')).toEqual([]);
});

it('does not ask twice in a day when the patient moves west', () => {
  const plan = newPlan();
  plan.add({ triggers: [daily('08:00')] });
  plan.runAt('03-01', '08:00');
  plan.do((state) => care.changeSettings(state, { ...state.settings, timeZone: 'Australia/Perth' }));
  expect(plan.runAt('03-01', '12:00')).toEqual([]);
});

it('after an outage records what was missed, and sends one message', () => {
  const plan = newPlan();
  plan.add({ triggers: [daily('08:00'), { when: { kind: 'missed' }, action: ALERT }], withinHours: 4 });
  plan.runAt('03-03', '09:00');
  expect(plan.plan.tasks.map(({ status }) => status)).toEqual(['missed', 'missed', 'due']);
  expect([plan.plan.messages.length, plan.alerts()]).toEqual([
    1,
    ['"Point" was due 1 Mar 2031 08:00', '"Point" was due 2 Mar 2031 08:00'],
  ]);
});

it('starts a point some time after another is done, and refuses the loop back', () => {
  const plan = newPlan();
  const first = plan.add({ title: 'First', triggers: [daily('08:00')] });
  const second = plan.add({
    title: 'Second',
    triggers: [{ when: { kind: 'after', pointId: first, hours: 3 }, action: MESSAGE }],
  });
  plan.runAt('03-01', '09:00');
  plan.report(first);
  expect(plan.runAt('03-01', '11:59')).toEqual([]);
  expect(plan.runAt('03-01', '12:00')).toContain('CareTaskOpened');
  const back = { when: { kind: 'missed' }, action: { kind: 'start', pointId: first } };
  const { triggers } = care.pointIn(plan.plan, second);
  expect(() => plan.do((state, editing) => care.setTriggers(state, second, [...triggers, back], editing))).toThrow(
    '"First" → "Second" → "First"',
  );
});

it.each([
  ['deleted', (plan, id) => plan.do((state) => care.deletePoint(state, id))],
  ['opted out', (plan) => plan.do((state) => care.setStopped(state, 'optedOut'))],
  ['dead', (plan) => plan.runAt('03-01', '23:00', { hasDied: true })],
])('sends nothing once %s, not even what quiet hours held', (_, stop) => {
  const plan = newPlan();
  const id = plan.add({ triggers: [daily('22:00')] });
  plan.runAt('03-01', '22:00');
  stop(plan, id);
  expect(plan.runAt('03-09', '12:00')).toEqual([]);
});

it('alerts once on a worrying test, refuses an impossible one, and escalates until acknowledged', () => {
  const plan = newPlan();
  const over = {
    when: { kind: 'threshold', measure: 'bloodGlucoseTest', direction: 'above', value: 20 },
    action: ALERT,
  };
  const id = plan.add({ type: 'test', test: 'bloodGlucoseTest', triggers: [over] });
  for (const value of [180, 0, true, null]) expect(() => plan.report(id, value)).toThrow('from 0.5 to 50 mmol/L');
  plan.report(id, 15);
  plan.runAt('03-01', '07:00');
  plan.report(id, 22.5);
  expect(plan.alerts()).toEqual(['Blood glucose 22.5 mmol/L on 1 Mar 2031 07:00']);
  expect(plan.runAt('03-01', '07:29')).toEqual([]);
  expect(plan.runAt('03-01', '07:30')).toEqual(['CareAlertEscalated']);
  plan.do((state) => care.acknowledge(state, state.alerts[0].id, null));
  expect(plan.runAt('03-02', '07:30')).toEqual([]);
});

it('alerts on a haemoglobin outside the range of an ESA dose, and leaves the dose alone', () => {
  const plan = newPlan();
  const id = plan.add({ ...ESA, cycleDays: [0, 3] });
  const result = (value, time) => ({ measure: 'haemoglobin', value, comparator: null, at: at('03-01', time) });
  const chart = { results: [result(115, '07:00'), result(128, '08:00')] };
  plan.runAt('03-01', '09:00', chart);
  expect(plan.runAt('03-01', '09:01', chart)).toEqual([]);
  expect(plan.alerts()).toEqual(['Haemoglobin 128 g/L on 1 Mar 2031 08:00']);
  expect(care.pointIn(plan.plan, id)).toMatchObject(ESA);
  expect(care.firingsUntil(plan.plan, at('03-11', '00:00')).map(({ slot }) => slot.slice(5, 10))).toEqual([
    '03-03',
    '03-06',
    '03-10',
  ]);
  expect(() => plan.add({ ...ESA, triggers: [daily('08:00')] })).toThrow('only on its prescribed schedule');
});

it('asks for no second dose on a day when the time of a dose is moved', () => {
  const plan = newPlan();
  const id = plan.add(ESA);
  plan.runAt('03-03', '09:00');
  plan.report(id);
  plan.do((state, editing) => care.revisePoint(state, id, { ...state.points[0], time: '15:00' }, editing));
  plan.runAt('03-10', '15:00');
  expect(plan.plan.tasks.map(({ dueAt }) => dueAt)).toEqual([at('03-03', '09:00'), at('03-10', '15:00')]);
});

it('records only the triggers that a change adds or removes, and takes with a point those that name it', () => {
  const plan = newPlan();
  const id = plan.add({ triggers: [daily('08:00'), daily('12:00')] });
  const follower = plan.add({ triggers: [{ when: { kind: 'after', pointId: id, hours: 1 }, action: MESSAGE }] });
  plan.runAt('03-01', '08:00');
  const events = plan.do((state, editing) => care.setTriggers(state, id, [daily('08:00'), daily('18:00')], editing));
  expect(events.map(({ type }) => type)).toEqual(['CareTriggerRemoved', 'CareTriggerAdded']);
  expect(plan.runAt('03-01', '17:59')).toEqual([]);
  plan.do((state) => care.deletePoint(state, id));
  expect(care.pointIn(plan.plan, follower).triggers).toEqual([]);
});

it("never gives the team's advice for a high glucose to a patient whose glucose is low", () => {
  const point = { type: 'test', test: 'bloodGlucoseTest', low: 4, high: 15, advice: 'Take your extra insulin.' };
  expect([2.5, 8, 22].map((value) => care.adviceOn(point, value))).toEqual([
    care.STANDARD_ADVICE.glucoseLow,
    null,
    'Take your extra insulin.',
  ]);
});

it.each([
  { test: 'bloodGlucoseTest', low: 70, high: 250 },
  { test: 'bloodGlucoseTest', high: 50 },
  { test: 'peakFlowMeter', low: 4 },
  {
    test: 'bloodGlucoseTest',
    triggers: [
      { when: { kind: 'threshold', measure: 'bloodGlucoseTest', direction: 'above', value: 250 }, action: ALERT },
    ],
  },
])('refuses a limit that no reading could be on both sides of: %j', (point) => {
  expect(() => newPlan().add({ type: 'test', ...point })).toThrow('limits must be between');
});

it("knows when an ESA schedule would skip today's dose", () => {
  const plan = newPlan();
  const dose = { ...ESA, id: plan.add(ESA), cycleDays: [0] };
  const skips = (day, time) => care.skipsTodaysDose(plan.plan, dose, at(day, time));
  expect(['02-24', '03-03', '03-04', '03-10'].map((day) => skips(day, '10:00'))).toEqual([false, true, false, true]);
  expect(skips('03-03', '08:00')).toBe(false);
  plan.runAt('03-03', '09:00');
  expect(skips('03-03', '10:00')).toBe(false);
});

it('alerts the team once when the patient opts out, and lets no patient resume a plan that was ended', () => {
  const plan = newPlan();
  const choose = (wanted) => plan.do((now, editing) => care.chooseMessages(now, wanted, editing));
  for (const wanted of [false, false, true, false]) choose(wanted);
  expect(plan.plan).toMatchObject({ stopped: 'optedOut', alerts: [{ kind: 'optedOut' }] });
  plan.do((now) => care.setStopped(now, 'ended'));
  expect(choose(true)).toEqual([]);
});

it('keeps the advice for a worrying result in sight for a day, or until a newer result', () => {
  const plan = newPlan();
  const id = plan.add({ type: 'test', test: 'bloodGlucoseTest' });
  const shown = (now = plan.now) => care.patientView(plan.plan, null, now).points[0].result;
  plan.report(id, 1.9);
  expect(shown(at('03-02', '05:59'))).toMatchObject({ value: 1.9, advice: care.STANDARD_ADVICE.glucoseLow });
  expect(shown(at('03-02', '06:00'))).toBeNull();
  plan.runAt('03-01', '06:15');
  plan.report(id, 5.5);
  expect(shown()).toMatchObject({ value: 5.5, advice: null });
});

it('takes a survey to answer only the task that had been asked when it was sent', () => {
  const plan = newPlan();
  plan.add({ type: 'survey', survey: 'sf36', triggers: [daily('08:00')] });
  plan.runAt('03-01', '09:00');
  const after = (survey, time) =>
    care.noteSurveys(plan.plan, [{ survey, at: at('03-01', time) }], plan.now).plan.tasks[0].status;
  expect([after('sf36', '08:30'), after('sf36', '07:30'), after('whoqol', '08:30')]).toEqual(['done', 'due', 'due']);
});
