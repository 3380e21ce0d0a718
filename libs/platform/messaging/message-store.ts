import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Instant } from '#kernel';
import { Database, Signals, plannedOnce } from '#platform/database';
import { Clock } from '#platform/time';
import { Keyring, decrypt, encrypt } from '#platform/vault';
import type { Message } from './carriers.js';

export const DELIVERY_JOB = 'deliver-message';

export type MessageStatus = 'waiting' | 'sent' | 'failed' | 'inMailbox';

interface Tables {
  messages: {
    id: string;
    healthServiceId: string;
    queuedAt: Instant;
    expiresAt: Instant | null;
    status: MessageStatus;
    failure: string | null;
    content: Buffer | null;
  };
}

/** A message may hold a code, so it waits encrypted and is then erased. Its row stays, so that it is never sent twice. */
@Injectable()
export class MessageStore {
  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly keyring: Keyring,
    private readonly clock: Clock,
  ) {}

  /** Stores the message and its job together, unless this id has been seen. */
  async add(id: string, message: Message, healthServiceId: string, expiresAt: Instant | null): Promise<void> {
    const content = encrypt(this.keyring.keys.files, Buffer.from(JSON.stringify(message)), id);
    await sql`
      with added as (
        insert into messages (id, health_service_id, queued_at, expires_at, status, content)
        values (${id}, ${healthServiceId}, ${this.clock.now()}, ${expiresAt}, 'waiting', ${content})
        on conflict do nothing returning *
      )
      insert into outbox (event_id, reaction, recipient, job, data, health_service_id, correlation_id, due_at)
      select id, 'message', '', ${DELIVERY_JOB}, jsonb_build_object('id', id), health_service_id, id, queued_at
      from added ${plannedOnce}`.execute(this.db);
    await this.signals.send('jobs');
  }

  async find(id: string) {
    const row = await this.db
      .selectFrom('messages')
      .selectAll()
      .where('id', '=', id)
      .modifyEnd(plannedOnce)
      .executeTakeFirst();
    return row && this.opened(row);
  }

  fatesOf(ids: string[]) {
    const some = this.db.selectFrom('messages').where('id', '=', sql<string>`any(${ids}::uuid[])`);
    return some.select(['id', 'status', 'failure', 'queuedAt']).execute();
  }

  async latestInMailbox(limit: number) {
    const kept = this.db.selectFrom('messages').selectAll().where('status', '=', 'inMailbox');
    return (await kept.orderBy('queuedAt', 'desc').limit(limit).execute()).map((row) => this.opened(row));
  }

  /** Those whose content is still held. */
  async unsent(healthServiceId: string) {
    const held = this.db
      .selectFrom('messages')
      .selectAll()
      .where('healthServiceId', '=', healthServiceId)
      .where('content', 'is not', null);
    return (await held.execute()).map((row) => this.opened(row));
  }

  async settle(id: string, status: MessageStatus, failure: string | null = null): Promise<void> {
    const content = status === 'inMailbox' ? undefined : null;
    await this.db.updateTable('messages').set({ status, failure, content }).where('id', '=', id).execute();
  }

  private opened({ content, ...row }: Tables['messages']) {
    const json = content && decrypt(this.keyring.keys.files, content, row.id).toString();
    return { ...row, message: json ? (JSON.parse(json) as Message) : undefined };
  }

  private get db() {
    return this.database.tables<Tables>();
  }
}
