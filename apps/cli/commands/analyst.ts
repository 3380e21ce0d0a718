import { ServiceDirectory } from '#health-services/server';
import { addAnalyst, removeAnalyst } from '#reports/server';
import { withPlatform } from '../upkeep.js';
import { serviceIdOf } from './token.js';

export interface AnalystOptions {
  readonly demo: boolean;
  readonly service?: string;
  readonly revoke?: boolean;
}

/** A new role's address is all that it prints, so that a script can capture it. */
export function analyst(name: string, { demo, service, revoke }: AnalystOptions): Promise<void> {
  return withPlatform({ demo }, async ({ database, config }) => {
    const healthServiceId = await serviceIdOf(new ServiceDirectory(database, config), service);
    if (revoke) await removeAnalyst(database, healthServiceId, name);
    console.log(revoke ? 'The role is removed.' : await addAnalyst(database, healthServiceId, name));
  });
}
