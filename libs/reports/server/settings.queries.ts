import { QueryHandler } from '@nestjs/cqrs';
import { queryFor } from '#platform/http';
import { getReportSettings, listDataSets } from '#reports/contract';
import { groupingsOf, infoOf, scoreMeasure } from '#reports/domain';
import { reportSettingsOf } from './report-sources.js';
import { dataSetsOf } from './reporter.js';

export class GetReportSettings extends queryFor(getReportSettings) {}

@QueryHandler(GetReportSettings)
export class GetReportSettingsHandler {
  execute({ context }: GetReportSettings) {
    return reportSettingsOf(context.reads);
  }
}

export class ListDataSets extends queryFor(listDataSets) {}

@QueryHandler(ListDataSets)
export class ListDataSetsHandler {
  async execute({ context }: ListDataSets) {
    const scores = (await reportSettingsOf(context.reads)).scores.map((score) => ({
      ...scoreMeasure(score),
      id: score.name,
    }));
    const dataSets = Object.entries(dataSetsOf(context)).map(([id, dataSet]) => ({
      id,
      label: dataSet.label,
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
}
