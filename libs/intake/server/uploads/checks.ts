import { Injectable } from '@nestjs/common';
import { MAX_LISTED, type ImportKind } from '#intake/contract';
import { Tally, asUnderstood, madeSince, readWardList, statementOfRows } from '#intake/domain';
import type { HistoryKind, UploadReader, UploadRow, WardList } from '#intake/domain';
import { Refusal, fold, groupBy } from '#kernel';
import { chartStream, numberKey, statementOfEntry, takeIn, type Chart, type Statement } from '#patients/domain';
import { Charts, momentOf } from '#patients/server';
import type { CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import { inParallel } from '#platform/time';
import { UploadFiles, type StoredUpload } from './upload-files.js';
import { entriesOf, wardsOf } from './ward-lists.js';

const MAX_CHARTS_PREVIEWED = 2500;
const NO_WARDS = { wards: [], seemsOld: false, wardKeys: [], latestTime: null, digest: undefined };

/** Reads a whole file and says what it holds, without recording anything. */
@Injectable()
export class UploadChecks {
  constructor(
    private readonly files: UploadFiles,
    private readonly charts: Charts,
    private readonly streams: Streams,
  ) {}

  /** `show` is the number of rows to give for a dry run, and undefined otherwise. */
  async check(kind: ImportKind, upload: StoredUpload, context: CallContext, show?: number) {
    try {
      return await this.read(kind, upload, context, show);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'DECIMAL_COMMA')) throw error;
      return this.read(kind, { ...upload, reading: { ...upload.reading, decimalComma: true } }, context, show);
    }
  }

  private async read(kind: ImportKind, upload: StoredUpload, context: CallContext, show: number | undefined) {
    const { reader, knowledge, sheet, timeZone } = await this.files.open(context.reads, kind, upload);
    const tally = new Tally(knowledge, show === undefined ? 0 : MAX_LISTED, upload.fileName);
    const list = kind === 'ward-list' ? await readWardList(reader as UploadReader<'ward-list'>, sheet) : undefined;
    if (list) {
      for (const row of list.rows) tally.accept(row);
      for (const rejection of list.rejected) tally.reject(rejection);
    } else {
      for await (const { values, rejection } of reader.read(sheet)) {
        if (rejection) tally.reject(rejection);
        else tally.accept(values);
      }
    }
    const { ignoredColumns, newWards } = reader;
    const report = {
      ...tally.report(),
      ignoredColumns,
      newWards,
      reading: upload.reading,
      label: tally.label.in(timeZone),
    };
    const wards = list ? await wardsOf(this.charts, list, context) : NO_WARDS;
    const canPreview =
      tally.kept.length === report.accepted && report.patients > 0 && report.patients <= MAX_CHARTS_PREVIEWED;
    return {
      ...report,
      ...wards,
      changes: canPreview ? await this.changesBy(kind, list, tally.kept, context) : undefined,
      rows: show === undefined ? undefined : tally.kept.slice(0, show).map((row) => asUnderstood(row, knowledge)),
    };
  }

  private async changesBy(kind: ImportKind, list: WardList | undefined, rows: UploadRow[], context: CallContext) {
    const source = {
      kind: 'upload',
      time: context.now,
      importId: null,
      listSince: list && madeSince(list, context.now),
    } as const;
    const moment = await momentOf(context.reads, context.now);
    const entries = list && (await entriesOf(this.charts, context.reads, list));
    const statements = new Map<string, (chart: Chart) => Statement>(
      entries?.map((entry) => [numberKey(entry.number), (chart) => statementOfEntry(chart, entry, source, moment)]) ??
        [...groupBy(rows as UploadRow<HistoryKind>[], (row) => numberKey(row.patientNumber))].map(([key, own]) => [
          key,
          (chart) => statementOfRows(kind as HistoryKind, own, chart),
        ]),
    );
    const ids = await this.charts.idsOf(context.healthServiceId, [...statements.keys()]);
    const changes = { added: statements.size, changed: 0 };
    await inParallel(ids, 4, async ([key, id]) => {
      const chart = fold(chartStream, await this.streams.history(chartStream, id, context));
      const statement = chart && statements.get(key)?.(chart);
      if (statement) changes.added--;
      if (statement && takeIn(chart, statement, source).length > 0) changes.changed++;
    });
    return changes;
  }
}
