import { Controller } from '@nestjs/common';
import * as calls from '#patients/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import * as commands from './by-hand.commands.js';
import { ListDisagreements } from './disagreements.js';
import { FindByNumber, FindPatients, GetChart, GetChartPage, GetPatient } from './patients.queries.js';

@Controller()
export class PatientsController {
  constructor(private readonly bus: Buses) {}

  @Call(calls.findPatients)
  findPatients(@Incoming() call: CallTo<typeof calls.findPatients>) {
    return this.bus.queries.execute(new FindPatients(call));
  }

  @Call(calls.findByNumber)
  findByNumber(@Incoming() call: CallTo<typeof calls.findByNumber>) {
    return this.bus.queries.execute(new FindByNumber(call));
  }

  @Call(calls.getPatient)
  getPatient(@Incoming() call: CallTo<typeof calls.getPatient>) {
    return this.bus.queries.execute(new GetPatient(call));
  }

  @Call(calls.getChart)
  getChart(@Incoming() call: CallTo<typeof calls.getChart>) {
    return this.bus.queries.execute(new GetChart(call));
  }

  @Call(calls.getChartPage)
  getChartPage(@Incoming() call: CallTo<typeof calls.getChartPage>) {
    return this.bus.queries.execute(new GetChartPage(call));
  }

  @Call(calls.listDisagreements)
  listDisagreements(@Incoming() call: CallTo<typeof calls.listDisagreements>) {
    return this.bus.queries.execute(new ListDisagreements(call));
  }

  @Call(calls.checkDisagreement)
  checkDisagreement(@Incoming() call: CallTo<typeof calls.checkDisagreement>) {
    return this.bus.commands.execute(new commands.CheckDisagreement(call));
  }

  @Call(calls.admitPatient)
  admitPatient(@Incoming() call: CallTo<typeof calls.admitPatient>) {
    return this.bus.commands.execute(new commands.AdmitPatient(call));
  }

  @Call(calls.updateInpatient)
  updateInpatient(@Incoming() call: CallTo<typeof calls.updateInpatient>) {
    return this.bus.commands.execute(new commands.UpdateInpatient(call));
  }

  @Call(calls.updateInpatientDemographics)
  updateInpatientDemographics(@Incoming() call: CallTo<typeof calls.updateInpatientDemographics>) {
    return this.bus.commands.execute(new commands.UpdateDemographics(call));
  }

  @Call(calls.dischargePatient)
  dischargePatient(@Incoming() call: CallTo<typeof calls.dischargePatient>) {
    return this.bus.commands.execute(new commands.DischargePatient(call));
  }

  @Call(calls.startOrder)
  startOrder(@Incoming() call: CallTo<typeof calls.startOrder>) {
    return this.bus.commands.execute(new commands.StartOrder(call));
  }

  @Call(calls.ceaseOrder)
  ceaseOrder(@Incoming() call: CallTo<typeof calls.ceaseOrder>) {
    return this.bus.commands.execute(new commands.CeaseOrder(call));
  }

  @Call(calls.recordResult)
  recordResult(@Incoming() call: CallTo<typeof calls.recordResult>) {
    return this.bus.commands.execute(new commands.RecordResult(call));
  }

  @Call(calls.recordAllergy)
  recordAllergy(@Incoming() call: CallTo<typeof calls.recordAllergy>) {
    return this.bus.commands.execute(new commands.RecordAllergy(call));
  }

  @Call(calls.recordCondition)
  recordCondition(@Incoming() call: CallTo<typeof calls.recordCondition>) {
    return this.bus.commands.execute(new commands.RecordCondition(call));
  }

  @Call(calls.mergePatients)
  mergePatients(@Incoming() call: CallTo<typeof calls.mergePatients>) {
    return this.bus.commands.execute(new commands.MergePatients(call));
  }

  @Call(calls.undoMerge)
  undoMerge(@Incoming() call: CallTo<typeof calls.undoMerge>) {
    return this.bus.commands.execute(new commands.UndoMerge(call));
  }
}
