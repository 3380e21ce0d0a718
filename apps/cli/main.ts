import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { StartupError } from '#platform/config';
import type { AnalystOptions } from './commands/analyst.js';
import type { InitOptions } from './commands/init.js';
import type { TokenOptions } from './commands/token.js';
import type { VerifyOptions } from './commands/verify.js';

const manifest = new URL('../../../package.json', import.meta.url);
const { version, description } = JSON.parse(readFileSync(manifest, 'utf8')) as Record<
  'version' | 'description',
  string
>;

const program = new Command('wardlight')
  .description(`${description}.\nSettings come from the environment: see docs/settings.md.`)
  .version(version);

// Each command is loaded when it is run, so that --help answers at once.
program
  .command('start')
  .description('run Wardlight until it is stopped')
  .option('--demo', 'with synthetic patients and one-click sign-in', false)
  .addOption(new Option('--role <role>', 'run only one half').choices(['api', 'worker']))
  .action(async (options: { demo: boolean; role?: 'api' | 'worker' }) => {
    const { start } = await import('./commands/start.js');
    await start(options);
  });

program
  .command('init')
  .description('create the first health service and its administrator')
  .requiredOption('--service <name>', "the health service's name")
  .requiredOption('--email <address>', "the administrator's e-mail address")
  .option('--name <name>', "the administrator's name", 'Administrator')
  .option('--time-zone <zone>', "the health service's time zone", Intl.DateTimeFormat().resolvedOptions().timeZone)
  .action(async (options: InitOptions) => (await import('./commands/init.js')).init(options));

program
  .command('token')
  .description('print a new API token for a script or a feed')
  .option('--name <name>', 'what it is for', 'Script')
  .option('--scope <scopes...>', 'imports, lists, reports or audit', ['imports'])
  .option('--days <days>', 'how long it lasts', '365')
  .option('--service <name>', 'the health service, if there are several')
  .option('--list', 'list the tokens instead')
  .option('--revoke <id>', 'revoke a token instead')
  .option('--demo', "the demo's data", false)
  .action(async (options: TokenOptions) => (await import('./commands/token.js')).token(options));

program
  .command('analyst')
  .description("print the address of a new Postgres role that reads one health service's analytics")
  .argument('<name>', 'small letters, digits and underscores')
  .option('--service <name>', 'the health service, if there are several')
  .option('--revoke', 'remove the role instead')
  .option('--demo', "the demo's data", false)
  .action(async (name: string, options: AnalystOptions) =>
    (await import('./commands/analyst.js')).analyst(name, options),
  );

program
  .command('rebuild')
  .description('make read models afresh from the event log; Wardlight may be running meanwhile')
  .argument('[projections...]', 'the ones to rebuild; all of them if none is named')
  .option('--demo', "the demo's data", false)
  .action(async (names: string[], options: { demo: boolean }) => {
    const { rebuildReadModels } = await import('./commands/rebuild.js');
    await rebuildReadModels(names, options);
  });

program
  .command('verify')
  .description('check that no event was changed, removed or inserted, and that the read models equal a fresh fold')
  .option('--checkpoints <file>', 'also hold the log against signed checkpoints that were kept elsewhere')
  .option('--save-checkpoints <file>', 'if all is well, write the signed checkpoints to a file')
  .option('--demo', "the demo's data", false)
  .action(async (options: VerifyOptions) => {
    process.exitCode = await (await import('./commands/verify.js')).verify(options);
  });

program
  .command('backup')
  .description('write the log and the plain tables to one encrypted file; Wardlight may be running meanwhile')
  .argument('<file>')
  .option('--demo', "the demo's data", false)
  .action(async (file: string, options: { demo: boolean }) =>
    (await import('./commands/backup.js')).backup(file, options),
  );

program
  .command('restore')
  .description('bring a backup up in an empty installation')
  .argument('<file>')
  .option('--demo', 'accepted and not needed: a backup says whether it is of a demo')
  .action(async (file: string) => (await import('./commands/restore.js')).restore(file));

program
  .command('copy-events')
  .description('move the event log between Postgres and EventStoreDB, with Wardlight stopped')
  .requiredOption('--to <log>', 'an esdb:// address, or "postgres"')
  .option('--demo', "the demo's data", false)
  .action(async (options: { demo: boolean; to: string }) =>
    (await import('./commands/copy-events.js')).copyEvents(options),
  );

program
  .command('rotate-secret')
  .description('put the keys under WARDLIGHT_NEW_SECRET, or under a newly generated secret')
  .option('--sign-out', 'also replace the key that signs sessions', false)
  .option('--demo', "the demo's data", false)
  .action(async (options: { demo: boolean; signOut: boolean }) =>
    (await import('./commands/rotate-secret.js')).rotateSecret(options),
  );

program
  .command('doctor')
  .description('check the services, the settings and the lag')
  .option('--demo', "the demo's data", false)
  .action(async (options: { demo: boolean }) => {
    process.exitCode = await (await import('./commands/doctor.js')).doctor(options);
  });

program
  .command('import')
  .description('upload a file to a running Wardlight, with the API token in WARDLIGHT_TOKEN')
  .argument('<kind>', 'ward-list, stays, orders, administrations, results, cultures, dispensing or bed-days')
  .argument('<file>', 'a CSV, TSV or xlsx file')
  .option('--url <address>', 'the server; PUBLIC_URL or this machine if left out')
  .option('--dry-run', 'record nothing')
  .option('--month-first', 'read 03/04/2027 as March 4')
  .option('--decimal-comma <true|false>', 'whether 1,125 is a little over one')
  .option('--confirm', 'apply a ward list that seems old, or leaves out most of a ward')
  .option('--mapping <json>', 'the column for each header, such as {"tr_DESC":"drug"}')
  .option('--sheet <name>', 'the sheet of a workbook')
  .option('--json', 'print the whole answer')
  .action(async (kind: string, file: string, options: Record<string, unknown>) => {
    const { importFile } = await import('./commands/import.js');
    process.exitCode = await importFile(kind, file, options);
  });

try {
  await program.parseAsync();
  process.exit();
} catch (error) {
  const { LogUnavailable } = await import('#platform/event-log');
  if (error instanceof LogUnavailable)
    console.error(`wardlight: The event log stopped answering (${error.message}). Run this again when it is back.`);
  else console.error(error instanceof StartupError ? `wardlight: ${error.message}` : error);
  process.exit(1);
}
