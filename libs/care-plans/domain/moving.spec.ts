import { ALERT, MESSAGE, at, newPlan } from '../test/plan-in-memory.js';
import * as care from './index.js';

/** A visit on 10 March, with one reminder, and an alert if that is not answered. */
function booked(time, [day, remindAt] = ['03-08', '10:00']) {
  const plan = newPlan();
  const id = plan.add({
    type: 'appointment',
    day: '2031-03-10',
    time,
    minutes: 30,
    place: 'Room 1',
    triggers: [
      { when: { kind: 'at', day: `2031-${day}`, time: remindAt }, action: MESSAGE },
      { when: { kind: 'missed' }, action: ALERT },
    ],
  });
  return Object.assign(plan, {
    confirm: () => plan.report(id),
    move: (changes) => plan.do((now, editing) => care.revisePoint(now, id, { ...now.points[0], ...changes }, editing)),
    reminders: () => care.firingsUntil(plan.plan, at('12-31', '00:00')).map((each) => each.at),
    seen: () => care.patientView(plan.plan, null, plan.now).points[0],
  });
}

it.each([{ time: '08:30' }, { day: '2031-03-11' }, { place: 'Room 9' }])(
  'tells the patient of %j, and asks again',
  (changes) => {
    const plan = booked('14:00');
    plan.runAt('03-08', '10:00');
    plan.confirm();
    plan.move(changes);
    expect(plan.runAt('03-08', '10:01')).toEqual(['CareMessageIssued']);
    expect(plan.seen()).toMatchObject({ status: 'due', movedFrom: { day: '2031-03-10', time: '14:00' } });
  },
);

it('tells nobody of new instructions, or of a visit that is put in the past', () => {
  const plan = booked('14:00');
  plan.move({ instructions: 'Bring your list' });
  plan.move({ day: '2031-02-20' });
  expect(plan.runAt('03-01', '09:00')).toEqual([]);
});

it.each([
  ['15:00', ['03-10', '12:00'], { time: '09:00' }, ['03-10', '06:00']],
  ['15:00', ['03-10', '12:00'], { time: '07:00' }, ['03-09', '20:00']],
  ['15:00', ['03-10', '17:00'], { time: '09:00' }, ['03-10', '11:00']],
  ['15:00', ['03-09', '10:00'], { time: '09:00' }, ['03-09', '10:00']],
  ['10:30', ['03-08', '10:00'], { day: '2031-03-17' }, ['03-15', '10:00']],
  ['10:30', ['03-08', '10:00'], { day: '2031-03-02' }, ['03-01', '10:00']],
  ['10:30', ['03-08', '10:00'], { day: '2031-03-01', time: '09:00' }, ['03-01', '06:00']],
])('at %s, with a reminder on %j, and moved to %j, is reminded on %j', (time, reminder, changes, expected) => {
  const plan = booked(time, reminder);
  plan.move(changes);
  expect(plan.reminders()).toEqual([at(...expected)]);
});

it('cancels the old task of a visit that is put off, reminds again, and calls nothing missed until that is unanswered', () => {
  const plan = booked('14:00');
  plan.runAt('03-08', '11:00');
  plan.move({ day: '2031-03-24' });
  plan.runAt('03-21', '12:00');
  expect(plan.runAt('03-22', '10:00')).toContain('CareMessageIssued');
  expect([plan.plan.tasks.map(({ status }) => status), plan.alerts()]).toEqual([['cancelled', 'cancelled', 'due'], []]);
  plan.runAt('03-25', '12:00');
  expect(plan.alerts()).toEqual(['"Point" was due 22 Mar 2031 10:00']);
});

it.each([
  ['07:30', true],
  ['11:00', false],
])('moved at night to %s, breaks quiet hours: %s', (time, breaks) => {
  const plan = booked('14:00');
  plan.runAt('03-09', '22:00');
  expect(plan.move({ time }).some(({ type }) => type === 'CareMessageIssued')).toBe(breaks);
});

it.each([[{ day: '2031-02-20' }], [{ day: '2031-03-01', time: '05:00' }]])(
  'sends no reminder of a visit that is put in the past, at %j',
  (changes) => {
    const plan = booked('14:00', ['03-10', '12:00']);
    plan.move(changes);
    expect(plan.runAt('03-20', '09:00')).toEqual([]);
  },
);

it('keeps the reminder ahead of a visit whose date was mistyped into the past, and then corrected', () => {
  const plan = booked('14:00');
  plan.move({ day: '2031-02-11' });
  plan.move({ day: '2031-03-11' });
  expect(plan.reminders()).toEqual([at('03-09', '10:00')]);
});

it.each([
  [{ day: '2031-03-05', time: '09:00' }, ['03-03', '03-04']],
  [{ day: '2031-04-07' }, ['04-05', '04-06', '04-07']],
])('takes a repeating reminder along to %j, and ends it at the visit', (changes, days) => {
  const plan = booked('14:00');
  const when = { kind: 'repeating', startsOn: '2031-03-08', endsOn: '2031-03-10', everyDays: 1, times: ['12:00'] };
  plan.do((now, editing) => care.setTriggers(now, now.points[0].id, [{ when, action: MESSAGE }], editing));
  plan.move(changes);
  expect(plan.reminders()).toEqual(days.map((day) => at(day, '12:00')));
});

it('does not chase the confirmation of a visit that has begun', () => {
  const plan = booked('14:00');
  const chase = { when: { kind: 'missed' }, action: MESSAGE };
  plan.do((now, editing) => care.setTriggers(now, now.points[0].id, [chase], editing));
  plan.move({ time: '15:00' });
  plan.runAt('03-01', '09:00');
  expect(plan.runAt('03-10', '15:00')).toEqual(['CareTaskMissed']);
});
