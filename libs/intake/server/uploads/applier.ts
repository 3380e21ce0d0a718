import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import type { ImportProgress } from '#intake/contract';
import {
  advanceImport,
  figuresOfRows,
  figuresStream,
  importStream,
  leavers,
  madeSince,
  readWardList,
  statementOfRows,
  wardMonthKey,
} from '#intake/domain';
import type { HistoryKind, Import, UploadRow } from '#intake/domain';
import { batchesOf, groupBy, type Context } from '#kernel';
import type { Source } from '#patients/contract';
import {
  leaveWard,
  numberKey,
  placementIn,
  statementOfEntry,
  takeIn,
  uploadsRepeatedBy,
  withReports,
  type Chart,
  type Statement,
} from '#patients/domain';
import { Charts, momentOf } from '#patients/server';
import { FileStore } from '#platform/files';
import { Progress, type Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { inParallel } from '#platform/time';
import { Parts } from './parts.js';
import { entriesOf, whoIsIn } from './ward-lists.js';
import { UploadFiles } from './upload-files.js';

const CHARTS_AT_ONCE = 4;
const ROWS_PER_PART = 5000;
const PATIENTS_PER_PART = 200;
/** Keeps an append well under EventStoreDB's limit of 1 MB. */
const EVENTS_PER_APPEND = 500;
/** An upload gets at most two batches ahead of the read models, so that other people's changes still show at once. */
const CHARTS_IN_A_BATCH = 25;
const PATIENCE_MS = 30_000;

interface Run {
  readonly id: string;
  readonly upload: Import;
  readonly source: Source;
  readonly reads: Reads;
  readonly context: Context;
  readonly effect: ImportProgress['effect'];
  readonly repeats: Set<string>;
}

type Said = readonly [number: string, statementFor: (chart: Chart | undefined) => Statement];

/** Brings the charts into line with a stored upload. Safe to repeat: a chart that already agrees gets no event. */
@Injectable()
export class UploadApplier {
  constructor(
    private readonly uploads: UploadFiles,
    private readonly files: FileStore,
    private readonly charts: Charts,
    private readonly streams: Streams,
    private readonly progress: Progress,
  ) {}

  apply(id: string, upload: Import, reads: Reads, context: Context): Promise<void> {
    const effect = { patients: 0, patientsChanged: 0, patientsLeft: 0, ...upload.effect };
    const source: Source = { kind: 'upload', time: upload.uploadedAt, importId: id };
    const run = { id, upload, source, reads, context, effect, repeats: new Set(upload.repeats) };
    const { kind } = upload;
    if (kind === 'ward-list') return this.applyWardList(run);
    if (kind === 'dispensing' || kind === 'bed-days')
      return this.inParts(run, kind, wardMonthKey, (rows) => this.applyFigures(run, rows));
    const keyOf = (row: UploadRow<HistoryKind>) => numberKey(row.patientNumber);
    return this.inParts(run, kind, keyOf, (rows) =>
      this.record(
        run,
        [...groupBy(rows, keyOf)].map(([number, own]) => [number, (chart) => statementOfRows(kind, own, chart)]),
      ),
    );
  }

  private async applyWardList(started: Run): Promise<void> {
    const { upload, reads, context, effect } = started;
    const { reader, sheet } = await this.uploads.open(reads, 'ward-list', upload);
    const list = await readWardList(reader, sheet);
    const source = { ...started.source, listSince: madeSince(list, upload.uploadedAt) };
    const run = { ...started, source };
    const [all, moment] = await Promise.all([entriesOf(this.charts, reads, list), momentOf(reads, upload.uploadedAt)]);
    const parts = Math.ceil(list.entries.length / PATIENTS_PER_PART);
    await this.eachPart(run, parts, async (part) => {
      const entries = all.slice(part * PATIENTS_PER_PART, (part + 1) * PATIENTS_PER_PART);
      await this.record(
        run,
        entries.map((entry) => [entry.number, (chart) => statementOfEntry(chart, entry, source, moment)]),
      );
      if (part < parts - 1) return;
      const { inpatients, namedIds } = await whoIsIn(this.charts, reads, list);
      await inParallel(leavers(list, inpatients, namedIds), CHARTS_AT_ONCE, async ([id]) => {
        let hasLeft = false;
        await this.charts.changeKnown(id, context, (chart) => {
          const events = leaveWard(chart, list.coveredWards, source, moment);
          const reports = events.flatMap((event) =>
            event.type === 'DischargeReported' ? [{ type: event.type, ...event.data }] : [],
          );
          hasLeft = reports.length > 0 && !placementIn(withReports(chart, reports, source), moment);
          return events;
        });
        effect.patientsLeft += Number(hasLeft);
      });
    });
  }

  private async inParts<Kind extends Import['kind']>(
    run: Run,
    kind: Kind,
    keyOf: (row: UploadRow<Kind>) => string,
    apply: (rows: UploadRow<Kind>[]) => Promise<void>,
  ): Promise<void> {
    const count = Math.ceil(run.upload.acceptedRows / ROWS_PER_PART);
    const parts = new Parts<UploadRow<Kind>>(count, this.files, run.context);
    try {
      const { reader, sheet } = await this.uploads.open(run.reads, kind, run.upload);
      for await (const read of reader.read(sheet))
        if (!read.rejection) await parts.add(keyOf(read.values), read.values);
      await this.eachPart(run, count, async (part) => apply(await parts.take(part)));
    } finally {
      await parts.close();
    }
  }

  private async eachPart(
    { id, upload, context, effect, repeats }: Run,
    parts: number,
    apply: (part: number) => Promise<void>,
  ) {
    for (let part = upload.partsDone; part < parts; part++) {
      await apply(part);
      const done = { parts, partsDone: part + 1, effect, repeats: [...repeats] };
      await this.streams.execute(importStream, id, context, (current) => advanceImport(current, done));
    }
  }

  /** A batch's charts are read in one write to Postgres, and their appends share commits. */
  private async record(run: Run, all: Said[]): Promise<void> {
    let earlier = 0n;
    for (const some of batchesOf(all, PATIENTS_PER_PART)) {
      const ids = await this.charts.enrol(
        run.context.healthServiceId,
        some.map(([number]) => number),
      );
      for (const batch of batchesOf(some, CHARTS_IN_A_BATCH)) {
        let furthest = earlier;
        await inParallel(batch, CHARTS_IN_A_BATCH, async ([number, statementFor]) => {
          const position = await this.recordOne(run, ids.get(numberKey(number)) ?? '', statementFor);
          if (position > furthest) furthest = position;
        });
        await this.progress.reaches(earlier, PATIENCE_MS);
        earlier = furthest;
      }
    }
  }

  /** Gives the position of the chart's last event. */
  private async recordOne({ source, context, effect, repeats }: Run, id: string, statementFor: Said[1]) {
    let [due, isChanged] = [0, false];
    for (;;) {
      const outcome = await this.charts.changeEnrolled(id, context, (chart) => {
        const statement = statementFor(chart);
        if (chart) for (const importId of uploadsRepeatedBy(chart, statement, source)) repeats.add(importId);
        const events = takeIn(chart, statement, source);
        due = events.length;
        return events.slice(0, EVENTS_PER_APPEND);
      });
      const position = BigInt(outcome.position);
      isChanged ||= due > 0;
      if (due > EVENTS_PER_APPEND) {
        await this.progress.reaches(position, PATIENCE_MS);
        continue;
      }
      effect.patients++;
      effect.patientsChanged += Number(isChanged);
      return position;
    }
  }

  private applyFigures({ id, context }: Run, rows: UploadRow<'dispensing' | 'bed-days'>[]): Promise<void> {
    return inParallel(figuresOfRows(rows, id), CHARTS_AT_ONCE, (data) =>
      this.streams.create(figuresStream, { id: uuidFrom(wardMonthKey(data), id) }, context, () => [
        { type: 'WardFiguresReported' as const, data },
      ]),
    );
  }
}
