import { Injectable } from '@nestjs/common';
import { ApiTokens } from '#identity/server';
import { SYSTEM, type Person } from '#kernel';
import type { Reads } from '#platform/projector';
import { cdsClientRecords } from '#projections/cds-hooks';
import { accountRecords } from '#projections/identity';

/** Every account, API token and medical record system that a health service has ever had. */
@Injectable()
export class People {
  constructor(private readonly tokens: ApiTokens) {}

  async of(reads: Reads) {
    const [users, systems, tokens] = await Promise.all([
      reads.from(accountRecords).select(['id', 'state']).execute(),
      reads.from(cdsClientRecords).select(['id', 'state']).execute(),
      this.tokens.everIssued(reads.healthServiceId),
    ]);
    const all: Person[] = [
      ...[...users, ...systems].map(({ id, state }) => ({ id, name: state.name })),
      ...tokens,
      { id: SYSTEM.id, name: SYSTEM.name },
    ];
    const names = new Map(all.map(({ id, name }) => [id, name]));
    // The only other kind of session is a patient's, under their own id. A feed acts by its token, or as the system.
    const isPatient = (id: string) => !names.has(id);
    const named = (id: string): Person => ({ id, name: names.get(id) ?? `Patient at home ${id.slice(0, 8)}` });
    return { accounts: new Map(users.map(({ id, state }) => [id, state])), all, named, isPatient };
  }
}
