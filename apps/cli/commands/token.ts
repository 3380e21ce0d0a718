import { sameName } from '#health-services/domain';
import { ServiceDirectory } from '#health-services/server';
import { issueApiToken, revokeApiToken } from '#identity/contract';
import { ApiTokens } from '#identity/server';
import { SYSTEM } from '#kernel';
import { StartupError } from '#platform/config';
import { checkOptions, withServices } from '../upkeep.js';

export interface TokenOptions {
  readonly demo: boolean;
  readonly service?: string;
  readonly name: string;
  readonly scope: string[];
  readonly days: string;
  readonly list?: boolean;
  readonly revoke?: string;
}

export async function serviceIdOf(directory: ServiceDirectory, named: string | undefined): Promise<string> {
  const all = await directory.all();
  if (all.length === 0) throw new StartupError('There is no health service yet. Run "wardlight init".');
  const [service, rival] = all.filter(({ id, name }) => !named || id === named || sameName(name, named));
  if (service && !rival) return service.id;
  throw new StartupError(`Choose a health service with --service: ${all.map(({ name }) => name).join(', ')}.`);
}

/** A new token is all that it prints, so that a script can capture it. */
export async function token({ demo, service, name, scope, days, list, revoke }: TokenOptions): Promise<void> {
  const flags = { name: '--name', scopes: '--scope', days: '--days', id: '--revoke' };
  const wanted = checkOptions(issueApiToken.input, { name, scopes: scope, days: Number(days) }, flags);
  await withServices({ demo }, async (app) => {
    const healthServiceId = await serviceIdOf(app.get(ServiceDirectory), service);
    const tokens = app.get(ApiTokens);
    if (revoke !== undefined) {
      await tokens.revoke(healthServiceId, checkOptions(revokeApiToken.input, { id: revoke }, flags).id);
      console.log('The token is revoked.');
    } else if (list) {
      for (const each of await tokens.list(healthServiceId)) {
        console.log([each.id, each.name, each.scopes.join(), each.expiresAt].join('\t'));
      }
    } else {
      console.log((await tokens.issue(wanted, { healthServiceId, actor: SYSTEM })).token);
    }
  });
}
