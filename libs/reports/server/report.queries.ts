import { QueryHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { forbidden, unique } from '#kernel';
import { writeCsv } from '#kernel/tables';
import { bannersOf } from '#patients/server';
import { queryFor, type CallContext } from '#platform/http';
import { MOST_ROWS_EXPORTED, MOST_ROWS_SHOWN, type Report } from '#reports/contract';
import { getCommitteePack, getReport, getRowsBehind, listGroups, runCustomReport } from '#reports/contract';
import { drillDown, groupsIn, scopeOf, select, surveillanceSheet } from '#reports/domain';
import { exportCommitteePack, exportReport, exportSheet } from './exports/index.js';
import { ReportSources, reportSettingsOf } from './report-sources.js';
import { Reporter, dataSetNamed } from './reporter.js';

async function inFormat(report: Report, format: GetReport['input']['format'], { reads, now }: CallContext) {
  return !format || format === 'json' ? report : exportReport(report, format, { ...(await settingsOf(reads)), now });
}

export class GetReport extends queryFor(getReport) {}

@QueryHandler(GetReport)
export class GetReportHandler {
  constructor(private readonly reporter: Reporter) {}

  async execute({ input, context }: GetReport) {
    const { name, format } = input;
    const report = await this.reporter.named(name, input, context);
    const [table] = report.sections;
    if (name === 'surveillance' && table && (format === 'csv' || format === 'xlsx')) {
      const { surveillance } = await reportSettingsOf(context.reads);
      if (surveillance.columns.length > 0) return exportSheet(report, format, surveillanceSheet(table, surveillance));
    }
    return inFormat(report, format, context);
  }
}

export class RunCustomReport extends queryFor(runCustomReport) {}

@QueryHandler(RunCustomReport)
export class RunCustomReportHandler {
  constructor(private readonly reporter: Reporter) {}

  async execute({ input, context }: RunCustomReport) {
    return inFormat(await this.reporter.custom(input.view, input, context), input.format, context);
  }
}

export class GetCommitteePack extends queryFor(getCommitteePack) {}

@QueryHandler(GetCommitteePack)
export class GetCommitteePackHandler {
  constructor(private readonly reporter: Reporter) {}

  async execute({ input, context }: GetCommitteePack) {
    const reports: Report[] = [];
    for (const name of unique(input.reports)) reports.push(await this.reporter.named(name, input, context));
    return exportCommitteePack(input.title, reports, { ...(await settingsOf(context.reads)), now: context.now });
  }
}

export class GetRowsBehind extends queryFor(getRowsBehind) {}

@QueryHandler(GetRowsBehind)
export class GetRowsBehindHandler {
  constructor(private readonly sources: ReportSources) {}

  async execute({ input, context }: GetRowsBehind) {
    const { privileges } = context.actor;
    const dataSet = dataSetNamed(input.dataSet, context);
    if (!dataSet.seenBy.some((flag) => privileges.includes(flag))) throw forbidden();
    const sources = await this.sources.of(context);
    const isExport = input.format === 'csv';
    const drill = { ...input, held: privileges, most: isExport ? MOST_ROWS_EXPORTED : MOST_ROWS_SHOWN };
    const { label, ...found } = await drillDown(dataSet, sources, scopeOf(input, sources.today, 0), drill);

    const banners = await bannersOf(context.reads, unique(found.rows.flatMap(({ patientId }) => patientId ?? [])));
    const rows = found.rows.map(({ patientId, cells, counts }) => {
      const banner = patientId ? banners.get(patientId) : undefined;
      const name = [banner?.familyName, banner?.givenName].filter(Boolean).join(', ');
      return { patient: banner ? { id: banner.id, number: banner.number, name } : null, cells, counts };
    });
    if (!isExport) return { ...found, rows };

    const { count, counts } = found.notShown;
    const table = [
      ['Patient number', 'Patient', ...found.headers, 'Counts as'],
      ...rows.map((row) => [row.patient?.number, row.patient?.name, ...row.cells, row.counts]),
      ...(count > 0 ? [[null, `${count} rows not shown`, ...found.headers.map(() => null), counts]] : []),
    ];
    return {
      name: `${label} rows.csv`,
      type: 'text/csv; charset=utf-8',
      content: Buffer.from(writeCsv(table)),
      patientIds: [...banners.values()].map(({ id }) => id),
    };
  }
}

export class ListGroups extends queryFor(listGroups) {}

@QueryHandler(ListGroups)
export class ListGroupsHandler {
  constructor(private readonly sources: ReportSources) {}

  async execute({ input, context }: ListGroups) {
    const sources = await this.sources.of(context);
    const selection = await select(
      dataSetNamed(input.dataSet, context),
      sources,
      { from: '0001-01-01', to: sources.today },
      { groupings: [input.grouping], measures: [] },
    );
    const grouping = selection.grouping(input.grouping);
    const found = groupsIn(selection.rows, grouping).sort((a, b) => a.localeCompare(b));
    return { groups: unique([...(grouping.order ?? []), ...found]).slice(0, 1000) };
  }
}
