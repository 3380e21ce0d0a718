import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { readSettings, type Settings } from '#platform/config';
import { listen } from '#platform/http';
import { Teardown, withDeadline } from '#platform/time';
import { ProgressLine } from '../progress-line.js';
import type { Role } from '../serve.js';
import { openStorage } from '../storage.js';

const STOP_WITHIN_MS = 25_000;
const V8_FLAGS = [
  // On a machine with plenty of memory, V8 lets the heap grow to four times what is in use before it collects.
  '--heap-growing-percent=25',
  // After one large answer it would take that code's objects for long-lived, and only a full collection frees those.
  '--no-allocation-site-pretenuring',
];

export async function start({ demo, role }: { demo: boolean; role?: Role }): Promise<void> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const settings = readSettings(process.env);
  const teardown = new Teardown();
  const progress = new ProgressLine();

  await teardown.onFailure(async () => {
    const storage = teardown.closing(
      await openStorage(settings, { demo, share: false, first: () => checkPort(settings) }),
    );
    // Loading the program takes seconds, which a refusal need not wait for.
    const { serve } = await import('../serve.js');
    const onProgress = (fraction: number) =>
      progress.show(`Writing the demo's history: ${Math.floor(fraction * 100)}%`);
    const { url } = teardown.closing(await serve(storage.config, { role, demo: { onProgress } }));

    const stopping = stopSignal();
    progress.clear();
    if (role === 'worker') console.log(`The Wardlight worker is running. Its health checks are at ${url}/health/ready`);
    else console.log(`Wardlight${demo ? "'s demo" : ''} is ready at ${settings.PUBLIC_URL ?? url}`);
    await Promise.race([stopping, storage.lost]);
  });
  await withDeadline(teardown.run(), STOP_WITHIN_MS);
}

/** A first start is slow, and should not end in the news that the port was busy all along. */
async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, settings);
  await new Promise((resolve) => probe.close(resolve));
}

/** The handlers stay on, because a terminal and npm both pass on the same Ctrl-C. */
const stopSignal = () =>
  new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
