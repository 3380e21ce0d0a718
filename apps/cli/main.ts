import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { StartupError } from '#platform/config';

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
  .command('rebuild')
  .description('make read models afresh from the event log; Wardlight may be running meanwhile')
  .argument('[projections...]', 'the ones to rebuild; all of them if none is named')
  .option('--demo', "the demo's data", false)
  .action(async (names: string[], options: { demo: boolean }) => {
    const { rebuildReadModels } = await import('./commands/rebuild.js');
    await rebuildReadModels(names, options);
  });

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  console.error(error instanceof StartupError ? `wardlight: ${error.message}` : error);
  process.exit(1);
}
