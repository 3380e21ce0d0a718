import { dequal } from 'dequal';
import { v5 as uuidFrom } from 'uuid';
import { dayOf, groupBy, plural } from '#kernel';
import { TableReader, refuseFile, type RejectedRow } from '#kernel/tables';
import type { Order, Placement } from '#patients/contract';
import { numberKey, wardKey, type WardListEntry } from '#patients/domain';
import type { UploadConventions } from './cells.js';
import { WARD_LIST_COLUMNS, wardListColumns, type WardListRow } from './ward-list-columns.js';

/** A ward list is held in memory, since it is a whole only once its last row is read. */
const MAX_ROWS = 200_000;
const MAX_ORDERS_EACH = 500;

/** These are repeated on each of a patient's rows, and must agree. */
const PATIENT_FIELDS = [
  ...['site', 'ward', 'bed', 'team', 'admitted', 'familyName', 'givenName', 'dateOfBirth', 'sex'],
  ...['weightKg', 'heightCm', 'allergies'],
] as const satisfies (keyof WardListRow)[];

export interface WardList {
  readonly rows: WardListRow[];
  readonly rejected: RejectedRow[];
  readonly ignoredColumns: string[];
  readonly entries: WardListEntry[];
  /** Everyone whom the file names, on a refused row too. None of them has left. */
  readonly numbers: string[];
  /** The wards whose every patient the file names, so that anyone else has left them. */
  readonly coveredWards: ReadonlySet<string>;
}

interface Gathered {
  /** The patient's details, from whichever rows gave them. */
  details: WardListRow;
  readonly orders: Map<string, Order>;
}

export async function readWardList(
  sheet: AsyncIterable<string[]> | Iterable<string[]>,
  conventions: UploadConventions,
): Promise<WardList> {
  const table = new TableReader(wardListColumns(conventions), conventions, MAX_ROWS);
  const patients = new Map<string, Gathered>();
  const rows: WardListRow[] = [];
  const refused: { values: Partial<WardListRow>; rejection: RejectedRow }[] = [];

  for await (const { row, values, rejection } of table.read(sheet)) {
    if (rejection) {
      refused.push({ values, rejection });
      continue;
    }
    const patient = patients.get(numberKey(values.patientNumber)) ?? { details: values, orders: new Map() };
    const fault = faultIn(values, patient, conventions.timeZone);
    if (fault) {
      refused.push({ values, rejection: { row, ...fault } });
      continue;
    }
    gather(patient, values);
    patients.set(numberKey(values.patientNumber), patient);
    rows.push(values);
  }

  const rejected = refused.map(({ rejection }) => rejection);
  if (rows.length === 0) throw nothingUsable(rejected);

  // A refused row is doubt, and doubt must never take a patient or an order off a list.
  const doubted = new Set(refused.flatMap(({ values }) => values.patientNumber ?? []).map(numberKey));
  const wardsInDoubt = new Set(
    refused.flatMap(({ values: { patientNumber, site = null, ward } }) =>
      !patientNumber && ward ? [wardKey({ site, ward })] : [],
    ),
  );
  const isCertain = (key: string, details: WardListRow) => !doubted.has(key) && !wardsInDoubt.has(wardKey(details));
  return {
    rows,
    rejected,
    ignoredColumns: table.ignoredColumns,
    entries: [...patients].map(([key, patient]) =>
      asEntry(patient, table.has('drug') && isCertain(key, patient.details)),
    ),
    numbers: [...patients.keys(), ...doubted],
    coveredWards: new Set(rows.map(wardKey).filter((key) => !wardsInDoubt.has(key))),
  };
}

