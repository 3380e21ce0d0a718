import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Refusal, id as uuid } from '#kernel';
import { IdentityStore } from './tables.js';

const TEMPORARY_MINUTES = 30;

const deviceNotFound = () =>
  new Refusal('TEMP_DEVICE_NOT_FOUND', 'Device information not found. Please log in through the mobile app.', 404);

/** Phones and tablets. A device is temporary until a whole login registers it to one account. */
@Injectable()
export class Devices {
  constructor(private readonly store: IdentityStore) {}

  async announce(name: string): Promise<string> {
    const { db, now } = this.store;
    const id = randomUUID();
    await db.deleteFrom('devices').where('accountId', 'is', null).where('announcedAt', '<=', this.lapsedAt).execute();
    await db.insertInto('devices').values({ id, name, announcedAt: now }).execute();
    return id;
  }

  /** The id, if it is that of a temporary device or of one of this account's. */
  async require(given: string | null | undefined, accountId: string): Promise<string> {
    const id = uuid.safeParse(given).data;
    const device = id
      ? await this.store.db.selectFrom('devices').selectAll().where('id', '=', id).executeTakeFirst()
      : undefined;
    const isUsable = device && (device.accountId ? device.accountId === accountId : device.announcedAt > this.lapsedAt);
    if (!isUsable) throw deviceNotFound();
    return device.id;
  }

  async register(id: string, accountId: string): Promise<void> {
    const { numUpdatedRows } = await this.store.db
      .updateTable('devices')
      .set({ accountId })
      .where('id', '=', id)
      .where((row) => row('accountId', 'is', null).or('accountId', '=', accountId))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw deviceNotFound();
  }

  of(accountId: string) {
    return this.store.db.selectFrom('devices').selectAll().where('accountId', '=', accountId).execute();
  }

  async remove(id: string, accountId: string): Promise<void> {
    await this.store.db.deleteFrom('devices').where('id', '=', id).where('accountId', '=', accountId).execute();
  }

  private get lapsedAt() {
    return this.store.inMinutes(-TEMPORARY_MINUTES);
  }
}
