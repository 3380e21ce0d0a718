import { MAX_UPLOAD_ROWS, type ImportKind } from '#intake/contract';
import { DAY_MS, dayOf, type Instant } from '#kernel';
import {
  TableReader,
  headerKey,
  isMissing,
  quoted,
  type Columns,
  type MappedColumn,
  type RejectedRow,
  type Sheet,
} from '#kernel/tables';
import type { ClinicalTime, Isolate } from '#patients/contract';
import { readResult, stopsBeforeItStarts } from '#patients/domain';
import { readInterpretation, type UploadConventions } from './cells.js';
import { uploadColumns, type RowOfKind } from './columns.js';

type Susceptibilities = Isolate['susceptibilities'];

export type UploadRow<Kind extends ImportKind = ImportKind> = {
  [K in Kind]: RowOfKind<K> & (K extends 'cultures' ? { susceptibilities?: Susceptibilities } : unknown);
}[Kind];

export type ReadRow<Kind extends ImportKind> = { readonly row: number } & (
  | { readonly values: UploadRow<Kind>; readonly rejection?: undefined }
  | { readonly values: Partial<UploadRow<Kind>>; readonly rejection: RejectedRow }
);

type Fault = Omit<RejectedRow, 'row'> | undefined;

/** A ward list is held in memory, since it is a whole only once its last row is read. */
const MAX_WARD_LIST_ROWS = 200_000;

const backwards = { column: 'stop', reason: 'The order stops before it starts' };

/** A day's grace covers any clock and time zone. */
function inFuture(column: string, time: ClinicalTime | null, now: Instant): Fault {
  const isFuture = time && time.at > now && Date.parse(time.at) > Date.parse(now) + DAY_MS;
  return isFuture ? { column, reason: 'This is in the future' } : undefined;
}

/** What can be wrong with a row whose every cell could be read. */
const FAULTS: { [Kind in ImportKind]?: (row: UploadRow<Kind>, conventions: UploadConventions) => Fault } = {
  'ward-list': (row, { timeZone }) => {
    if (!row.drug && row.dose) return { column: 'drug', reason: 'There is a dose but no drug' };
    return stopsBeforeItStarts(row, timeZone) ? backwards : undefined;
  },
  orders: (row, { timeZone }) => (stopsBeforeItStarts(row, timeZone) ? backwards : undefined),
  stays: ({ admitted, discharged, died }, { timeZone }) => {
    if (died && !discharged) return { column: 'discharged', reason: 'The patient died, but the stay has no end' };
    const isBackwards = stopsBeforeItStarts({ start: admitted, stop: discharged }, timeZone);
    return isBackwards
      ? { column: 'discharged', reason: `This is before the admission on ${dayOf(admitted.at, timeZone)}` }
      : undefined;
  },
  administrations: ({ given }, { now }) => inFuture('given', given, now),
  results: ({ test, value, unit, taken }, { now }) => {
    const { problem } = readResult({ testText: test, loinc: null, amount: value.amount, unitText: unit });
    return problem ? { column: 'unit', reason: problem } : inFuture('taken', taken, now);
  },
  cultures: ({ organism, antimicrobial, interpretation, susceptibilities = [] }) => {
    if (interpretation && !antimicrobial)
      return { column: 'antimicrobial', reason: 'There is an interpretation but no antimicrobial' };
    const isTested = interpretation !== null || susceptibilities.length > 0;
    return isTested && !organism
      ? { column: 'organism', reason: 'There is a susceptibility but no organism' }
      : undefined;
  },
};

/** Reads one upload of any kind, a row at a time. */
export class UploadReader<Kind extends ImportKind> {
  readonly table: TableReader<Columns>;
  /** In a cultures file with a column for each antimicrobial: those columns, by position. */
  private panel: [position: number, header: string][] | undefined;
  private readonly tested = new Set<string>();

  constructor(
    private readonly kind: Kind,
    private readonly conventions: UploadConventions,
    private readonly mapping: readonly MappedColumn[] = [],
  ) {
    const maxRows = kind === 'ward-list' ? MAX_WARD_LIST_ROWS : MAX_UPLOAD_ROWS;
    this.table = new TableReader(uploadColumns(conventions)[kind], conventions, maxRows, mapping);
  }

  get ignoredColumns(): string[] {
    return this.table.ignoredColumns.filter((header) => !this.tested.has(header));
  }

  async *read(sheet: Sheet): AsyncIterable<ReadRow<Kind>> {
    for await (const { row, cells, values, rejection } of this.table.read(sheet)) {
      const fault =
        rejection ??
        (this.kind === 'cultures' ? this.readPanel(cells, values) : undefined) ??
        FAULTS[this.kind]?.(values as UploadRow<Kind>, this.conventions);
      yield { row, values, rejection: fault && { row, ...fault } } as ReadRow<Kind>;
    }
  }

  /** A header is an antimicrobial's if it names one, or is a three-letter code with S, I or R under it. */
  private readPanel(cells: readonly string[], values: Record<string, unknown>): Fault {
    const { table, conventions, mapping } = this;
    this.panel ??= [...table.header.entries()].filter(
      ([, header]) =>
        !table.has('antimicrobial') &&
        table.ignoredColumns.includes(header) &&
        !mapping.some((chosen) => headerKey(chosen.header) === headerKey(header)) &&
        (/^[a-z]{3}$/i.test(header) || conventions.isAntimicrobial?.(header)),
    );
    if (this.panel.length === 0) return undefined;
    const susceptibilities: Susceptibilities = [];
    for (const [position, header] of this.panel) {
      const cell = cells[position] ?? '';
      const interpretation = isMissing(cell) ? null : readInterpretation(cell);
      if (interpretation) {
        this.tested.add(header);
        susceptibilities.push({ antimicrobialText: header, interpretation, mic: null });
      } else if (interpretation === undefined && (this.tested.has(header) || header.length > 3)) {
        return { column: header, reason: `${quoted(cell)} is not S, I or R` };
      }
    }
    if (this.tested.size > 0) values.susceptibilities = susceptibilities;
    return undefined;
  }
}
