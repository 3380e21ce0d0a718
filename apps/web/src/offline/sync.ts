import { Workbox } from 'workbox-window';
import { getCalculatorSettings, getNeonateTable } from '#calculators/contract';
import { getFormularyCopy } from '#formulary/contract';
import { getEnvironment } from '#health-services/contract';
import { getMe } from '#identity/contract';
import { instantAt, type CallContract, type OutputOf } from '#kernel';
import { getMediaFile, type MediaItem } from '#media/contract';
import { getMyPathways, getPathwayVersion, listPublishedPathways, type PathwayVersion } from '#pathways/contract';
import { listPublishedToolkits } from '#toolkits/contract';
import { currentCredentials } from '../shared/api/credentials';
import { sendToServer, type Sendable } from '../shared/api/send';
import { forgetCopy, keepCopy } from '../shared/offline/copy';
import { LIBRARY_KEY, fileKey, openShelf, readJson, versionKey, type Library } from './shelf';
import { signatureOf } from './signature';

/** Never from the copy, and never stale: either would pass old content off as just synced. */
async function fresh<C extends CallContract>(call: C, input: Sendable<C>): Promise<OutputOf<C>> {
  const { output, stale } = await sendToServer(call, input);
  if (stale) throw new Error('The server is catching up.');
  return output;
}

/** The app itself, which the service worker stores as it installs. */
async function installApp(): Promise<void> {
  const worker = new Workbox('/sw.js');
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('redundant', () => reject(new Error('The app could not be stored.'))),
  );
  await worker.register({ immediate: true });
  await Promise.race([navigator.serviceWorker.ready, failed]);
}

/** The library is replaced last and at once, so an interrupted sync leaves the earlier copy whole. */
export async function syncCopy(): Promise<void> {
  const [syncedAt, me, { demo }] = [instantAt(Date.now()), await fresh(getMe, {}), await fresh(getEnvironment, {})];
  const library: Library = {
    pathways: await fresh(listPublishedPathways, {}),
    mine: await fresh(getMyPathways, {}),
    toolkits: await fresh(listPublishedToolkits, {}),
    calculators: await fresh(getCalculatorSettings, {}),
    neonate: await fresh(getNeonateTable, {}),
    formulary: await fresh(getFormularyCopy, {}),
  };
  const shelf = await openShelf();
  const media: MediaItem[] = library.toolkits.toolkits.flatMap((toolkit) => toolkit.media);
  for (const { id, number } of library.pathways.pathways) {
    const key = versionKey({ id, number });
    const kept = await readJson<PathwayVersion>(key);
    const version = kept ?? (await fresh(getPathwayVersion, { id, number }));
    if (!kept) await shelf.put(key, new Response(JSON.stringify(version)));
    media.push(...version.media);
  }
  for (const { id, fileId } of media) {
    if (await shelf.match(fileKey({ fileId }))) continue;
    const file: unknown = await fresh(getMediaFile, { id, fileId }).catch(() => undefined);
    // A device that has no room for a file still gets the pathways, and says so where the file would be.
    if (file instanceof File) await shelf.put(fileKey({ fileId }), new Response(file)).catch(() => undefined);
  }
  await installApp();
  await shelf.put(LIBRARY_KEY, new Response(JSON.stringify(library)));
  if (!currentCredentials()) return forgetCopy();
  const holds = signatureOf([...library.pathways.pathways, ...library.toolkits.toolkits]);
  keepCopy({
    syncedAt,
    holds,
    demo,
    me: { ...me, privileges: [], healthService: { ...me.healthService, signOn: null } },
  });

  const wanted = new Set([LIBRARY_KEY, ...library.pathways.pathways.map(versionKey), ...media.map(fileKey)]);
  for (const request of await shelf.keys()) if (!wanted.has(new URL(request.url).pathname)) await shelf.delete(request);
}
