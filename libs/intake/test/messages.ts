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
