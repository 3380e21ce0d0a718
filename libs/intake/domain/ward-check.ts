import { wardCheckEvents } from '#intake/contract';
import { stream } from '#kernel';

/** Someone looked at a ward and found its data right. */
export const wardCheckStream = stream({
  kind: 'ward-check',
  noun: 'ward check',
  events: wardCheckEvents,
  beginsWith: 'WardConfirmed',
  begin: ({ data, recordedAt }) => ({ ...data, at: recordedAt }),
  evolve: (check) => check,
  describe: ({ data }) => `confirmed the patients and orders of ${data.ward}`,
});
