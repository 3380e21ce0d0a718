import { facts, type Counted, type Facts, type Instant, type OfType } from '#kernel';
import type { ClinicalTime, ReportEvent, Source, Topic, ValueOf } from '#patients/contract';
import { chartStream, readResult } from '#patients/domain';

// These hold every report, the outdated too. Read them through `ChartReads`, which gives only what is in force.

export interface Sourced {
  /** The record that it was reported under, which may since have been merged into another. */
  readonly chartId: string;
  readonly key: string;
  /** The row takes the thing back, and has no other columns. */
  readonly takenBack: boolean;
  readonly sourceKind: Source['kind'];
  readonly sourceTime: Instant;
  readonly sourceSerial: string;
  readonly importId: string | null;
  readonly listSince: Instant | null;
}

/** `toRow` gives null for a report that belongs in another table. */
function reportFacts<T extends Topic, Row extends object>(
  name: string,
  version: number,
  types: T[],
  toRow: (value: ValueOf<T>, type: T) => Row | null,
): Facts<Sourced & Row> {
  function rows(event: Counted) {
    const { type, streamId, data } = event as Counted<OfType<ReportEvent, Topic>>;
    const { source, value } = data;
    const row = value ? toRow(value as ValueOf<T>, type as T) : {};
    const sourced: Sourced = {
      // A stay's admission and discharge share a key and a table.
      chartId: streamId,
      key: types.length > 1 ? `${type} ${data.key}` : data.key,
      takenBack: !value,
      sourceKind: source.kind,
      sourceTime: source.time,
      sourceSerial: source.serial ?? '',
      importId: source.importId,
      listSince: source.listSince ?? null,
    };
    return row ? [{ ...sourced, ...row } as Sourced & Row] : [];
  }
  return { kind: 'facts', name, version, types, rows };
}

function timed<Name extends string, Time extends ClinicalTime | null>(name: Name, time: Time) {
  return { [`${name}At`]: time?.at ?? null, [`${name}HasTime`]: time?.hasTime ?? false } as {
    [At in `${Name}At`]: Time extends null ? null : Instant;
  } & Record<`${Name}HasTime`, boolean>;
}

export const stayFacts = reportFacts(
  'stay_reports',
  2,
  ['AdmissionReported', 'MoveReported', 'DischargeReported'],
  (value, topic) => ({ topic, value }),
);

export const allergyFacts = reportFacts('allergy_reports', 2, ['AllergiesReported'], (value) => ({ value }));

export const conditionFacts = reportFacts('condition_reports', 1, ['ConditionsReported'], (value) => ({ value }));

export const orderFacts = reportFacts('order_reports', 3, ['OrderReported'], ({ start, stop, ...written }) => ({
  ...written,
  orderedAt: written.orderedAt ?? null,
  ...timed('start', start),
  ...timed('stop', stop),
}));

export const orderEndFacts = reportFacts('order_endings', 2, ['OrderEndReported'], ({ at }) => ({ at }));

export const administrationFacts = reportFacts(
  'administrations',
  3,
  ['AdministrationReported'],
  ({ given, ...written }) => ({
    ...written,
    ...timed('given', given),
  }),
);

const isBodyMeasure = (test: string | null) => test === 'weight' || test === 'height';

/** Raise its version when the recognised tests or units change, and that of `measureFacts` for a weight or height. */
export const resultFacts = reportFacts('results', 4, ['ResultReported'], (result) => {
  const { test, name, comparator, value, unit } = readResult(result);
  const { amount, unitText, words, taken, specimen, inError } = result;
  if (!taken || isBodyMeasure(test)) return null;
  const written = words ?? [amount, unitText].filter(Boolean).join(' ');
  return { test, name, comparator, value, unit, written, specimen, inError, ...timed('taken', taken) };
});

/** Apart from other results, because every banner needs a weight. */
export const measureFacts = reportFacts('body_measures', 3, ['ResultReported'], (result) => {
  const { test, value } = readResult(result);
  const { taken, inError } = result;
  return isBodyMeasure(test) && value !== null ? { test, value, inError, takenAt: taken?.at ?? null } : null;
});

export const cultureFacts = reportFacts('cultures', 3, ['CultureReported'], ({ collected, ...written }) => {
  // It serves only while a message is being taken in.
  delete written.panelKey;
  return { ...written, ...timed('collected', collected) };
});

interface Amendment {
  readonly chartId: string;
  /** Set when a disagreement has been looked into. */
  readonly checkedKey?: string;
  /** Set on a withdrawal. Any other row is a merge, or with a null `intoId` its undoing. */
  readonly withdrawnId: string | null;
  readonly intoId: string | null;
  readonly rank: string;
}

/** What changes how the other facts are read. */
export const amendmentFacts = facts({
  name: 'chart_amendments',
  version: 2,
  of: chartStream,
  on: {
    MergeReported: ({ streamId, data: { value, source } }): Amendment[] => [
      {
        chartId: streamId,
        withdrawnId: null,
        intoId: value?.intoId ?? null,
        rank: source.time + (source.serial ?? ''),
      },
    ],
    DisagreementChecked: ({ streamId, data }): Amendment[] => [
      { chartId: streamId, checkedKey: data.key, withdrawnId: null, intoId: null, rank: '' },
    ],
    ReportsWithdrawn: ({ streamId, data }): Amendment[] => [
      { chartId: streamId, withdrawnId: data.importId, intoId: null, rank: '' },
    ],
  },
});
