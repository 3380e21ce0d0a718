import { z } from 'zod';
import {
  CHART_WRITERS,
  UPLOADERS,
  command,
  download,
  id,
  instant,
  liveList,
  noInput,
  optionalText,
  query,
  recorded,
  text,
} from '#kernel';

export const MAX_MESSAGE_BYTES = 5_000_000;

export const feedKind = z.enum(['hl7', 'fhir']);
export type FeedKind = z.infer<typeof feedKind>;

export const postHl7 = command({
  path: '/api/feeds/hl7',
  summary: 'Send an HL7 v2 message or batch. The answer is its acknowledgement: AA or CA only once it is recorded.',
  access: UPLOADERS,
  forSenders: true,
  file: { maxBytes: MAX_MESSAGE_BYTES },
  input: noInput,
  output: download,
});

const receipt = z.object({
  /** The number of resources or messages that were recorded. */
  accepted: z.int(),
  /** Why some could not be. The message then waits in the queue. */
  problems: z.array(z.string()),
  /** What was passed over, or kept only as written. */
  notes: z.array(z.string()),
  position: z.string().optional(),
});
export type Receipt = z.infer<typeof receipt>;

export const postFhir = command({
  path: '/api/feeds/fhir',
  summary: 'Send a FHIR R4 bundle, or one resource, as JSON',
  access: UPLOADERS,
  forSenders: true,
  file: { maxBytes: MAX_MESSAGE_BYTES },
  input: noInput,
  output: receipt,
});

export const listHeldMessages = query({
  path: '/api/feeds/held',
  summary: 'The latest 200 messages that could not be used, with the reasons',
  access: UPLOADERS,
  input: noInput,
  output: z.object({
    total: z.int(),
    messages: z.array(
      z.object({
        id: z.uuid(),
        kind: feedKind,
        sender: z.string(),
        label: z.string(),
        reason: z.string(),
        /** The record with its patient's number, if that has another name and birth date. */
        doubtedPatientId: z.uuid().nullable(),
        receivedAt: instant,
      }),
    ),
  }),
});

export const retryMessage = command({
  path: '/api/feeds/held/:id/retry',
  summary: 'Try a held message again',
  access: UPLOADERS,
  input: z.object({ id }),
  output: receipt,
});

export const confirmSamePerson = command({
  path: '/api/feeds/held/:id/same-person',
  summary: "Take in a held message whose name and birth date both differ from this record's, as a correction of both",
  access: UPLOADERS,
  input: z.object({ id, patientId: id }),
  output: receipt,
});

export const discardMessage = command({
  path: '/api/feeds/held/:id/discard',
  summary: 'Delete a held message',
  access: UPLOADERS,
  input: z.object({ id }),
  output: noInput,
});

export const watchFeed = command({
  path: '/api/feeds/:id/watch',
  summary: 'Set how long a feed may be silent before every list says so. Null means that it is not watched.',
  access: UPLOADERS,
  input: z.object({ id, quietAfterMinutes: z.int().min(1).max(44_640).nullable() }),
  output: noInput,
});

export const confirmWard = command({
  path: '/api/wards/confirmation',
  summary: "Say that a ward's patients and orders are right as they stand",
  access: CHART_WRITERS,
  input: z.object({ site: optionalText(100), ward: text(100) }),
  output: recorded,
});

const arrival = z.object({ id: z.string(), at: instant, isStale: z.boolean() });
const dataSource = z.discriminatedUnion('kind', [
  arrival.extend({ kind: z.literal('ward'), site: z.string().nullable(), ward: z.string(), patients: z.int() }),
  arrival.extend({ kind: feedKind, sender: z.string(), quietAfterMinutes: z.int().nullable() }),
]);
export type DataSource = z.infer<typeof dataSource>;

/** When each occupied ward's data last arrived or was confirmed, and when each feed last sent anything. */
export const dataSources = liveList({ name: 'data-sources', access: CHART_WRITERS, row: dataSource });

export const listDataSources = query({
  path: '/api/data-sources',
  summary: 'When each ward and each feed was last heard from',
  access: CHART_WRITERS,
  input: noInput,
  output: z.object({ sources: z.array(dataSource) }),
});
