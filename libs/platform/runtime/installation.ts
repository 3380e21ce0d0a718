import type { Database } from '#platform/database';

interface Tables {
  installation: { name: string; value: string };
}

/** Set from the start of a restore to its end. */
export const RESTORING = 'restoring';

/** A few facts about this installation itself, such as whether it is a demo. */
export class Installation {
  constructor(private readonly database: Database) {}

  /** Stores `value` unless there already is one, and returns whichever now stands. */
  async settle(name: string, value: string): Promise<string> {
    const row = await this.insert(name, value)
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
      .returning('value')
      .executeTakeFirstOrThrow();
    return row.value;
  }

  async get(name: string): Promise<string | undefined> {
    const table = this.database.tables<Tables>().selectFrom('installation');
    return (await table.select('value').where('name', '=', name).executeTakeFirst())?.value;
  }

  async remove(name: string): Promise<void> {
    await this.database.tables<Tables>().deleteFrom('installation').where('name', '=', name).execute();
  }

  async set(name: string, value: string): Promise<void> {
    await this.insert(name, value)
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }

  private insert(name: string, value: string) {
    return this.database.tables<Tables>().insertInto('installation').values({ name, value });
  }
}
