export const hl7 = (type, sent, controlId, ...segments) =>
  [`MSH|^~\\&|PAS|General|Wardlight||${sent}||${type}|${controlId}|P|2.5`, ...segments].join('\r');

/** A segment with these numbered fields. */
export const segment = (name, fields) => Object.assign([name], fields).join('|');
