import { z } from 'zod';
import { id, personal, stream, type Person } from '#kernel';

const referral = z.object({
  consultationId: id,
  title: z.string(),
  to: z.array(z.string()),
  replyTo: z.string().nullable(),
  /** The pathway's own words. */
  standing: z.string(),
  message: personal,
  contact: personal,
  route: personal,
});

export const referralStream = stream({
  kind: 'referral',
  noun: 'referral',
  events: { ReferralMade: referral },
  beginsWith: 'ReferralMade',
  begin: ({ data, actor, patientId }): z.infer<typeof referral> & { by: Person; patientId: string | null } => ({
    ...data,
    by: actor,
    patientId,
  }),
  evolve: (state) => state,
  describe: ({ data }) => `sent a referral from the pathway "${data.title}"`,
});
