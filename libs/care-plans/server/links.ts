import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { parse, stringify } from 'uuid';
import { LINK_HOURS, type openMyCare } from '#care-plans/contract';
import { hoursAfter } from '#care-plans/domain';
import { Limits, Sessions } from '#identity/server';
import { Refusal, instantAt, type InputOf, type Instant } from '#kernel';
import { Config } from '#platform/config';
import { ReadModels } from '#platform/projector';
import { Clock } from '#platform/time';
import { Keyring } from '#platform/vault';
import { Plans, chartNewsOf } from './plans.js';

const SESSION_MINUTES = 60;
const TRIES = 5;
/** The health service, the patient, the expiry and the plan's link epoch, then their signature. */
const LINK = /^([\w-]{52})([\w-]{27})$/;

const deadLink = () =>
  new Refusal(
    'LINK_EXPIRED',
    'This link no longer works. Use the newest message from your care team, or ask them for a new one.',
    410,
  );

/** A link is signed, not stored. It opens nothing without the date of birth. */
@Injectable()
export class Links {
  constructor(
    private readonly keyring: Keyring,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly readModels: ReadModels,
    private readonly plans: Plans,
    private readonly limits: Limits,
    private readonly sessions: Sessions,
  ) {}

  /** The secret is in the fragment, which browsers keep out of requests and so out of logs. */
  urlFor(healthServiceId: string, patientId: string, linkEpoch: number, issuedAt: Instant): string {
    const numbers = Buffer.alloc(7);
    numbers.writeUInt32BE(Math.floor(Date.parse(hoursAfter(issuedAt, LINK_HOURS)) / 1000));
    numbers.writeUIntBE(linkEpoch, 4, 3);
    const claims = Buffer.concat([parse(healthServiceId), parse(patientId), numbers]).toString('base64url');
    return `${this.config.publicUrl}/MyCare#${claims}${this.signatureOf(claims)}`;
  }

  async open({ link, birthDate }: InputOf<typeof openMyCare>): Promise<string> {
    const [, claims, signature] = LINK.exec(link) ?? [];
    if (!claims || !signature || !timingSafeEqual(Buffer.from(signature), Buffer.from(this.signatureOf(claims))))
      throw deadLink();
    const bytes = Buffer.from(claims, 'base64url');
    const [healthServiceId, patientId] = [stringify(bytes), stringify(bytes, 16)];
    const [now, reads] = [this.clock.now(), this.readModels.of(healthServiceId)];
    if (instantAt(bytes.readUInt32BE(32) * 1000) <= now) throw deadLink();
    const { plan, patient } = await this.plans.withPatient(patientId, { healthServiceId, reads });
    if (plan.linkEpoch !== bytes.readUIntBE(36, 3) || (await chartNewsOf(reads, patientId, now)).hasDied)
      throw deadLink();

    // Counted before the date is compared, so that guesses sent together are counted too.
    const key = ['care link', claims];
    const left = TRIES - (await this.limits.add(key, LINK_HOURS * 60));
    if (left < 0) throw deadLink();
    if (patient.birthDate !== birthDate) {
      const next = left > 0 ? `Check it and try again. Tries left: ${left}.` : 'Ask your care team for a new link.';
      throw new Refusal('WRONG_BIRTH_DATE', `That is not the date of birth that we have. ${next}`, 400);
    }
    await this.limits.clear(key);
    return this.sessions.startForPatient(healthServiceId, patientId, SESSION_MINUTES);
  }

  private signatureOf(claims: string): string {
    return this.keyring.digest('care link', claims);
  }
}
