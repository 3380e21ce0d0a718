import { Injectable } from '@nestjs/common';
import type { HealthService } from '#health-services/contract';
import { ENVIRONMENTS, type Profile } from '#health-services/domain';
import { Config } from '#platform/config';
import { Database } from '#platform/database';

export type ListedService = HealthService & { readonly id: string; readonly version: number };

interface Tables {
  healthServices: {
    id: string;
    ordinal: number;
    version: number;
    replacedOrdinal: number | null;
    state: HealthService;
  };
}

/** The installation as a whole. It is the one reader that is not confined to a health service. */
@Injectable()
export class ServiceDirectory {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
  ) {}

  /** The environment's profile, with what the settings change in it. */
  get profile(): Profile {
    const { WARDLIGHT_ENVIRONMENT, WARDLIGHT_PERSONAL_LOGIN_ENDS, WARDLIGHT_USERNAME_DOMAIN } = this.config.settings;
    const usual = ENVIRONMENTS[WARDLIGHT_ENVIRONMENT];
    return {
      ...usual,
      personalLoginEnds: WARDLIGHT_PERSONAL_LOGIN_ENDS ?? usual.personalLoginEnds,
      usernameDomain: WARDLIGHT_USERNAME_DOMAIN ?? usual.usernameDomain,
    };
  }

  /** Oldest first. */
  async all(): Promise<ListedService[]> {
    const rows = await this.database
      .tables<Tables>()
      .selectFrom('healthServices as current')
      .select(['id', 'version', 'state'])
      .where('replacedOrdinal', 'is', null)
      .orderBy((row) =>
        row
          .selectFrom('healthServices as past')
          .select(({ fn }) => fn.min('past.ordinal').as('first'))
          .whereRef('past.id', '=', 'current.id'),
      )
      .execute();
    return rows.map(({ id, version, state }) => ({ id, version, ...state }));
  }

  async find(id: string): Promise<ListedService | undefined> {
    return (await this.all()).find((service) => service.id === id);
  }

  /** The service that has this site address, or else the first. */
  async at(host: string): Promise<ListedService | undefined> {
    const all = await this.all();
    return all.find(({ siteAddress }) => siteAddress && new URL(siteAddress).host === host.toLowerCase()) ?? all[0];
  }
}
