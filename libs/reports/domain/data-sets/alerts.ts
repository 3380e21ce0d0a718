import { ESCALATES_AFTER_MINUTES, PROGRAMMES, STEWARDS } from '#stewardship/contract';
import { minutesToLook, type Alerts } from '#stewardship/domain';
import { NOWHERE, by, byCode, count, dataSet, median, share } from '../engine/index.js';
import { OUTCOMES, type AlertFact } from '../facts/alerts.js';
import type { Placing } from '../sources.js';

const [IN_TIME_MINUTES = 0] = ESCALATES_AFTER_MINUTES;

export const alertFactsOf = ({ alerts }: Alerts, { clock }: Placing, patientId: string | null): AlertFact[] =>
  alerts.map((alert) => ({
    day: clock.day(Date.parse(alert.raisedAt)),
    patientId,
    place: NOWHERE,
    title: alert.title,
    drugClasses: alert.drugClasses,
    outcome: alert.seen ? 'seen' : alert.lapsedAt ? 'lapsed' : 'waiting',
    minutesToLook: minutesToLook(alert),
  }));

export const urgentAlerts = dataSet<AlertFact>({
  label: 'Urgent alerts',
  seenBy: STEWARDS.anyOf,
  flagsFor: ({ drugClasses }) => drugClasses.map((drugClass) => PROGRAMMES[drugClass].team),
  isPlaceless: true,
  load: (sources, reading) => sources.find('alerts', reading),
  groupings: { flag: by('Flag', ({ title }) => title), outcome: byCode('Outcome', OUTCOMES, ({ outcome }) => outcome) },
  columns: ['flag', 'outcome'],
  measures: {
    urgentAlerts: count('Urgent alerts', 'Urgent flags of any list that someone was alerted to.'),
    minutesToLook: median(
      'Median time from an urgent flag to a look',
      "From the arrival of the data until someone opened the patient's panel or acted on their row.",
      (row) => row.minutesToLook,
      'minutes',
      'looked at',
    ),
    seenInTime: share(
      `Looked at within ${IN_TIME_MINUTES} minutes`,
      'Of all urgent alerts, with those that still wait or went before a look.',
      (row) => row.minutesToLook !== null && row.minutesToLook <= IN_TIME_MINUTES,
      'alerts',
    ),
  },
  whyLeftOut: ({ outcome }) => (outcome === 'seen' ? null : 'Urgent alerts that nobody looked at: not in the median'),
});
