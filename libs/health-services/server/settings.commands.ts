import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  assignSiteAddress,
  deleteSite,
  saveServiceSettings,
  saveSite,
  saveStatusWords,
} from '#health-services/contract';
import { changeSettings, describeSite, healthServiceStream, removeSite } from '#health-services/domain';
import { invalidInput } from '#kernel';
import { commandFor } from '#platform/http';
import { Streams } from '#platform/streams';
import { ServiceDirectory } from './service-directory.js';
import { SettingsChecks } from './settings-checks.js';

export class SaveServiceSettings extends commandFor(saveServiceSettings) {}
export class SaveStatusWords extends commandFor(saveStatusWords) {}
export class SaveSite extends commandFor(saveSite) {}
export class DeleteSite extends commandFor(deleteSite) {}
export class AssignSiteAddress extends commandFor(assignSiteAddress) {}

@CommandHandler(SaveServiceSettings)
export class SaveServiceSettingsHandler implements ICommandHandler<SaveServiceSettings> {
  constructor(
    private readonly streams: Streams,
    private readonly checks: SettingsChecks,
  ) {}

  async execute({ input: { emr, lab, pas, maxCostDollars, maxDurationDays, ...rest }, context }: SaveServiceSettings) {
    const wanted = { ...rest, systems: { emr, lab, pas }, midApproverLimits: { maxCostDollars, maxDurationDays } };
    const { state } = await this.streams.read(healthServiceStream, context.healthServiceId, context);
    if (changeSettings(state, wanted).length > 0) await this.checks.refuseIfHarmful(state, wanted, context.reads);
    return this.streams.execute(healthServiceStream, context.healthServiceId, context, (service) =>
      changeSettings(service, wanted),
    );
  }
}

@CommandHandler(SaveStatusWords)
export class SaveStatusWordsHandler implements ICommandHandler<SaveStatusWords> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SaveStatusWords) {
    return this.streams.execute(healthServiceStream, context.healthServiceId, context, (service) =>
      changeSettings(service, input),
    );
  }
}

@CommandHandler(SaveSite)
export class SaveSiteHandler implements ICommandHandler<SaveSite> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SaveSite) {
    return this.streams.execute(healthServiceStream, context.healthServiceId, context, (service) =>
      describeSite(service, input),
    );
  }
}

@CommandHandler(DeleteSite)
export class DeleteSiteHandler implements ICommandHandler<DeleteSite> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: DeleteSite) {
    return this.streams.execute(healthServiceStream, context.healthServiceId, context, (service) =>
      removeSite(service, input.name),
    );
  }
}

@CommandHandler(AssignSiteAddress)
export class AssignSiteAddressHandler implements ICommandHandler<AssignSiteAddress> {
  constructor(
    private readonly streams: Streams,
    private readonly directory: ServiceDirectory,
  ) {}

  async execute({ input: { id, siteAddress }, context }: AssignSiteAddress) {
    const holder = (await this.directory.all()).find((other) => other.id !== id && other.siteAddress === siteAddress);
    if (siteAddress && holder) throw invalidInput([{ field: 'siteAddress', message: `${holder.name} has this one` }]);
    return this.streams.execute(healthServiceStream, id, { ...context, healthServiceId: id }, (service) =>
      changeSettings(service, { siteAddress }),
    );
  }
}
