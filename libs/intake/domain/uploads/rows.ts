import { MAX_UPLOAD_ROWS, type ImportKind } from '#intake/contract';
import {
  REQUIRED,
  TableReader,
  headerKey,
  type Columns,
  type MappedColumn,
  type RejectedRow,
  type Sheet,
} from '#kernel/tables';
import { numberKey } from '#patients/domain';
import type { UploadConventions } from './cells.js';
import { uploadColumns } from './columns.js';
import { Panel } from './panel.js';
import { FAULTS, excuseValue, movePercentSign, type Fault } from './row-checks.js';
import { impliedStatus, orderMarks } from './statuses.js';
import { Strangers, type NamedRow } from './strangers.js';
import type { UploadRow } from './upload-row.js';
import { WardSpellings } from './ward-spellings.js';

export type ReadRow<Kind extends ImportKind> = { readonly row: number } & (
  | { readonly values: UploadRow<Kind>; readonly rejection?: undefined }
  | { readonly values: Partial<UploadRow<Kind>>; readonly rejection: RejectedRow }
);

/** A ward list is held in memory, since it is a whole only once its last row is read. */
const MAX_WARD_LIST_ROWS = 200_000;

/** Reads one upload of any kind, a row at a time. */
export class UploadReader<Kind extends ImportKind> {
  readonly table: TableReader<Columns>;
  private panel: Panel | undefined;
  private readonly spellings: WardSpellings;
  /** In a ward list: each patient's ward so far, and under '' the latest row's. */
  private readonly places = new Map<string, Pick<UploadRow<'ward-list'>, 'site' | 'ward'>>();

  constructor(
    private readonly kind: Kind,
    private readonly conventions: UploadConventions,
    private readonly mapping: readonly MappedColumn[] = [],
  ) {
    this.table = this.tableOf(uploadColumns(conventions)[kind]);
    this.spellings = new WardSpellings(conventions.knownWards);
  }

  get newWards(): string[] {
    return this.spellings.newWards;
  }

  get ignoredColumns(): string[] {
    return this.table.ignoredColumns.filter((header) => !this.panel?.used.has(header));
  }

  async *read(sheet: Sheet): AsyncIterable<ReadRow<Kind>> {
    const { lookUpPeople } = this.conventions;
    let strangers: Strangers | undefined;
    for await (const { row, cells, values, faults } of this.table.read(sheet)) {
      if (lookUpPeople && this.table.has('dateOfBirth'))
        strangers ??= await Strangers.among(this.namedRows(sheet), lookUpPeople);
      const reason = strangers?.reasonToRefuse(values);
      const fault =
        this.settle(values, cells, faults) ??
        (reason ? { column: 'patient_number', reason } : undefined) ??
        FAULTS[this.kind](values as UploadRow<Kind>, this.conventions);
      yield { row, values, rejection: fault && { row, ...fault } } as ReadRow<Kind>;
    }
  }

  private tableOf(columns: Columns): TableReader<Columns> {
    const maxRows = this.kind === 'ward-list' ? MAX_WARD_LIST_ROWS : MAX_UPLOAD_ROWS;
    return new TableReader(columns, this.conventions, maxRows, this.mapping);
  }

  private async *namedRows(sheet: Sheet): AsyncIterable<NamedRow> {
    const table = this.tableOf(uploadColumns(this.conventions)[this.kind]);
    for await (const { values } of table.read(sheet)) yield values;
  }

  /** Completes a row from its other cells and from the rows before it. Gives what is still wrong with it. */
  private settle(values: Record<string, unknown>, cells: readonly string[], faults: readonly RejectedRow[]): Fault {
    const placed = values as Partial<UploadRow<'ward-list'>>;
    if (this.kind === 'ward-list') this.carryWardDown(placed);
    if (placed.ward) Object.assign(values, this.spellings.of({ site: placed.site ?? null, ward: placed.ward }));
    if (this.kind === 'results') excuseValue(values);
    const isFilledSince = ({ column, reason }: RejectedRow) => reason === REQUIRED && values[column ?? ''];
    const fault = faults.find((each) => !isFilledSince(each));
    if (fault) return fault;
    if (this.kind === 'results') return movePercentSign(values as UploadRow<'results'>);
    if (this.kind === 'administrations') Object.assign(values, impliedStatus(values as UploadRow<'administrations'>));
    if (this.kind === 'cultures') return this.readPanel(cells, values);
    if ((this.kind === 'orders' || this.kind === 'ward-list') && values.status)
      values.marks = orderMarks(values as UploadRow<'orders'>, this.conventions.now);
    return undefined;
  }

  /** A list may give a patient's ward on their first row only. */
  private carryWardDown(row: Partial<UploadRow<'ward-list'>>): void {
    const key = numberKey(row.patientNumber ?? '');
    const earlier = this.places.get(key);
    // An order with no patient is refused. Its likely ward is noted, so that nothing there ends for want of it.
    if (earlier && (key || row.drug)) row.ward ??= earlier.ward;
    if (row.ward && row.ward === earlier?.ward) row.site ??= earlier.site;
    if (row.ward) for (const each of [key, '']) this.places.set(each, { site: row.site ?? null, ward: row.ward });
  }

  private readPanel(cells: readonly string[], values: Record<string, unknown>): Fault {
    const { table, conventions, mapping } = this;
    const isFree = (header: string) =>
      table.ignoredColumns.includes(header) &&
      !mapping.some((chosen) => headerKey(chosen.header) === headerKey(header));
    this.panel ??= new Panel(table.header, isFree, table.has('antimicrobial'), conventions.isAntimicrobial);
    return this.panel.read(cells, values);
  }
}
