import { plural } from '#kernel';
import { StartupError, readSettings } from '#platform/config';
import { rebuild } from '#platform/projector';
import { Teardown } from '#platform/time';
import { ProgressLine } from '../progress-line.js';
import { open } from '../serve.js';
import { openStorage } from '../storage.js';

export async function rebuildReadModels(names: string[], { demo }: { demo: boolean }): Promise<void> {
  const teardown = new Teardown();
  const progress = new ProgressLine();

  await teardown.onFailure(async () => {
    const { config } = teardown.closing(await openStorage(readSettings(process.env), { demo, share: true }));
    const platform = teardown.closing(await open(config));

    const all = platform.catalogue.projections;
    const known = all.map(({ name }) => name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown) throw new StartupError(`There is no projection "${unknown}". Choose from ${known.join(', ')}.`);

    const chosen = all.filter(({ name }) => names.length === 0 || names.includes(name));
    const events = await rebuild(platform, chosen, {
      onProgress: (count) => progress.show(`Folded ${plural(count, 'event')}`),
    });
    progress.clear();
    console.log(`Rebuilt ${plural(chosen.length, 'read model')} from ${plural(events, 'event')}.`);
  });
  await teardown.run();
}
