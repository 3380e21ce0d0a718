import { dequal } from 'dequal';
import { daysBefore, groupBy, unique, type Instant } from '#kernel';
import type { RejectedRow, Sheet } from '#kernel/tables';
import type { Order, Placement } from '#patients/contract';
import { keyOf, keyOfOrder, numberKey, wardKey, type WardListEntry } from '#patients/domain';
import { UPLOAD_COLUMNS } from './columns.js';
import type { UploadReader } from './rows.js';
import { nothingUsable } from './tally.js';
import type { UploadRow } from './upload-row.js';

type WardListRow = UploadRow<'ward-list'>;

const MAX_ORDERS_EACH = 500;

/** These are repeated on each of a patient's rows, and must agree. */
const PATIENT_FIELDS = [
  'site',
  'ward',
  'bed',
  'team',
  'admitted',
  'familyName',
  'givenName',
  'dateOfBirth',
  'sex',
  'weightKg',
  'heightCm',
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

export async function readWardList(reader: UploadReader<'ward-list'>, sheet: Sheet): Promise<WardList> {
  const patients = new Map<string, Gathered>();
  const rows: WardListRow[] = [];
  const refused: { values: Partial<WardListRow>; rejection: RejectedRow }[] = [];

  for await (const { row, values, rejection } of reader.read(sheet)) {
    if (rejection) {
      refused.push({ values, rejection });
      continue;
    }
    const patient = patients.get(numberKey(values.patientNumber)) ?? { details: values, orders: new Map() };
    const fault = faultIn(values, patient);
    if (fault) {
      refused.push({ values, rejection: { row, ...fault } });
      continue;
    }
    gather(patient, values);
    patients.set(numberKey(values.patientNumber), patient);
    rows.push(values);
  }

  const rejected = refused.map(({ rejection }) => rejection);
  if (rows.length === 0) throw nothingUsable(rejected[0], rejected.length);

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
    ignoredColumns: reader.ignoredColumns,
    entries: [...patients].map(([key, patient]) =>
      asEntry(patient, reader.table.has('drug') && isCertain(key, patient.details)),
    ),
    numbers: [...patients.keys(), ...doubted],
    coveredWards: new Set(rows.map(wardKey).filter((key) => !wardsInDoubt.has(key))),
  };
}

function faultIn(row: WardListRow, patient: Gathered): Omit<RejectedRow, 'row'> | undefined {
  const comparable = (value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value);
  const differing = PATIENT_FIELDS.find((field) => {
    const [now, before] = [row[field], patient.details[field]];
    return now !== null && before !== null && !dequal(comparable(now), comparable(before));
  });
  if (differing) {
    return {
      column: UPLOAD_COLUMNS['ward-list'][differing].headers[0],
      reason: 'This differs from an earlier row for the same patient',
    };
  }
  if (patient.orders.size >= MAX_ORDERS_EACH)
    return { column: null, reason: `A patient can have ${MAX_ORDERS_EACH} orders at most` };
  return undefined;
}

function gather(patient: Gathered, row: WardListRow): void {
  const newlyGiven = PATIENT_FIELDS.filter((field) => patient.details[field] === null && row[field] !== null);
  patient.details = { ...patient.details, ...Object.fromEntries(newlyGiven.map((field) => [field, row[field]])) };
  // An export may give one allergy to a row. To refuse the later rows would leave the first, even "NKDA", standing alone.
  const known = patient.details.allergies;
  const more = row.allergies?.filter((allergy) => !known?.some((each) => dequal(each, allergy)));
  if (more) patient.details.allergies = [...(known ?? []), ...more];
  if (row.conditions) patient.details.conditions = unique([...(patient.details.conditions ?? []), ...row.conditions]);

  const { drug, dose, unit, route, frequency, start, stop, indication, prescriber } = row;
  if (!drug) return;
  const order = { drugText: drug, dose, unit, route, frequency, start, stop, indication, prescriber, ...row.marks };
  const orderKey = keyOfOrder(order);
  const twin = patient.orders.get(orderKey);
  // Of two alike, one that is ceased or in error is the later word. Otherwise the longer-running stands.
  const isOver = (each: Omit<Order, 'orderKey'>) => each.inError ?? each.hasEnded;
  if (twin && !isOver(order) && (isOver(twin) || !twin.stop || (stop && stop.at <= twin.stop.at))) return;
  patient.orders.set(orderKey, { orderKey, ...order });
}

function asEntry({ details, orders }: Gathered, listsEveryOrder: boolean): WardListEntry {
  const { familyName, givenName, dateOfBirth, sex, site, ward, bed, team, admitted, weightKg, heightCm } = details;
  return {
    number: details.patientNumber,
    demographics: { familyName, givenName, birthDate: dateOfBirth, sex },
    placement: { site, ward, bed, team, admitted },
    allergies: details.allergies,
    conditions: details.conditions,
    measures: { weightKg, heightCm },
    orders: [...orders.values()],
    listsEveryOrder,
  };
}

/** The last admission or start that has already happened: the list cannot be older than that. */
export function latestTimeIn({ rows }: WardList, now: Instant): Instant | null {
  const times = rows.flatMap(({ admitted, start }) => [admitted?.at ?? [], start?.at ?? []].flat());
  return times.reduce<Instant | null>((latest, at) => (at <= now && at > (latest ?? '') ? at : latest), null);
}

/**
 * The earliest that a list can have been made. An order can be written up to a day before it starts, so a start shows
 * less than an admission does. A list with no times is taken to be at most a day old.
 */
export function madeSince({ rows }: WardList, uploadedAt: Instant): Instant {
  const times = rows.flatMap(({ admitted, start }) => [
    ...(admitted && admitted.at <= uploadedAt ? [admitted.at] : []),
    ...(start && start.at <= uploadedAt ? [daysBefore(start.at, 1)] : []),
  ]);
  return times.length === 0 ? daysBefore(uploadedAt, 1) : times.reduce((latest, at) => (at > latest ? at : latest));
}

/** The same for two lists that say the same, however they were sorted or saved. */
export const digestOf = ({ entries }: WardList): string =>
  keyOf(
    entries
      .map(({ number, placement, orders }) =>
        JSON.stringify([number, placement, orders.map(({ orderKey }) => orderKey).sort()]),
      )
      .sort()
      .join(),
  );

/** A list may still carry two numbers that have been merged. Together they name the person's orders. */
export function withMergesKnown(
  entries: readonly WardListEntry[],
  recordOf: (number: string) => { id: string; survivorId: string } | undefined,
) {
  const byPerson = groupBy(entries, ({ number }) => recordOf(number)?.survivorId ?? number);
  return entries.map((entry): WardListEntry => {
    const survivorId = recordOf(entry.number)?.survivorId;
    const all = byPerson.get(survivorId ?? entry.number) ?? [];
    if (all.length < 2) return entry;
    return {
      ...entry,
      isDuplicate: entry !== (all.find(({ number }) => recordOf(number)?.id === survivorId) ?? all[0]),
      listedElsewhere: all.flatMap((other) => (other === entry ? [] : other.orders)),
      listsEveryOrder: all.every(({ listsEveryOrder }) => listsEveryOrder),
    };
  });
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
