import { Controller } from '@nestjs/common';
import * as calls from '#health-services/contract';
import { Config } from '#platform/config';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { Messenger } from '#platform/messaging';
import { PublicFiles } from './public-files.js';
import { ServiceDirectory } from './service-directory.js';
import { AssignSiteAddress, DeleteSite, SaveServiceSettings, SaveSite, SaveStatusWords } from './settings.commands.js';

@Controller()
export class HealthServicesController {
  constructor(
    private readonly bus: Buses,
    private readonly config: Config,
    private readonly directory: ServiceDirectory,
    private readonly files: PublicFiles,
    private readonly messenger: Messenger,
  ) {}

  @Call(calls.getEnvironment)
  async environment(@Incoming() { visitor }: CallTo<typeof calls.getEnvironment>) {
    const { settings, demo } = this.config;
    const healthService = (await this.directory.at(visitor.host)) ?? null;
    const canSend = { email: this.messenger.canSend('email'), sms: this.messenger.canSend('sms') };
    return { environment: settings.WARDLIGHT_ENVIRONMENT, demo, ...this.directory.profile, canSend, healthService };
  }

  @Call(calls.listServiceNames)
  async names() {
    return { services: await this.directory.all() };
  }

  @Call(calls.listServices)
  async list() {
    return { services: await this.directory.all() };
  }

  @Call(calls.assignSiteAddress)
  assignSiteAddress(@Incoming() call: CallTo<typeof calls.assignSiteAddress>) {
    return this.bus.commands.execute(new AssignSiteAddress(call));
  }

  @Call(calls.saveServiceSettings)
  saveSettings(@Incoming() call: CallTo<typeof calls.saveServiceSettings>) {
    return this.bus.commands.execute(new SaveServiceSettings(call));
  }

  @Call(calls.saveStatusWords)
  saveStatusWords(@Incoming() call: CallTo<typeof calls.saveStatusWords>) {
    return this.bus.commands.execute(new SaveStatusWords(call));
  }

  @Call(calls.saveSite)
  saveSite(@Incoming() call: CallTo<typeof calls.saveSite>) {
    return this.bus.commands.execute(new SaveSite(call));
  }

  @Call(calls.deleteSite)
  deleteSite(@Incoming() call: CallTo<typeof calls.deleteSite>) {
    return this.bus.commands.execute(new DeleteSite(call));
  }

  @Call(calls.publishFile)
  publishFile(@Incoming() { input, file, context }: CallTo<typeof calls.publishFile>) {
    return this.files.publish(input, file, context);
  }

  @Call(calls.withdrawFile)
  withdrawFile(@Incoming() { input, context }: CallTo<typeof calls.withdrawFile>) {
    return this.files.replace(input.slot, undefined, context);
  }

  @Call(calls.getPublicFile)
  publicFile(@Incoming() { input }: CallTo<typeof calls.getPublicFile>) {
    return this.files.read(input.id, input.slot);
  }
}
