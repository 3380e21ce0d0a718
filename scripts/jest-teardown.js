import { once } from 'node:events';

export default async function stopServices() {
  globalThis.services.disconnect();
  await once(globalThis.services, 'exit');
}
