import { plural } from '#kernel';
import { StartupError, readSettings } from '#platform/config';
import { logNameOf, openLog, whileNothingServes } from '#platform/runtime';
import { copyLog } from '#platform/transfer';
import { withPlatform } from '../upkeep.js';

export async function copyEvents({ demo, to }: { demo: boolean; to: string }): Promise<void> {
  if (!/^(postgres$|esdb(\+discover)?:\/\/)/.test(to))
    throw new StartupError('--to must be "postgres", or an esdb:// address.');
  const settings = { ...readSettings(process.env), EVENTSTORE_URL: to === 'postgres' ? undefined : to };

  const count = await withPlatform({ demo }, async ({ config, database, signals, log }, show) => {
    const name = logNameOf(settings);
    if (name === logNameOf(config.settings)) throw new StartupError(`The events are already kept in ${name}.`);
    const target = await openLog(settings, database, signals);
    return whileNothingServes(database, () => copyLog(database, log, target, name, show)).finally(() => target.close());
  });
  const next = settings.EVENTSTORE_URL ? 'Set EVENTSTORE_URL to that address' : 'Unset EVENTSTORE_URL';
  console.log(`Copied and verified ${plural(count, 'event')}. ${next}, and start Wardlight.`);
}
