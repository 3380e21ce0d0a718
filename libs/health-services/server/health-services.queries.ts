import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import * as calls from '#health-services/contract';
import { Config } from '#platform/config';
import { publicQueryFor, queryFor } from '#platform/http';
import { Messenger } from '#platform/messaging';
import { PublicFiles } from './public-files.js';
import { ServiceDirectory } from './service-directory.js';

export class GetEnvironment extends publicQueryFor(calls.getEnvironment) {}

@QueryHandler(GetEnvironment)
export class GetEnvironmentHandler implements IQueryHandler<GetEnvironment> {
  constructor(
    private readonly config: Config,
    private readonly directory: ServiceDirectory,
    private readonly messenger: Messenger,
  ) {}

  async execute({ visitor }: GetEnvironment) {
    const { settings, demo } = this.config;
    const healthService = (await this.directory.at(visitor.host)) ?? null;
    const canSend = { email: this.messenger.canSend('email'), sms: this.messenger.canSend('sms') };
    return { environment: settings.WARDLIGHT_ENVIRONMENT, demo, ...this.directory.profile, canSend, healthService };
  }
}

export class ListServiceNames extends publicQueryFor(calls.listServiceNames) {}

@QueryHandler(ListServiceNames)
export class ListServiceNamesHandler implements IQueryHandler<ListServiceNames> {
  constructor(private readonly directory: ServiceDirectory) {}

  async execute() {
    return { services: await this.directory.all() };
  }
}

export class ListServices extends queryFor(calls.listServices) {}

@QueryHandler(ListServices)
export class ListServicesHandler implements IQueryHandler<ListServices> {
  constructor(private readonly directory: ServiceDirectory) {}

  async execute() {
    return { services: await this.directory.all() };
  }
}

export class GetPublicFile extends publicQueryFor(calls.getPublicFile) {}

@QueryHandler(GetPublicFile)
export class GetPublicFileHandler implements IQueryHandler<GetPublicFile> {
  constructor(private readonly files: PublicFiles) {}

  execute({ input }: GetPublicFile) {
    return this.files.read(input.id, input.slot);
  }
}
