import { daysBefore, type Happened, type Instant } from '#kernel';
import { chartEvents, type ChartEvent } from '#patients/contract';
import { withClaim, withoutImport, type Claim } from './claims.js';
import { last } from './reconcile/times.js';

// A cheap test of who may be an inpatient. It may say so of too many, but never of too few: reconciling settles it.

interface Outline {
  /** Each end, or null for its taking back. `byList` may be overruled by anything that is not a list. */
  readonly ends: Claim<{ at: Instant; byList: boolean } | null>[];
  readonly hasBegun: boolean;
  readonly lastMoveAt: Instant;
  /** Something other than a ward list tells of it. */
  readonly isTold: boolean;
  readonly isFed: boolean;
  /** The latest that a discharge which was told beforehand can mean. */
  readonly plannedUntil: Instant;
}

type Outlines = Record<string, Outline>;

const UNKNOWN: Outline = { ends: [], hasBegun: false, lastMoveAt: '', isTold: false, isFed: false, plannedUntil: '' };

function withEvent(stays: Outlines = {}, { type, data }: Happened<ChartEvent>): Outlines {
  const change = (key: string, changes: (stay: Outline) => Partial<Outline>) => {
    const stay = stays[key] ?? UNKNOWN;
    return { ...stays, [key]: { ...stay, ...changes(stay) } };
  };
  if (type === 'ReportsWithdrawn') {
    return Object.fromEntries(
      Object.entries(stays).map(([key, stay]) => [key, { ...stay, ends: withoutImport(stay.ends, data.importId) }]),
    );
  }
  if (type === 'DischargeReported') {
    const { source, key, value } = data;
    const at = value?.discharged.at ?? '';
    const byList = source.kind === 'upload' && (source.listSince !== undefined || at === source.time);
    return change(key, ({ ends, plannedUntil }) => ({
      ends: withClaim(ends, { value: value && { at, byList }, source }),
      plannedUntil: at > source.time ? last([plannedUntil, daysBefore(at, -1.1)]) : plannedUntil,
    }));
  }
  if (type !== 'MoveReported' && type !== 'AdmissionReported') return stays;
  const { source, value } = data;
  if (!value) return stays;
  const key = 'stayKey' in value ? value.stayKey : data.key;
  const isListed = source.kind === 'upload' && (source.listSince !== undefined || key.startsWith('seen '));
  return change(key, ({ lastMoveAt, isTold, isFed }) => ({
    isFed: isFed || source.kind === 'hl7' || source.kind === 'fhir',
    hasBegun: true,
    isTold: isTold || !isListed,
    lastMoveAt: 'at' in value ? last([lastMoveAt, isListed ? source.time : value.at]) : lastMoveAt,
  }));
}

const { AdmissionReported, MoveReported, DischargeReported, ReportsWithdrawn } = chartEvents;

export const openStaysFold = {
  events: { AdmissionReported, MoveReported, DischargeReported, ReportsWithdrawn },
  apply: withEvent,
};

/** The patient may be in now if `mayBeIn`, and otherwise until `inUntil`. */
export function whetherIn(outlines: Outlines): { mayBeIn: boolean; inUntil: Instant | null } {
  const stays = Object.values(outlines);
  function mayBeOpen({ ends, hasBegun, lastMoveAt, isTold, isFed }: Outline): boolean {
    const end = ends[0]?.value;
    const isOnlyFiled = !ends.some(({ value, source }) => value && source.kind !== 'upload');
    return hasBegun && (!end || lastMoveAt > end.at || (isOnlyFiled && (end.byList ? isTold : isFed)));
  }
  return { mayBeIn: stays.some(mayBeOpen), inUntil: last(stays.map(({ plannedUntil }) => plannedUntil)) || null };
}
