import { Controller } from '@nestjs/common';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { chooseTreatments, defineScore, getCommitteePack, getReport, getReportSettings } from '#reports/contract';
import {
  getRowsBehind,
  listDataSets,
  listGroups,
  publishAntibiogram,
  runCustomReport,
  undefineScore,
} from '#reports/contract';
import { DATA_SETS, groupingsOf, infoOf, scoreMeasure } from '#reports/domain';
import { reportSettingsOf } from './report-sources.js';
import { ChangeReportSettings, PublishAntibiogram } from './report.commands.js';
import { GetCommitteePack, GetReport, GetRowsBehind, ListGroups, RunCustomReport } from './report.queries.js';

@Controller()
export class ReportsController {
  constructor(private readonly bus: Buses) {}

  @Call(getReport)
  report(@Incoming() call: CallTo<typeof getReport>) {
    return this.bus.queries.execute(new GetReport(call));
  }

  @Call(getRowsBehind)
  rows(@Incoming() call: CallTo<typeof getRowsBehind>) {
    return this.bus.queries.execute(new GetRowsBehind(call));
  }

  @Call(getCommitteePack)
  pack(@Incoming() call: CallTo<typeof getCommitteePack>) {
    return this.bus.queries.execute(new GetCommitteePack(call));
  }

  @Call(runCustomReport)
  run(@Incoming() call: CallTo<typeof runCustomReport>) {
    return this.bus.queries.execute(new RunCustomReport(call));
  }

  @Call(listGroups)
  groups(@Incoming() call: CallTo<typeof listGroups>) {
    return this.bus.queries.execute(new ListGroups(call));
  }

  @Call(listDataSets)
  async vocabulary(@Incoming() { context }: CallTo<typeof listDataSets>) {
    const scores = (await reportSettingsOf(context.reads)).scores.map((score) => ({
      ...scoreMeasure(score),
      id: score.name,
    }));
    const dataSets = Object.entries(DATA_SETS).map(([id, dataSet]) => ({
      ...{ id, label: dataSet.label },
      measures: [
        ...Object.entries(dataSet.measures).map((entry) => infoOf(...entry)),
        ...(id === 'assessments' ? scores : []),
      ],
      groupings: Object.entries(groupingsOf(dataSet)).flatMap(([id, { label, isHidden }]) =>
        isHidden ? [] : { id, label },
      ),
    }));
    return { dataSets };
  }

  @Call(publishAntibiogram)
  publish(@Incoming() call: CallTo<typeof publishAntibiogram>) {
    return this.bus.commands.execute(new PublishAntibiogram(call));
  }

  @Call(getReportSettings)
  settings(@Incoming() { context }: CallTo<typeof getReportSettings>) {
    return reportSettingsOf(context.reads);
  }

  @Call(defineScore)
  define(@Incoming() { input, context }: CallTo<typeof defineScore>) {
    return this.bus.commands.execute(new ChangeReportSettings({ type: 'ScoreDefined', data: input }, context));
  }

  @Call(undefineScore)
  undefine(@Incoming() { input, context }: CallTo<typeof undefineScore>) {
    return this.bus.commands.execute(new ChangeReportSettings({ type: 'ScoreUndefined', data: input }, context));
  }

  @Call(chooseTreatments)
  choose(@Incoming() { input, context }: CallTo<typeof chooseTreatments>) {
    return this.bus.commands.execute(
      new ChangeReportSettings({ type: 'TreatmentsOfInterestChosen', data: input }, context),
    );
  }
}
