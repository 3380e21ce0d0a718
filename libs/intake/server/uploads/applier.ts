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
import { groupBy, type Context } from '#kernel';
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
/** The most that an upload may get ahead of the read models, so that other people's changes still show at once. */
const EVENTS_AHEAD = 400;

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

  private async record({ source, context, effect, repeats }: Run, all: Said[]): Promise<void> {
    const pace = { events: 0, position: 0n };
    for (let from = 0; from < all.length; from += PATIENTS_PER_PART) {
      const some = all.slice(from, from + PATIENTS_PER_PART);
      const ids = await this.charts.enrol(
        context.healthServiceId,
        some.map(([number]) => number),
      );
      await inParallel(some, CHARTS_AT_ONCE, async ([number, statementFor]) => {
        let [due, isChanged] = [0, false];
        do {
          const { position } = await this.charts.changeEnrolled(ids.get(numberKey(number)) ?? '', context, (chart) => {
            const statement = statementFor(chart);
            if (chart) for (const importId of uploadsRepeatedBy(chart, statement, source)) repeats.add(importId);
            const events = takeIn(chart, statement, source);
            due = events.length;
            return events.slice(0, EVENTS_PER_APPEND);
          });
          isChanged ||= due > 0;
          if ((pace.events += due) < EVENTS_AHEAD / 2) continue;
          const earlier = pace.position;
          Object.assign(pace, { events: 0, position: BigInt(position) });
          await this.progress.reaches(earlier, 30_000);
        } while (due > EVENTS_PER_APPEND);
        effect.patients++;
        effect.patientsChanged += Number(isChanged);
      });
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
