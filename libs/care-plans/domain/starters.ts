import { v5 as uuidFrom } from 'uuid';
import type { Template, Trigger, When } from '#care-plans/contract';
import { SYSTEM, addToDay } from '#kernel';
import { USUAL_GLUCOSE_LIMITS } from './home-tests.js';

// Model-written examples, with no doses. A builder reads and changes them for each patient.

const firstDay = '2030-01-01';
const day = (number: number) => addToDay(firstDay, { days: number - 1 });
const idOf = (name: string) => uuidFrom(name, SYSTEM.id);

const trigger = (when: When, kind: 'message' | 'alert' = 'message'): Trigger => ({
  id: idOf(JSON.stringify(when)),
  when,
  action: { kind },
});
const daily = (lastDay: number, ...times: string[]) =>
  trigger({ kind: 'repeating', startsOn: firstDay, endsOn: day(lastDay), everyDays: 1, times });
const on = (number: number) => trigger({ kind: 'at', day: day(number), time: '10:00' });
const alertIfMissed = trigger({ kind: 'missed' }, 'alert');

const point = (title: string, instructions: string | null, withinHours: number, ...triggers: Trigger[]) => ({
  id: idOf(title),
  title,
  instructions,
  withinHours,
  triggers,
});
const starter = (name: string, points: Template['points']) => ({ id: idOf(name), name, firstDay, points });

export const HOME_IV = starter('Home IV therapy', [
  {
    type: 'customReminder',
    ...point(
      'Check your line',
      'Look at the skin around your line. Ring us if it is red, sore, swollen or leaking, or if you have a fever.',
      12,
      daily(14, '09:00'),
      alertIfMissed,
    ),
  },
  {
    type: 'appointment',
    ...point('Blood tests and dressing change', 'Bring your medicines list.', 24, on(6)),
    day: day(7),
    time: '10:30',
    minutes: 30,
    place: 'Infusion clinic',
  },
  { type: 'survey', survey: 'sf36', ...point('Tell us about your health', null, 72, on(1), on(14)) },
]);

export const GLUCOSE_AT_HOME = starter('Blood glucose at home', [
  {
    type: 'test',
    ...point(
      'Test your blood glucose',
      'Test before you eat.',
      4,
      daily(14, '07:30', '17:30'),
      trigger({ kind: 'missed' }),
    ),
    test: 'bloodGlucoseTest',
    ...USUAL_GLUCOSE_LIMITS,
    advice: null,
  },
  { type: 'survey', survey: 'whoqol', ...point('Tell us about your life', null, 72, on(1), on(14)) },
]);

export const STARTER_TEMPLATES = [HOME_IV, GLUCOSE_AT_HOME];
