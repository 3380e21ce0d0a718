import { Controller } from '@nestjs/common';
import { ServiceDirectory } from '#health-services/server';
import { flatRecord, notFound } from '#kernel';
import { formatName } from '#patients/domain';
import { ChartReads, bannersOf, identitiesOf } from '#patients/server';
import { AccessRecord } from '#platform/access-record';
import { Buses, Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { ReadModels } from '#platform/projector';
import { Streams } from '#platform/streams';
import { disposalRecords } from '#projections/upkeep';
import {
  cancelErasure,
  confirmErasure,
  liftHold,
  listDisposals,
  placeHold,
  requestErasure,
  setRetention,
} from '#upkeep/contract';
import { askToErase, cancel, confirm, hold, release } from '#upkeep/domain';
import { DecideDisposal, SetRetention, retentionOf } from './disposal.commands.js';

interface Asked<Input> {
  input: Input & { healthServiceId?: string };
  context: CallContext;
}

@Controller()
export class DisposalsController {
  constructor(
    private readonly bus: Buses,
    private readonly streams: Streams,
    private readonly directory: ServiceDirectory,
    private readonly readModels: ReadModels,
    private readonly accessRecord: AccessRecord,
  ) {}

  @Call(listDisposals)
  async list(@Incoming() call: CallTo<typeof listDisposals>) {
    const context = await this.contextOf(call);
    const { reads, healthServiceId, actor } = context;
    const rows = await reads
      .from(disposalRecords)
      .select(['id', 'version', 'state'])
      .orderBy('ordinal', 'desc')
      .limit(1000)
      .execute();
    const open = rows.map(flatRecord).filter((each) => each.hold ?? each.request);
    const ids = open.map(({ id }) => id);
    const banners = await bannersOf(reads, ids);
    const charts = await ChartReads.of(reads, ids);
    // In the record of the service whose patients they are, which may not be the caller's.
    await this.accessRecord.note(healthServiceId, [actor.id], {
      kind: 'view',
      viewed: listDisposals.path,
      description: listDisposals.summary,
      patientIds: ids,
    });
    const disposals = open.map(async (each) => {
      const banner = banners.get(each.id);
      const mergedIds = charts.idsOf(each.id).slice(1);
      const merged = mergedIds.length > 0 ? await identitiesOf(reads, mergedIds) : [];
      return {
        ...each,
        patient: [banner && formatName(banner), banner?.number].filter(Boolean).join(' '),
        birthDate: banner?.birthDate ?? null,
        mergedNumbers: merged.map(({ number }) => number),
      };
    });
    return { ...(await retentionOf(this.streams, context)), disposals: await Promise.all(disposals) };
  }

  @Call(setRetention)
  async retain(@Incoming() call: CallTo<typeof setRetention>) {
    return this.bus.commands.execute(new SetRetention({ input: call.input, context: await this.contextOf(call) }));
  }

  @Call(placeHold)
  hold(@Incoming() call: CallTo<typeof placeHold>) {
    return this.decide(call, (state, standing) => hold(state, standing, call.input.reason));
  }

  @Call(liftHold)
  release(@Incoming() call: CallTo<typeof liftHold>) {
    return this.decide(call, (state, standing) => release(state, standing, call.input.reason));
  }

  @Call(requestErasure)
  request(@Incoming() call: CallTo<typeof requestErasure>) {
    return this.decide(call, (state, standing) => askToErase(state, standing, call.input.reason));
  }

  @Call(cancelErasure)
  cancel(@Incoming() call: CallTo<typeof cancelErasure>) {
    return this.decide(call, cancel);
  }

  @Call(confirmErasure)
  confirm(@Incoming() call: CallTo<typeof confirmErasure>) {
    return this.decide(call, (state, standing) => confirm(state, standing, call.context.actor));
  }

  private async decide(call: Asked<DecideDisposal['patient']>, decision: DecideDisposal['decide']) {
    return this.bus.commands.execute(new DecideDisposal(call.input, await this.contextOf(call), decision));
  }

  private async contextOf({ input: { healthServiceId }, context }: Asked<object>): Promise<CallContext> {
    if (!healthServiceId || healthServiceId === context.healthServiceId) return context;
    if (!context.actor.privileges.includes('superAdmin') || !(await this.directory.find(healthServiceId)))
      throw notFound('health service');
    return { ...context, healthServiceId, reads: this.readModels.of(healthServiceId) };
  }
}
