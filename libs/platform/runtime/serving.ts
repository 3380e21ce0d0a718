import { StartupError } from '#platform/config';
import type { Connection, Database } from '#platform/database';
import type { Logger } from '#platform/logging';
import { Wakeup, keepRunning, type Running } from '#platform/time';

// Every process that can write holds this lock, shared. Work that needs writes to have stopped takes it alone.
const LOCK = `hashtextextended('serving', 0)`;

async function takes(connection: Connection, lock: string): Promise<boolean> {
  return (await connection.query<{ held: boolean }>(`select ${lock}(${LOCK}) as held`)).rows[0]?.held ?? false;
}

export async function markAsServing(database: Database, logger: Logger): Promise<Running> {
  let tell: (isHeld: boolean) => void;
  const firstTry = new Promise<boolean>((resolve) => (tell = resolve));
  const holding = keepRunning('Marking this process as running', logger, (signal) =>
    database.withConnection(async (connection) => {
      const lost = new Wakeup();
      connection.on('error', lost.wake);
      const isHeld = await takes(connection, 'pg_try_advisory_lock_shared');
      tell(isHeld);
      while (!(await lost.wait(1000, signal)) && isHeld && !signal.aborted);
    }),
  );
  if (await firstTry) return holding;
  await holding.close();
  throw new StartupError('A restore or a copy of the events is under way. Start Wardlight when it has finished.');
}

export function whileNothingServes<Result>(database: Database, work: () => Promise<Result>): Promise<Result> {
  return database.withConnection(async (connection) => {
    if (await takes(connection, 'pg_try_advisory_lock')) return work();
    throw new StartupError('Wardlight is running on this database. Stop every api and worker first.');
  });
}
