import { readHl7, withParts } from '#intake/domain/feeds';
import { heldIn, newChart, takeIn, withReports } from '#patients/domain';

export const hl7 = (type, sent, controlId, ...segments) =>
  [`MSH|^~\\&|PAS|General|Wardlight||${sent}||${type}|${controlId}|P|2.5`, ...segments].join('\r');

/** A segment with these numbered fields. */
export const segment = (name, fields) => Object.assign([name], fields).join('|');

/** Perth is 8 hours ahead of UTC all year. */
export const CONVENTIONS = {
  timeZone: 'Australia/Perth',
  patientNumberFormat: 'anythingGoes',
  now: '2027-02-03T06:00:00.000Z',
};

/** A clinical time, from its minute in UTC. */
export const timed = (minute) => ({ at: `${minute}:00.000Z`, hasTime: true });

/** What is in force, by topic, once a chart has taken in these statements. */
export function heldAfter(...said) {
  let chart = newChart('A1');
  for (const each of said) {
    const events = withParts(chart, each).flatMap((part) => takeIn(chart, part, part.source));
    for (const { type, data } of events.filter(({ data }) => data.key))
      chart = withReports(chart, [{ type, ...data }], data.source);
  }
  return (topic) => heldIn(chart, topic).map(({ key, value }) => ({ key, ...value }));
}

/** What a message about patient A1, sent at this time of day, says. */
export const told = (type, time, ...segments) =>
  readHl7(hl7(type, `20270203${time}`, time, 'PID|||A1', ...segments), CONVENTIONS).said[0];

export const inEveryOrder = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => inEveryOrder(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
