import { Injectable } from '@nestjs/common';
import { settingsOf } from '#health-services/server';
import type { ImportEffect } from '#intake/contract';
import { leavers, readWardList, wardChanges, type Import, type WardList } from '#intake/domain';
import type { Context } from '#kernel';
import type { ChartEvent, Source } from '#patients/contract';
import { applyWardListEntry, chartStream, leaveWard } from '#patients/domain';
import { Charts, placementsOf } from '#patients/server';
import { FileStore } from '#platform/files';
import type { Reads } from '#platform/projector';
import { readSheet } from '#platform/spreadsheets';
import { Streams } from '#platform/streams';
import { inParallel } from '#platform/time';

const CHARTS_AT_ONCE = 4;

/** Reads stored ward lists, and brings the charts into line with them. */
@Injectable()
export class WardLists {
  constructor(
    private readonly files: FileStore,
    private readonly charts: Charts,
    private readonly streams: Streams,
  ) {}

  async read(reads: Reads, upload: Pick<Import, 'fileId' | 'monthFirst' | 'uploadedAt'>): Promise<WardList> {
    const { timeZone, patientNumberFormat } = await settingsOf(reads);
    const sheet = readSheet(() => this.files.read(reads.healthServiceId, upload.fileId));
    return readWardList(sheet, {
      timeZone,
      patientNumberFormat,
      monthFirst: upload.monthFirst,
      now: upload.uploadedAt,
    });
  }

  async preview(reads: Reads, list: WardList) {
    return wardChanges(list, ...(await this.whoIsIn(reads, list)));
  }

  /** Safe to repeat after a crash: a chart that already agrees with the list gets no event. */
  async apply(reads: Reads, list: WardList, source: Source, context: Context): Promise<ImportEffect> {
    const changed = new Set<string>();
    const left = new Set<string>();
    const noting = (those: Set<string>, key: string, events: ChartEvent[]) => {
      if (events.length > 0) those.add(key);
      return events;
    };

    await inParallel(list.entries, CHARTS_AT_ONCE, (entry) =>
      this.charts.change(entry.number, context, (chart) =>
        noting(changed, entry.number, applyWardListEntry(chart, entry, source)),
      ),
    );
    await inParallel(leavers(list, ...(await this.whoIsIn(reads, list))), CHARTS_AT_ONCE, ([id]) =>
      this.streams.execute(chartStream, id, context, (chart) =>
        noting(left, id, leaveWard(chart, list.coveredWards, source)),
      ),
    );
    return { patients: list.entries.length, patientsChanged: changed.size, patientsLeft: left.size };
  }

  private whoIsIn(reads: Reads, list: WardList) {
    return Promise.all([
      placementsOf(reads),
      this.charts.idsOf(reads.healthServiceId, list.numbers).then((ids) => new Set(ids.values())),
    ]);
  }
}
