import { migrations } from '#migrations';
import { Database, Signals, migrate } from '#platform/database';
import { Logger } from '#platform/logging';
import { newDatabase } from '#testing/services';

export const silent = new Logger('silent');

export async function openDatabase(teardown) {
  const database = teardown.closing(await Database.connect(await newDatabase(), silent));
  await migrate(database, migrations);
  return { database, signals: teardown.closing(new Signals(database, silent)) };
}
