import { Injectable } from '@nestjs/common';
import { createHealthService, healthServiceStream } from '#health-services/domain';
import type { Invitation, foundService } from '#identity/contract';
import { ACCOUNT_COLUMNS, checkAuthority } from '#identity/domain';
import { Refusal, withoutRequestKey, invalidInput, type Context, type InputOf } from '#kernel';
import { TableReader, refuseFile, type RejectedRow, type Sheet } from '#kernel/tables';
import { Streams, newId } from '#platform/streams';
import { Accounts, emailTaken } from './accounts.js';
import { AccountMail } from './account-mail.js';

const MOST_ROWS = 2000;

/** Until its administrator chooses otherwise, any patient number goes and only a full approver decides an IPU. */
export const NEW_SERVICE = {
  patientNumberFormat: 'anythingGoes',
  midApproverLimits: { maxCostDollars: 0, maxDurationDays: 0 },
} as const;

@Injectable()
export class Invitations {
  constructor(
    private readonly accounts: Accounts,
    private readonly mail: AccountMail,
    private readonly streams: Streams,
  ) {}

  async invite({ phone, ...details }: Invitation, context: Context) {
    checkAuthority(context.actor, details.privileges);
    const outcome = await this.accounts.create(details, context, { mustBeNew: true });
    const { id, state } = outcome;
    // A retry that comes after the owner has moved in changes nothing.
    if ((await this.accounts.credentialsOf(id)).passwordHash) return outcome;
    await this.accounts.setCredentials(id, { phone });
    await this.mail.sendLink({ ...state, id, healthServiceId: context.healthServiceId }, 'invite');
    return outcome;
  }

  /** The whole file is read before anyone is invited. */
  async inviteAll(sheet: Sheet, dryRun: boolean, context: Context) {
    const table = new TableReader(ACCOUNT_COLUMNS, { timeZone: 'UTC' }, MOST_ROWS);
    const invitations = new Map<string, Invitation>();
    const rejected: RejectedRow[] = [];
    for await (const { row, values, rejection } of table.read(sheet)) {
      if (rejection) {
        rejected.push(rejection);
        continue;
      }
      const invitation = { ...values, privileges: values.privileges ?? [] };
      const fault = invitations.has(values.email)
        ? { column: 'email', reason: 'An earlier row has this address' }
        : await this.faultIn(invitation, context);
      if (fault) rejected.push({ row, ...fault });
      else invitations.set(values.email, invitation);
    }
    if (invitations.size + rejected.length === 0) throw refuseFile('NO_ROWS', 'The file has a header and no rows.');
    for (const invitation of dryRun ? [] : invitations.values()) {
      await this.invite(invitation, withoutRequestKey(context));
    }
    return { accepted: invitations.size, rejected, ignoredColumns: table.ignoredColumns };
  }

  async foundService({ adminName, adminEmail, ...service }: InputOf<typeof foundService>, by: Context) {
    const id = newId(by, healthServiceStream);
    const holder = await this.accounts.find({ email: adminEmail });
    if (holder && holder.healthServiceId !== id) {
      throw invalidInput([{ field: 'adminEmail', message: 'That e-mail address already has an account' }]);
    }
    const context = { ...by, healthServiceId: id };
    const outcome = await this.streams.create(healthServiceStream, { id }, context, () =>
      createHealthService({ ...NEW_SERVICE, ...service }),
    );
    await this.invite(
      { name: adminName, email: adminEmail, jobTitle: null, phone: null, privileges: ['admin'] },
      context,
    );
    return outcome;
  }

  private async faultIn({ email, privileges }: Invitation, { actor }: Context) {
    try {
      checkAuthority(actor, privileges);
    } catch (error) {
      if (error instanceof Refusal) return { column: 'privileges', reason: error.message };
      throw error;
    }
    return (await this.accounts.find({ email })) && { column: 'email', reason: emailTaken().message };
  }
}
