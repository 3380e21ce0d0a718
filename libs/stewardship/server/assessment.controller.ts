import { Controller } from '@nestjs/common';
import { flatRecord } from '#kernel';
import { ChartReads } from '#patients/server';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { anyOf } from '#platform/projector';
import { appropriatenessRecords } from '#projections/stewardship';
import * as calls from '#stewardship/contract';
import { appropriatenessStream, assessPrescription, assessVteRisk, retract, vteStream } from '#stewardship/domain';
import { ChangeEntry, MakeEntry } from './change.js';

@Controller()
export class AssessmentController {
  constructor(private readonly bus: Buses) {}

  @Call(calls.assessAppropriateness)
  assess(@Incoming() { input: { patientId, ...findings }, context }: CallTo<typeof calls.assessAppropriateness>) {
    return this.bus.commands.execute(
      new MakeEntry(appropriatenessStream, patientId, context, (at) => assessPrescription({ ...findings, ...at })),
    );
  }

  @Call(calls.retractAppropriateness)
  retract(@Incoming() { input: { id, why }, context }: CallTo<typeof calls.retractAppropriateness>) {
    return this.bus.commands.execute(
      new ChangeEntry(appropriatenessStream, id, context, (now) => retract(now, 'AppropriatenessEnteredInError', why)),
    );
  }

  @Call(calls.listAppropriateness)
  async list(@Incoming() { input: { id }, context: { reads } }: CallTo<typeof calls.listAppropriateness>) {
    const rows = await reads
      .from(appropriatenessRecords)
      .select(['id', 'version', 'state'])
      .where('patientId', '=', anyOf((await ChartReads.of(reads, [id])).idsOf(id)))
      .where('inError', '=', false)
      .orderBy('recordedAt', 'desc')
      .execute();
    return { assessments: await reads.open(rows.map(flatRecord)) };
  }

  @Call(calls.assessVte)
  assessVte(@Incoming() { input: { patientId, ...findings }, context }: CallTo<typeof calls.assessVte>) {
    return this.bus.commands.execute(
      new MakeEntry(vteStream, patientId, context, (at) => assessVteRisk({ ...findings, ...at })),
    );
  }

  @Call(calls.retractVteAssessment)
  retractVte(@Incoming() { input: { id, why }, context }: CallTo<typeof calls.retractVteAssessment>) {
    return this.bus.commands.execute(
      new ChangeEntry(vteStream, id, context, (now) => retract(now, 'VteAssessmentEnteredInError', why)),
    );
  }
}
