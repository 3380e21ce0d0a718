import { withPlatform } from '../upkeep.js';

export async function rebuildReadModels(names: string[], { demo }: { demo: boolean }): Promise<void> {
  console.log(await withPlatform({ demo }, ({ maintenance }, show) => maintenance.rebuild(names, show)));
}
