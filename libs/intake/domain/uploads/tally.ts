import { markerLabels, readIsolates, type Knowledge } from '#formulary/domain';
import { MAX_LISTED } from '#intake/contract';
import { plural } from '#kernel';
import { refuseFile, type RejectedRow } from '#kernel/tables';
import { numberKey, readResult } from '#patients/domain';
import { UploadLabel } from './label.js';
import { statusReader } from './statuses.js';
import type { UploadRow } from './upload-row.js';

const isCultureStatus = statusReader('culture');

/** A chart is loaded whole for each change, so one file may not make it endless. */
const MAX_ROWS_EACH = 20_000;

/** What the uploader is told of a file, gathered a row at a time. */
export class Tally {
  accepted = 0;
  rejectedCount = 0;
  readonly rejected: RejectedRow[] = [];
  /** The first rows that were accepted. */
  readonly kept: UploadRow[] = [];
  readonly label: UploadLabel;
  private readonly rowsByPatient = new Map<string, number>();
  /** For each drug text that is not known, whether it looks like an antimicrobial. */
  private readonly unmatched = new Map<string, boolean>();
  private readonly unread = { organisms: new Set<string>(), specimens: new Set<string>() };

  constructor(
    private readonly knowledge: Knowledge,
    private readonly keep: number,
    fileName?: string,
  ) {
    this.label = new UploadLabel(fileName);
  }

  accept(row: UploadRow): void {
    this.label.note(row);
    if (this.accepted++ < this.keep) this.kept.push(row);
    if ('patientNumber' in row) {
      const key = numberKey(row.patientNumber);
      const count = (this.rowsByPatient.get(key) ?? 0) + 1;
      if (count > MAX_ROWS_EACH)
        throw refuseFile(
          'TOO_MANY_ROWS',
          `One patient has over ${plural(MAX_ROWS_EACH, 'row')}. Check the patient_number column.`,
        );
      this.rowsByPatient.set(key, count);
    }
    if ('organism' in row) this.noteCulture(row);
    if ('drug' in row && row.drug && this.unmatched.size < MAX_LISTED) {
      const { needsReview, suspect } = this.knowledge.matcher.match(row.drug, row.route);
      if (needsReview) this.unmatched.set(row.drug, Boolean(suspect));
    }
  }

  private noteCulture({ organism, specimen }: UploadRow<'cultures'>): void {
    const [{ organisms, specimens }, { unread }] = [this.knowledge, this];
    if (organism && unread.organisms.size < MAX_LISTED && organisms.needsReview(organism) && !isCultureStatus(organism))
      unread.organisms.add(organism);
    if (specimen && unread.specimens.size < MAX_LISTED && !specimens.read(specimen)) unread.specimens.add(specimen);
  }

  reject(rejection: RejectedRow): void {
    if (this.rejectedCount++ < MAX_LISTED) this.rejected.push(rejection);
  }

  /** Throws if there is nothing to apply. */
  report() {
    const { accepted, rejected, rejectedCount } = this;
    if (accepted === 0) throw nothingUsable(rejected[0], rejectedCount);
    const unmatchedDrugs = [...this.unmatched.keys()].sort();
    const suspectDrugs = unmatchedDrugs.filter((text) => this.unmatched.get(text));
    const [unreadOrganisms, unreadSpecimens] = [[...this.unread.organisms].sort(), [...this.unread.specimens].sort()];
    return {
      accepted,
      rejected,
      rejectedCount,
      unmatchedDrugs,
      suspectDrugs,
      patients: this.rowsByPatient.size,
      ...(unreadOrganisms.length + unreadSpecimens.length > 0 && { unreadOrganisms, unreadSpecimens }),
    };
  }
}

export function nothingUsable(first: RejectedRow | undefined, count: number) {
  if (!first) return refuseFile('NO_ROWS', 'The file has a header but no rows under it.');
  const place = first.column ? `row ${first.row}, ${first.column}` : `row ${first.row}`;
  return refuseFile('NO_ROWS', `None of the ${plural(count, 'row')} can be used. At ${place}: ${first.reason}.`);
}

/** A row as a dry run shows it. `drugClass` is null for a known drug that is not therapy, such as a heparin flush. */
export function asUnderstood(row: UploadRow, knowledge: Knowledge) {
  const drugText = 'drug' in row ? row.drug : 'antimicrobial' in row ? row.antimicrobial : null;
  const { drugs, therapy } = knowledge.matcher.match(drugText ?? '', 'route' in row ? row.route : null);
  const plain = (value: unknown) => (typeof value === 'object' && value && 'at' in value ? value.at : value);
  const cells = Object.entries(row).filter(([field]) => field !== 'marks');
  return {
    ...Object.fromEntries(cells.map(([field, value]) => [field, plain(value)])),
    ...('status' in row && { status: row.status?.words ?? null, matchedStatus: row.status?.meaning ?? null }),
    ...('allergies' in row && { allergies: allergiesAsText(row) }),
    ...('conditions' in row && { conditions: row.conditions && (row.conditions.join('; ') || 'None') }),
    ...('test' in row && resultAsUnderstood(row)),
    ...('organism' in row && cultureAsUnderstood(row, knowledge)),
    matchedDrug: drugs.length > 0 ? drugs.map(({ name }) => name).join(' + ') : null,
    drugClass: therapy[0]?.drugClass ?? null,
  };
}

function cultureAsUnderstood({ organism, specimen, measured }: UploadRow<'cultures'>, knowledge: Knowledge) {
  const [isolate] = organism
    ? readIsolates([{ organismText: organism, susceptibilities: [], measured }], knowledge)
    : [];
  return {
    matchedOrganism: isolate?.organism?.name ?? null,
    markers: (isolate && markerLabels(isolate).join(', ')) || null,
    matchedSpecimen: knowledge.specimens.read(specimen)?.name ?? null,
  };
}

function allergiesAsText({ allergies }: UploadRow<'ward-list'>) {
  const items = allergies?.map(({ substance, reaction }) => (reaction ? `${substance} (${reaction})` : substance));
  return items?.length === 0 ? 'No known allergies' : (items?.join('; ') ?? null);
}

function resultAsUnderstood({ test, unit, specimen, value: { amount, words } }: UploadRow<'results'>) {
  const read = readResult({ testText: test, loinc: null, amount, unitText: unit, specimen: specimen ?? undefined });
  return {
    value: words ?? (read.comparator || amount === null ? amount : Number(amount)),
    matchedTest: read.test,
    standardValue: read.test && read.value,
    standardUnit: read.test && read.unit,
  };
}
