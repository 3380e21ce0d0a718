import type { Course } from '../charts/index.js';
import { by, byBands, byYesOrNo, count, dataSet, median, share } from '../engine/index.js';

const isOver = ({ isRunning }: Course) => !isRunning;
const wasInjected = (course: Course) => isOver(course) && course.intravenousDays !== null;

const duration = (label: string, how: string, daysOf: (course: Course) => number | null) =>
  median<Course>(label, how, (course) => (isOver(course) ? daysOf(course) : null), 'days', 'episodes');

const BANDS = {
  'Up to 1 day': 1,
  '1 to 2 days': 2,
  '2 to 3 days': 3,
  '3 to 5 days': 5,
  '5 to 7 days': 7,
  'Over 7 days': Infinity,
};

export const courses = dataSet<Course>({
  label: 'Therapy episodes',
  seenBy: ['amsTeam'],
  isFed: true,
  load: (sources, reading) => sources.find('courses', reading),
  groupings: {
    drug: by('Drug', ({ drugs }) => drugs),
    firstDrug: by('First drug', ({ firstDrug }) => firstDrug),
    category: by('Kind of antimicrobial', ({ category }) => category),
    shape: by('Orders', ({ shape }) => shape),
    injected: byYesOrNo('Injected', ({ intravenousDays }) => intravenousDays !== null),
    switched: byYesOrNo('Switched to oral', ({ daysToSwitch }) => daysToSwitch !== null),
    injectedFor: byBands('Time on injections', BANDS, (course) => (isOver(course) ? course.intravenousDays : null)),
  },
  columns: ['drug', 'shape', 'injectedFor', 'switched'],
  measures: {
    episodes: count(
      'Therapy episodes',
      "Orders that overlap or lie within 36 hours are one episode, dated by its start, with antibacterials, antifungals and antivirals kept apart (Ramses' convention). A run of doses that no order accounts for stands for one.",
    ),
    episodeDays: duration('Median episode', 'Elapsed time from the first start to the last stop.', ({ days }) => days),
    intravenousDays: duration(
      'Median time on injections',
      'Elapsed time on any injected drug, in episodes that had one.',
      ({ intravenousDays }) => intravenousDays,
    ),
    oralDays: duration(
      'Median time on oral',
      'Elapsed time on any oral drug, in episodes that had one.',
      ({ oralDays }) => oralDays,
    ),
    switchRate: share(
      'Switched to oral',
      'Episodes in which an absorbed oral drug went on for over 12 hours after the first run of injections. Gaps of up to 12 hours do not end a run.',
      ({ daysToSwitch }) => daysToSwitch !== null,
      'injected episodes',
      wasInjected,
    ),
    daysToSwitch: duration(
      'Median time to switch',
      'The length of the first run of injections, where a switch followed.',
      ({ daysToSwitch }) => daysToSwitch,
    ),
    combinationRate: share(
      'Combination therapy',
      'Episodes with two orders written within 6 hours and started within 24. An order with no time of writing is taken to be written at its start.',
      ({ shape }) => shape === 'Combination',
      'episodes',
    ),
  },
  whyLeftOut: (course) => (isOver(course) ? null : 'Episodes that are still running: not in the durations'),
});
