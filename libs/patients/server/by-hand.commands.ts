import { Injectable } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { invalidInput } from '#kernel';
import * as calls from '#patients/contract';
import {
  addAllergy,
  admit,
  byHand,
  cease,
  chartStream,
  correctDetails,
  discharge,
  enterResult,
  markChecked,
  noteCondition,
  prescribe,
  readPatientNumber,
  update,
  type Chart,
  type Moment,
} from '#patients/domain';
import { commandFor, type CallContext } from '#platform/http';
import { changedMeanwhile, unseenBy } from '#platform/streams';
import { momentOf } from './chart-reads.js';
import { Charts } from './charts.js';

export class AdmitPatient extends commandFor(calls.admitPatient) {}
export class UpdateInpatient extends commandFor(calls.updateInpatient) {}
export class UpdateInpatientDemographics extends commandFor(calls.updateInpatientDemographics) {}
export class DischargePatient extends commandFor(calls.dischargePatient) {}
export class StartOrder extends commandFor(calls.startOrder) {}
export class CeaseOrder extends commandFor(calls.ceaseOrder) {}
export class RecordResult extends commandFor(calls.recordResult) {}
export class RecordAllergy extends commandFor(calls.recordAllergy) {}
export class RecordCondition extends commandFor(calls.recordCondition) {}
export class CheckDisagreement extends commandFor(calls.checkDisagreement) {}
export class MergePatients extends commandFor(calls.mergePatients) {}
export class UndoMerge extends commandFor(calls.undoMerge) {}

@Injectable()
export class ChartEditor {
  constructor(private readonly charts: Charts) {}

  /** Feeds change a chart all day, so an edit conflicts only with an unseen change to the same part of it. */
  async edit<Input>(
    id: string,
    context: CallContext,
    decide: (chart: Chart, input: Input, moment: Moment) => calls.ChartEvent[],
    input: Input,
  ) {
    const moment = await momentOf(context.reads, context.now);
    const outcome = await this.charts.changeKnown(id, context, (chart, history) => {
      const events = decide(chart, input, moment);
      const unseen = unseenBy(context, history);
      const rivals = unseen.filter(({ type }) => type !== 'ResultReported' && events.some((own) => own.type === type));
      if (rivals.length > 0) throw changedMeanwhile(chartStream, rivals);
      return events;
    });
    return { ...outcome, saveTime: context.now };
  }
}

@CommandHandler(AdmitPatient)
export class AdmitPatientHandler implements ICommandHandler<AdmitPatient> {
  constructor(private readonly charts: Charts) {}

  async execute({ input, context }: AdmitPatient) {
    const [{ patientNumberFormat }, moment] = await Promise.all([
      settingsOf(context.reads),
      momentOf(context.reads, context.now),
    ]);
    const { number, problem } = readPatientNumber(input.patientNumber, patientNumberFormat, 'hand');
    if (number === undefined) throw invalidInput([{ field: 'patientNumber', message: problem }]);
    return this.charts.change(number, context, (chart) => admit(chart, number, input, moment));
  }
}

@CommandHandler(UpdateInpatient)
export class UpdateInpatientHandler implements ICommandHandler<UpdateInpatient> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: UpdateInpatient) {
    return this.editor.edit(input.patientID, context, update, input.updatedInpatient);
  }
}

@CommandHandler(UpdateInpatientDemographics)
export class UpdateInpatientDemographicsHandler implements ICommandHandler<UpdateInpatientDemographics> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input: { patientID, updatedInpatient }, context }: UpdateInpatientDemographics) {
    return this.editor.edit(patientID, context, correctDetails, updatedInpatient.demographics ?? updatedInpatient);
  }
}

@CommandHandler(DischargePatient)
export class DischargePatientHandler implements ICommandHandler<DischargePatient> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: DischargePatient) {
    return this.editor.edit(input.id, context, discharge, input);
  }
}

@CommandHandler(StartOrder)
export class StartOrderHandler implements ICommandHandler<StartOrder> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: StartOrder) {
    return this.editor.edit(input.id, context, prescribe, input);
  }
}

@CommandHandler(CeaseOrder)
export class CeaseOrderHandler implements ICommandHandler<CeaseOrder> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: CeaseOrder) {
    return this.editor.edit(input.id, context, cease, input);
  }
}

@CommandHandler(RecordResult)
export class RecordResultHandler implements ICommandHandler<RecordResult> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: RecordResult) {
    return this.editor.edit(input.id, context, enterResult, input);
  }
}

@CommandHandler(RecordAllergy)
export class RecordAllergyHandler implements ICommandHandler<RecordAllergy> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: RecordAllergy) {
    return this.editor.edit(input.id, context, addAllergy, input);
  }
}

@CommandHandler(RecordCondition)
export class RecordConditionHandler implements ICommandHandler<RecordCondition> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: RecordCondition) {
    return this.editor.edit(input.id, context, noteCondition, input);
  }
}

@CommandHandler(CheckDisagreement)
export class CheckDisagreementHandler implements ICommandHandler<CheckDisagreement> {
  constructor(private readonly charts: Charts) {}

  execute({ input, context }: CheckDisagreement) {
    return this.charts.changeKnown(input.id, context, (chart) => markChecked(chart, input));
  }
}

@CommandHandler(MergePatients)
export class MergePatientsHandler implements ICommandHandler<MergePatients> {
  constructor(private readonly charts: Charts) {}

  execute({ input: { id, intoId }, context }: MergePatients) {
    return this.charts.merge(id, intoId, byHand(context.now), context);
  }
}

@CommandHandler(UndoMerge)
export class UndoMergeHandler implements ICommandHandler<UndoMerge> {
  constructor(private readonly charts: Charts) {}

  execute({ input: { id }, context }: UndoMerge) {
    return this.charts.unmerge(id, byHand(context.now), context);
  }
}
