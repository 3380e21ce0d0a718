import { QueryHandler } from '@nestjs/cqrs';
import { flatRecord } from '#kernel';
import { queryFor } from '#platform/http';
import { savedReportRecords } from '#projections/reports';
import { listSavedReports } from '#reports/contract';
import { isOpenTo } from '#reports/domain';

export class ListSavedReports extends queryFor(listSavedReports) {}

@QueryHandler(ListSavedReports)
export class ListSavedReportsHandler {
  async execute({ context: { reads, actor } }: ListSavedReports) {
    const all = (await reads.from(savedReportRecords).select(['id', 'version', 'state']).execute()).map(flatRecord);
    const reports = all
      .filter((report) => isOpenTo(report, actor.id))
      .sort((a, b) => a.view.title.localeCompare(b.view.title))
      .map((report) => ({
        ...report,
        isPinned: report.pinnedBy.includes(actor.id),
        mailing: report.mailings.find(({ userId }) => userId === actor.id) ?? null,
      }));
    return { reports };
  }
}
