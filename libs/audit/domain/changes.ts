import { dequal } from 'dequal';
import type { Change } from '#audit/contract';
import { dayOf, formatDay, formatInstant, unique, type Envelope } from '#kernel';
import { decoded } from './codes.js';
import { fieldsOf } from './named.js';

const MOST_CHANGES = 30;
const MOST_CHARACTERS = 2000;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const DAY = /^\d{4}-\d\d-\d\d$/;
/** How a record keeps its own books, which tells an auditor nothing. */
const BOOKKEEPING = new Set(['id', 'changes', 'editors', 'clocks', 'seen', 'key', 'stayKey', 'editionJson', 'untold']);

/** `approvalEndDate` as "Approval end date". */
export function inWords(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, '$1 $2').toLowerCase();
  return (words.charAt(0).toUpperCase() + words.slice(1)).replace(/\b(ipu|vte)\b/gi, (short) => short.toUpperCase());
}

const isNested = (value: unknown) => typeof value === 'object' && value !== null;

/** Null for nothing, and undefined for what has to be told part by part. */
function written(value: unknown, timeZone: string): string | null | undefined {
  if (value === null || value === undefined || value === '') return null;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') {
    if (UUID.test(value)) return null;
    if (INSTANT.test(value)) return formatInstant(value, timeZone);
    if (DAY.test(value)) return formatDay(value);
    return value.length > MOST_CHARACTERS ? `${value.slice(0, MOST_CHARACTERS)}…` : value;
  }
  if (Array.isArray(value)) {
    return value.some(isNested)
      ? undefined
      : written(value.flatMap((each) => written(each, timeZone) ?? []).join(', '), timeZone);
  }
  const { id, name, at, hasTime, ...rest } = fieldsOf(value);
  if (Object.keys(rest).length > 0) return undefined;
  if (typeof at === 'string' && hasTime !== undefined) return written(hasTime ? at : dayOf(at, timeZone), timeZone);
  return id && typeof name === 'string' ? name : undefined;
}

/** Items are paired by their ids, so that removing one does not seem to change all that follow it. */
function partsOf(value: unknown): Map<unknown, { label: string; value: unknown }> {
  if (!Array.isArray(value)) {
    const fields = Object.entries(fieldsOf(value)).filter(([name]) => !BOOKKEEPING.has(name));
    return new Map(fields.map(([name, value]) => [name, { label: UUID.test(name) ? '' : inWords(name), value }]));
  }
  const ids = value.map((item) => fieldsOf(item)._id ?? fieldsOf(item).id);
  const hasIds = new Set(ids.filter(Boolean)).size === value.length;
  return new Map(
    value.map((item: unknown, index) => [hasIds ? ids[index] : index, { label: String(index + 1), value: item }]),
  );
}

type Signed = Pick<Envelope, 'actor' | 'recordedAt'>;

/** How two values differ, field by field. The event's own signature is left out, since its sentence gives that. */
export function changesBetween(earlier: unknown, later: unknown, timeZone: string, event?: Signed) {
  const changes: Change[] = [];
  const isSignature = (value: unknown) =>
    event && (value === event.recordedAt || fieldsOf(value).id === event.actor.id);

  function compare(was: unknown, is: unknown, path: string[]): void {
    const isItem = Number(path.at(-1)) > 0;
    if (changes.length > MOST_CHANGES || dequal(was, is) || (!isItem && isSignature(is))) return;
    const [before, after] = [was, is].map((value) => written(decoded(path.at(-1), value), timeZone));
    if (before !== undefined && after !== undefined) {
      if (before !== after) changes.push({ field: path.filter(Boolean).join(' / '), before, after });
      return;
    }
    const [old, fresh] = [partsOf(was), partsOf(is)];
    for (const key of unique([...fresh.keys(), ...old.keys()])) {
      compare(old.get(key)?.value, fresh.get(key)?.value, [...path, (fresh.get(key) ?? old.get(key))?.label ?? '']);
    }
  }
  compare(earlier, later, []);
  return { changes: changes.slice(0, MOST_CHANGES), changesAreCut: changes.length > MOST_CHANGES };
}

export function formatChange({ field, before, after }: Change): string {
  if (before === null) return `${field}: ${after}`;
  return after === null ? `${field}: removed (was ${before})` : `${field}: ${after} (was ${before})`;
}
