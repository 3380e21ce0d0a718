import { z } from 'zod';
import { id, instant, person, personal, text, type EventOf } from '#kernel';

export const MAX_TEXT = 4000;

export const reactionName = z.enum(['agree', 'done', 'looking', 'thanks', 'unsure'], { error: 'Choose a reaction' });
export type ReactionName = z.infer<typeof reactionName>;

export const card = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drug'), name: text(100) }),
  z.object({ kind: z.literal('pathway'), id }),
  z.object({ kind: z.literal('patient'), id }),
]);
export type Card = z.infer<typeof card>;

/** A file's own name is not kept, since it often holds a patient's. `title` is what its sender calls it. */
const attachment = z.object({
  fileId: z.uuid(),
  extension: z.enum(['pdf', 'png', 'jpg']),
  title: z.string().optional(),
});

/** The words of a message that links a patient are in `patientText`, under that patient's key. */
const words = z.object({ text: z.string(), patientText: personal.nullable(), mentions: z.array(person) });

export const messageEvents = {
  ChatMessagePosted: words.extend({
    channel: z.string(),
    threadId: z.uuid().nullable(),
    /** Given in the community's channels. */
    serviceName: z.string().nullable(),
    card: card.nullable(),
    attachment: attachment.nullable(),
  }),
  ChatMessageEdited: words,
  ChatMessageDeleted: z.object({}),
  ChatReactionSet: z.object({ reaction: reactionName, isOn: z.boolean() }),
  ChatMessageReported: z.object({ reason: z.enum(['patientDetails', 'unsafe', 'abusive', 'other']) }),
  ChatMessageModerated: z.object({ verdict: z.enum(['removed', 'kept']) }),
};
export type MessageEvent = EventOf<typeof messageEvents>;

export const reportReason = messageEvents.ChatMessageReported.shape.reason;
export const REPORT_REASONS: Record<z.infer<typeof reportReason>, string> = {
  patientDetails: 'It identifies a patient',
  unsafe: 'It is unsafe advice',
  abusive: 'It is abusive',
  other: 'Another reason',
};

const report = z.object({ by: person, reason: reportReason, at: instant });

export const chatMessage = messageEvents.ChatMessagePosted.omit({ patientText: true }).extend({
  author: person,
  at: instant,
  isEdited: z.boolean(),
  gone: z.enum(['deleted', 'removed']).nullable(),
  reactions: z.array(z.object({ reaction: reactionName, by: person })),
  /** Those that no moderator has ruled on. */
  reports: z.array(report),
});
export type ChatMessage = z.infer<typeof chatMessage>;

export const messageRow = chatMessage.omit({ reports: true }).extend({
  id: z.uuid(),
  /** Its place in the log, which is its place in the channel for every reader. */
  order: z.int(),
  /** Of two copies of a row, the one with the higher revision is the later. */
  revision: z.int(),
  replies: z.int(),
});
export type MessageRow = z.infer<typeof messageRow>;

export const reportedRow = messageRow.extend({ reports: z.array(report) });
export type ReportedRow = z.infer<typeof reportedRow>;