function faultIn(row: WardListRow, patient: Gathered, timeZone: string): Omit<RejectedRow, 'row'> | undefined {
  const comparable = (value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value);
  const differing = PATIENT_FIELDS.find((field) => {
    const [now, before] = [row[field], patient.details[field]];
    return now !== null && before !== null && !dequal(comparable(now), comparable(before));
  });
  if (differing) {
    return {
      column: WARD_LIST_COLUMNS[differing].headers[0],
      reason: 'This differs from an earlier row for the same patient',
    };
  }
  const { drug, dose, start, stop } = row;
  if (!drug && dose) return { column: 'drug', reason: 'There is a dose but no drug' };
  if (start && stop && stop.at < start.at && (stop.hasTime || dayOf(stop.at, timeZone) < dayOf(start.at, timeZone))) {
    return { column: 'stop', reason: 'The order stops before it starts' };
  }
  if (patient.orders.size >= MAX_ORDERS_EACH)
    return { column: null, reason: `A patient can have ${MAX_ORDERS_EACH} orders at most` };
  return undefined;
}

function gather(patient: Gathered, row: WardListRow): void {
  const newlyGiven = PATIENT_FIELDS.filter((field) => patient.details[field] === null && row[field] !== null);
  patient.details = { ...patient.details, ...Object.fromEntries(newlyGiven.map((field) => [field, row[field]])) };

  const { drug, dose, unit, route, frequency, start, stop, indication, prescriber } = row;
  if (!drug) return;
  // A ward list has no order ids, so an order is known by what was ordered and when. Stored keys depend on this recipe.
  const orderKey = uuidFrom([drug, dose, unit, route, frequency, start?.at].join('\n').toLowerCase(), uuidFrom.URL);
  const twin = patient.orders.get(orderKey);
  if (twin && (!twin.stop || (stop && stop.at <= twin.stop.at))) return; // Of two alike, the longer-running stands.
  patient.orders.set(orderKey, {
    orderKey,
    drugText: drug,
    dose,
    unit,
    route,
    frequency,
    start,
    stop,
    indication,
    prescriber,
  });
}

function asEntry({ details, orders }: Gathered, listsEveryOrder: boolean): WardListEntry {
  const { familyName, givenName, dateOfBirth, sex, site, ward, bed, team, admitted, weightKg, heightCm } = details;
  return {
    number: details.patientNumber,
    demographics: { familyName, givenName, birthDate: dateOfBirth, sex },
    placement: { site, ward, bed, team, admitted },
    allergies: details.allergies,
    measures: { weightKg, heightCm },
    orders: [...orders.values()],
    listsEveryOrder,
  };
}

function nothingUsable([first, ...others]: RejectedRow[]) {
  if (!first) return refuseFile('NO_ROWS', 'The file has a header but no rows under it.');
  const place = first.column ? `row ${first.row}, ${first.column}` : `row ${first.row}`;
  return refuseFile(
    'NO_ROWS',
    `None of the ${plural(others.length + 1, 'row')} can be used. At ${place}: ${first.reason}.`,
  );
}

/** Of `inpatients`, by id, those on a covered ward whom the list does not name. */
export function leavers(list: WardList, inpatients: ReadonlyMap<string, Placement>, namedIds: ReadonlySet<string>) {
  return [...inpatients].filter(([id, placement]) => !namedIds.has(id) && list.coveredWards.has(wardKey(placement)));
}

/** A list that would take away most of a ward is more often a partial export than a ward that emptied. */
export function wardChanges(list: WardList, inpatients: ReadonlyMap<string, Placement>, namedIds: ReadonlySet<string>) {
  const before = groupBy(inpatients.values(), wardKey);
  const left = groupBy(leavers(list, inpatients, namedIds), ([, placement]) => wardKey(placement));
  return [...groupBy(list.entries, ({ placement }) => wardKey(placement))].map(([key, entries]) => {
    const leaving = left.get(key)?.length ?? 0;
    const { site, ward } = entries[0]?.placement ?? {};
    return {
      ward: [site, ward].filter(Boolean).join(', '),
      listed: entries.length,
      leaving,
      needsConfirming: leaving >= 3 && leaving > (before.get(key)?.length ?? 0) / 2,
    };
  });
}
