import { Database, Signals } from '#platform/database';
import { Logger } from '#platform/logging';
import { newMigratedDatabase } from '#testing/services';

export const silent = new Logger('silent');

export async function openDatabase(teardown) {
  const database = teardown.closing(await Database.connect(await newMigratedDatabase(), silent));
  return { database, signals: teardown.closing(new Signals(database, silent)) };
}
