import { X509Certificate } from 'node:crypto';
import { z } from 'zod';
import type { SignOn } from '#health-services/contract';
import { healthServiceStream } from '#health-services/domain';
import { certificatesIn } from '#identity/server';
import { dayOf, daysBefore, formatDay, instantAt, reaction, type Instant } from '#kernel';
import { Notifier } from '#notifications/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';

const DAYS_OF_WARNING = [30, 7];

const job = { name: 'warn-of-certificate', data: z.object({ endsAt: z.string() }) };

/** When the last of a SAML provider's certificates expires. Until then the provider has one to sign with. */
function endOf(signOn: SignOn | null): Instant | undefined {
  if (signOn?.protocol !== 'saml') return undefined;
  const ends = certificatesIn(signOn.certificate).map((pem) => Date.parse(new X509Certificate(pem).validTo));
  return instantAt(Math.max(...ends));
}

export const certificateWarnings = reaction({
  name: 'certificate-warnings',
  job,
  of: healthServiceStream,
  on: {
    SignOnConfigured({ data, recordedAt }) {
      const endsAt = endOf(data.signOn);
      if (!endsAt) return [];
      const moments = DAYS_OF_WARNING.map((days) => daysBefore(endsAt, days));
      const dues = new Set(moments.map((moment) => (moment > recordedAt ? moment : recordedAt)));
      return [...dues].map((dueAt) => ({ data: { endsAt }, recipient: dueAt, dueAt }));
    },
  },
});

@JobHandler(job)
export class WarnOfCertificateHandler implements HandlesJob<typeof job> {
  constructor(
    private readonly streams: Streams,
    private readonly notifier: Notifier,
  ) {}

  async run({ endsAt }: { endsAt: string }, context: JobContext): Promise<void> {
    const { signOn, timeZone } = (await this.streams.read(healthServiceStream, context.healthServiceId, context)).state;
    const end = endOf(signOn);
    if (end !== endsAt) return;
    const [day, today] = [dayOf(end, timeZone), dayOf(context.now, timeZone)];
    const title = `The last single sign-on certificate runs out on ${formatDay(day)}. Add the provider's next one.`;
    // Keyed by the day, so that each warning is given once, however often the settings were saved.
    const cause = { ...context, causationId: today };
    await this.notifier.notify(
      { anyOf: ['admin'] },
      { topic: 'signOn', title, link: '/ManageMyHealthService?tab=sign-on' },
      cause,
    );
  }
}
