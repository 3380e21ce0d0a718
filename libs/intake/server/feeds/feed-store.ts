import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { sql, type Generated } from 'kysely';
import { v5 as uuidFrom } from 'uuid';
import type { FeedKind } from '#intake/contract';
import { daysBefore, notFound, type Context, type Instant } from '#kernel';
import { Database } from '#platform/database';
import { FileStore } from '#platform/files';
import { anyOf } from '#platform/projector';
import { Keyring, Vault, decrypt, encrypt } from '#platform/vault';
import { KEEP_UNAPPLIED_DAYS } from '../uploads/upload-files.js';

interface Owned {
  id: string;
  healthServiceId: string;
}

interface Tables {
  feeds: Owned & { kind: FeedKind; sender: string; lastAt: Instant; quietAfterMinutes: Generated<number | null> };
  heldMessages: Owned & Message & { fileId: string; sealedReason: Buffer; doubtedPatientId: string | null };
  fhirPatients: Owned & { sealedNumber: string };
}

export interface Message {
  readonly kind: FeedKind;
  readonly sender: string;
  /** Its type and control id. */
  readonly label: string;
  readonly receivedAt: Instant;
}

const HELD_SHOWN = 200;

/** What is kept about feeds outside the log: who was last heard when, and the messages that could not be used. */
@Injectable()
export class FeedStore {
  constructor(
    private readonly database: Database,
    private readonly files: FileStore,
    private readonly keyring: Keyring,
    private readonly vault: Vault,
  ) {}

  async heard({ kind, sender, receivedAt: lastAt }: Message, { healthServiceId }: Context): Promise<void> {
    await this.db
      .insertInto('feeds')
      .values({ id: uuidFrom(`${kind} ${sender}`, healthServiceId), healthServiceId, kind, sender, lastAt })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ lastAt: sql`greatest(feeds.last_at, excluded.last_at)` }),
      )
      .execute();
  }

  feeds(healthServiceId: string) {
    return this.db.selectFrom('feeds').selectAll().where('healthServiceId', '=', healthServiceId).execute();
  }

  async watch(id: string, quietAfterMinutes: number | null, { healthServiceId }: Context): Promise<void> {
    const feed = this.db.updateTable('feeds').set({ quietAfterMinutes }).where('id', '=', id);
    if (!(await feed.where('healthServiceId', '=', healthServiceId).returning('id').executeTakeFirst()))
      throw notFound('feed');
  }

  /** The same message again is held once, with its latest reason. */
  async hold(
    content: Buffer,
    message: Message,
    reason: string,
    doubtedPatientId: string | null,
    context: Context,
  ): Promise<void> {
    const { healthServiceId } = context;
    const id = this.idOf(content.toString('latin1'), context);
    const sealedReason = encrypt(this.keyring.keys.files, Buffer.from(reason.slice(0, 2000)), id);
    if (
      await this.db
        .updateTable('heldMessages')
        .set({ sealedReason, doubtedPatientId })
        .where('id', '=', id)
        .returning('id')
        .executeTakeFirst()
    )
      return;
    const fileId = await this.files.put(
      healthServiceId,
      Readable.from([content]),
      daysBefore(message.receivedAt, -KEEP_UNAPPLIED_DAYS),
    );
    await this.db
      .insertInto('heldMessages')
      .values({ id, healthServiceId, fileId, sealedReason, doubtedPatientId, ...message })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** A message that has now been used waits no longer. */
  async release(content: Buffer, context: Context): Promise<void> {
    const held = await this.heldQuery(context)
      .select('fileId')
      .where('id', '=', this.idOf(content.toString('latin1'), context))
      .executeTakeFirst();
    if (held) await this.files.delete(context.healthServiceId, held.fileId);
  }

  async held(context: Context) {
    const rows = await this.heldQuery(context)
      .selectAll()
      .select(sql<number>`count(*) over ()`.as('total'))
      .orderBy('receivedAt', 'desc')
      .limit(HELD_SHOWN)
      .execute();
    const messages = rows.map((row) => ({
      ...row,
      reason: decrypt(this.keyring.keys.files, row.sealedReason, row.id).toString(),
    }));
    return { total: rows[0]?.total ?? 0, messages };
  }

  async open(id: string, context: Context): Promise<Message & { content: Buffer }> {
    const row = await this.heldQuery(context).selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound('held message');
    return { ...row, content: await buffer(this.files.read(context.healthServiceId, row.fileId)) };
  }

  async rememberPatient(reference: string, patientId: string, number: string, context: Context): Promise<void> {
    const { healthServiceId } = context;
    const sealedNumber = (await this.vault.sealer(healthServiceId, patientId))(number);
    await this.db
      .insertInto('fhirPatients')
      .values({ id: this.idOf(reference, context), healthServiceId, sealedNumber })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ sealedNumber }))
      .execute();
  }

  /** The numbers of those of these `Patient/id` references that have been sent before. */
  async patientNumbers(references: string[], context: Context): Promise<Map<string, string>> {
    const byId = new Map(references.map((reference) => [this.idOf(reference, context), reference]));
    const rows = await this.db
      .selectFrom('fhirPatients')
      .selectAll()
      .where('id', '=', anyOf([...byId.keys()]))
      .execute();
    return new Map((await this.vault.open(rows)).map(({ id, sealedNumber }) => [byId.get(id) ?? '', sealedNumber]));
  }

  private idOf(text: string, { healthServiceId }: Context): string {
    return uuidFrom(this.keyring.digest(text), healthServiceId);
  }

  private heldQuery({ healthServiceId }: Context) {
    return this.db.selectFrom('heldMessages').where('healthServiceId', '=', healthServiceId);
  }

  private get db() {
    return this.database.tables<Tables>();
  }
}
