import { myNotifications, type Notification, type Topic } from '#notifications/contract';
import type { Context, Instant } from '#kernel';
import { Database, plannedOnce } from '#platform/database';
import { ListRefresher, Serves, type ListScope, type LiveSource } from '#platform/live';
import { anyOf } from '#platform/projector';

const SHOWN = 100;

interface Row {
  id: string;
  healthServiceId: string;
  accountId: string;
  title: string;
  link: string;
  at: Instant;
  read: boolean;
}

interface Tables {
  notifications: Row;
  emailChoices: { accountId: string; topic: Topic; byEmail: boolean };
}

/** Each user's bell and e-mail choices. They are plain tables: a rebuild neither repeats nor forgets a notification. */
@Serves([myNotifications])
export class Inbox implements LiveSource<Notification> {
  readonly changedBy = {};

  constructor(
    private readonly database: Database,
    private readonly refresher: ListRefresher,
  ) {}

  /** The unread come first, so that none is pushed out by one that has been read. */
  rows(_: unknown, { userId = '' }: ListScope): Promise<Notification[]> {
    const own = this.db.selectFrom('notifications').selectAll().where('accountId', '=', userId);
    return own.orderBy('read').orderBy('at', 'desc').limit(SHOWN).modifyEnd(plannedOnce).execute();
  }

  async add(row: Omit<Row, 'read'>): Promise<void> {
    await this.db
      .insertInto('notifications')
      .values({ ...row, read: false })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await this.refresher.send(myNotifications, row.healthServiceId, row.accountId);
  }

  async markRead(ids: string[], { actor, healthServiceId }: Context): Promise<void> {
    const own = this.db.updateTable('notifications').where('accountId', '=', actor.id);
    await own.where('id', '=', anyOf(ids)).set({ read: true }).execute();
    await this.refresher.send(myNotifications, healthServiceId, actor.id);
  }

  /** The topics that this user wants on the bell alone. */
  async muted(accountId: string): Promise<Topic[]> {
    const own = this.db.selectFrom('emailChoices').select('topic').where('accountId', '=', accountId);
    return (await own.where('byEmail', '=', false).execute()).map(({ topic }) => topic);
  }

  async choose(choice: Tables['emailChoices']): Promise<void> {
    await this.db
      .insertInto('emailChoices')
      .values(choice)
      .onConflict((conflict) => conflict.columns(['accountId', 'topic']).doUpdateSet(choice))
      .execute();
  }

  private get db() {
    return this.database.tables<Tables>();
  }
}
