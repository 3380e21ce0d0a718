import { Injectable } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { invalidInput } from '#kernel';
import type * as calls from '#patients/contract';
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
} from '#patients/domain';
import type { Chart, Moment } from '#patients/domain';
import { CommandFor, type CallContext } from '#platform/http';
import { changedMeanwhile, unseenBy } from '#platform/streams';
import { momentOf } from './chart-reads.js';
import { Charts } from './charts.js';

export class AdmitPatient extends CommandFor<typeof calls.admitPatient> {}
export class UpdateInpatient extends CommandFor<typeof calls.updateInpatient> {}
export class UpdateDemographics extends CommandFor<typeof calls.updateInpatientDemographics> {}
export class DischargePatient extends CommandFor<typeof calls.dischargePatient> {}
export class StartOrder extends CommandFor<typeof calls.startOrder> {}
export class CeaseOrder extends CommandFor<typeof calls.ceaseOrder> {}
export class RecordResult extends CommandFor<typeof calls.recordResult> {}
export class RecordAllergy extends CommandFor<typeof calls.recordAllergy> {}
export class RecordCondition extends CommandFor<typeof calls.recordCondition> {}
export class CheckDisagreement extends CommandFor<typeof calls.checkDisagreement> {}
export class MergePatients extends CommandFor<typeof calls.mergePatients> {}
export class UndoMerge extends CommandFor<typeof calls.undoMerge> {}

@Injectable()
class ChartEditor {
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
class AdmitPatientHandler implements ICommandHandler<AdmitPatient> {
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
class UpdateInpatientHandler implements ICommandHandler<UpdateInpatient> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: UpdateInpatient) {
    return this.editor.edit(input.patientID, context, update, input.updatedInpatient);
  }
}

@CommandHandler(UpdateDemographics)
class UpdateDemographicsHandler implements ICommandHandler<UpdateDemographics> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input: { patientID, updatedInpatient }, context }: UpdateDemographics) {
    return this.editor.edit(patientID, context, correctDetails, updatedInpatient.demographics ?? updatedInpatient);
  }
}

@CommandHandler(DischargePatient)
class DischargePatientHandler implements ICommandHandler<DischargePatient> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: DischargePatient) {
    return this.editor.edit(input.id, context, discharge, input);
  }
}

@CommandHandler(StartOrder)
class StartOrderHandler implements ICommandHandler<StartOrder> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: StartOrder) {
    return this.editor.edit(input.id, context, prescribe, input);
  }
}

@CommandHandler(CeaseOrder)
class CeaseOrderHandler implements ICommandHandler<CeaseOrder> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: CeaseOrder) {
    return this.editor.edit(input.id, context, cease, input);
  }
}

@CommandHandler(RecordResult)
class RecordResultHandler implements ICommandHandler<RecordResult> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: RecordResult) {
    return this.editor.edit(input.id, context, enterResult, input);
  }
}

@CommandHandler(RecordAllergy)
class RecordAllergyHandler implements ICommandHandler<RecordAllergy> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: RecordAllergy) {
    return this.editor.edit(input.id, context, addAllergy, input);
  }
}

@CommandHandler(RecordCondition)
class RecordConditionHandler implements ICommandHandler<RecordCondition> {
  constructor(private readonly editor: ChartEditor) {}

  execute({ input, context }: RecordCondition) {
    return this.editor.edit(input.id, context, noteCondition, input);
  }
}

@CommandHandler(CheckDisagreement)
class CheckDisagreementHandler implements ICommandHandler<CheckDisagreement> {
  constructor(private readonly charts: Charts) {}

  execute({ input, context }: CheckDisagreement) {
    return this.charts.changeKnown(input.id, context, (chart) => markChecked(chart, input));
  }
}

@CommandHandler(MergePatients)
class MergePatientsHandler implements ICommandHandler<MergePatients> {
  constructor(private readonly charts: Charts) {}

  execute({ input: { id, intoId }, context }: MergePatients) {
    return this.charts.merge(id, intoId, byHand(context.now), context);
  }
}

@CommandHandler(UndoMerge)
class UndoMergeHandler implements ICommandHandler<UndoMerge> {
  constructor(private readonly charts: Charts) {}

  execute({ input: { id }, context }: UndoMerge) {
    return this.charts.unmerge(id, byHand(context.now), context);
  }
}

export const BY_HAND_PROVIDERS = [
  ...[ChartEditor, AdmitPatientHandler, UpdateInpatientHandler, UpdateDemographicsHandler, DischargePatientHandler],
  ...[StartOrderHandler, CeaseOrderHandler, RecordResultHandler, MergePatientsHandler, UndoMergeHandler],
  ...[RecordAllergyHandler, RecordConditionHandler, CheckDisagreementHandler],
];
