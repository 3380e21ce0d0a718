import { ESA, newPlan } from '../test/plan-in-memory.js';
import * as care from './index.js';

const PATIENT = { givenName: 'Zoë Ann', familyName: "O'Test-Case", number: '0012345', birthDate: '1950-02-01' };
const use = (plan, day) => plan.do((state, editing) => care.applyTemplate(state, care.HOME_IV, `2031-${day}`, editing));

it('moves every date of a template together, and keeps doses out of one', () => {
  const plan = newPlan();
  plan.add(ESA);
  use(plan, '03-10');
  expect(plan.plan.points[1].triggers[0].when).toMatchObject({ startsOn: '2031-03-10', endsOn: '2031-03-23' });
  expect(plan.plan.points[2].day).toBe('2031-03-16');
  const [{ data }] = care.saveTemplate(plan.plan, PATIENT, 'Saved', '2031-03-01');
  expect([data.firstDay, data.points.map(({ type }) => type)]).toEqual([
    '2031-03-10',
    ['customReminder', 'appointment', 'survey'],
  ]);
});

it('doubles no point that is running, even under a new title, and begins a finished course again', () => {
  const plan = newPlan();
  use(plan, '03-01');
  const [line, visit] = plan.plan.points;
  plan.do((state, editing) => care.revisePoint(state, line.id, { ...line, title: 'Your PICC' }, editing));
  expect(() => use(plan, '03-02')).toThrow('already has every care point');
  plan.do((state) => care.deletePoint(state, visit.id));
  use(plan, '03-01');
  expect(plan.plan.points.map(({ type }) => type)).toEqual(['customReminder', 'survey', 'appointment']);
  plan.runAt('04-01', '09:00');
  use(plan, '04-01');
  expect(plan.plan.points).toHaveLength(6);
});

it('leaves out no visit because another one has its title', () => {
  const visit = (day) => ({ type: 'appointment', title: 'Clinic', place: 'A', day, time: '10:00', minutes: 5 });
  const templateOf = (...days) => {
    const source = newPlan();
    for (const day of days) source.add(visit(`2031-${day}`));
    return care.saveTemplate(source.plan, PATIENT, 'Visits', '2031-03-01')[0].data;
  };
  const [plan, weekly] = [newPlan(), templateOf('03-03', '03-10')];
  const apply = (template, day) => plan.do((state, editing) => care.applyTemplate(state, template, day, editing));
  apply(weekly, '2031-03-03');
  plan.do((state) => care.deletePoint(state, state.points[1].id));
  apply(weekly, '2031-03-03');
  apply(templateOf('03-03'), '2031-05-01');
  expect(plan.plan.points.map(({ day }) => day.slice(5))).toEqual(['03-03', '03-10', '05-01']);
  expect(() => apply(templateOf('03-03'), '2031-05-01')).toThrow('already has every care point');
});

it.each([
  ['Hello zoe, Mrs O’TEST-CASE', 'Hello [name], Mrs [name]'],
  ["Zoë Ann's plan: annual check", "[name]'s plan: annual check"],
  ['Quote 0012345, URN12345 or 12 345, not 123456', 'Quote [number], [number] or [number], not 123456'],
  ['0491 570 006, +61491570006, zoe@demo.example', '[number], [number], [e-mail]'],
  ['For Zoeann ÓTest Cäse, or O Testcase', 'For [name], or [name]'],
  ['1st February 1950, 01021950, 1-Feb-50', '[date of birth], [date of birth], [date of birth]'],
  ['(04) 9157 0006', '[number]'],
  ['Born 1/2/50, 1 Feb 1950', 'Born [date of birth], [date of birth]'],
])('keeps nothing of the patient from %j in a template', (text, kept) => {
  const plan = newPlan();
  const contact = { phone: '+61491570006', email: 'zoe@demo.example' };
  plan.do((state) => care.changeSettings(state, { ...state.settings, ...contact }));
  plan.add({ type: 'test', test: 'covidTest', title: text, instructions: text, advice: text });
  plan.add({ type: 'appointment', title: text, place: text, day: '2031-03-10', time: '10:00', minutes: 5 });
  const [{ data }] = care.saveTemplate(plan.plan, PATIENT, text, '2031-03-01');
  expect([data.name, ...data.points.flatMap(care.textsIn)]).toEqual(Array(6).fill(kept));
});
