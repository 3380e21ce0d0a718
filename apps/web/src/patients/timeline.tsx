import { Checkbox, HTMLSelect } from '@blueprintjs/core';
import { extent } from 'd3';
import { DAY_MS, groupBy, instantAt, plural, type OutputOf } from '#kernel';
import { TESTS, formatUnit, type Test, type WholeChart, type getChartPage } from '#patients/contract';
import { endOf, startOf } from '#patients/domain';
import { REASONS, listPatientInterventions } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';
import { ChartFrame } from '../shared/charts/chart-frame';
import { useMay, useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';
import { formatGrowth, formatValue } from './chart-sections';
import { formatDirections } from './order';
import { Drawing, type Lane } from './timeline-drawing';

const DRAWN_TESTS: Test[] = ['temperature', 'crp', 'wcc', 'creatinine', 'vancomycin', 'gentamicin', 'inr'];

function lanesOf({ orders, administrations, results, cultures }: WholeChart, toMs: number, timeZone: string): Lane[] {
  const therapy = [
    ...orders.flatMap((order) => {
      const end = endOf(order, timeZone);
      return {
        name: order.drugText,
        atMs: order.start ? Date.parse(order.start.at) : 0,
        untilMs: end ? Date.parse(end) : toMs,
        text: formatDirections(order) || 'Ordered',
      };
    }),
    ...administrations.map(({ drugText, given }) => ({
      name: drugText,
      atMs: Date.parse(given.at),
      text: 'Dose given',
    })),
  ];
  return [
    ...[...groupBy(therapy, ({ name }) => name)].map(([name, marks]): Lane => ({ kind: 'therapy', name, marks })),
    ...DRAWN_TESTS.map((test): Lane => ({
      kind: 'result',
      name: `${test === 'wcc' ? 'WCC' : TESTS[test].name} ${formatUnit(TESTS[test].unit)}`,
      marks: results.flatMap((result) =>
        result.test === test && result.value !== null
          ? [{ atMs: Date.parse(result.taken.at), value: result.value, text: formatValue(result) }]
          : [],
      ),
    })),
    {
      kind: 'event',
      name: 'Cultures',
      marks: cultures.map((culture) => ({
        atMs: Date.parse(culture.collected.at),
        text: `${culture.specimen ?? 'Culture'}: ${formatGrowth(culture)}`,
      })),
    },
  ];
}

/** Therapy, results, cultures and interventions on one time axis, a stay at a time. */
export function Timeline({ chart }: { chart: OutputOf<typeof getChartPage> }) {
  const time = useTime();
  const address = useAddress();
  const { timeZone } = useMe().healthService;
  const advice = useCall(
    listPatientInterventions,
    { id: chart.patient.id },
    { enabled: useMay(listPatientInterventions.access) },
  );

  const chosen = address.get('stay') ?? String(chart.stays.length - 1);
  const stay = chart.stays[Number(chosen)];
  const nowMs = time.minutesSince(instantAt(0)) * 60_000 + 60_000;
  const interventions = (advice.data?.interventions ?? []).map(({ recordedAt, reason }) => ({
    atMs: Date.parse(recordedAt),
    text: REASONS[reason],
  }));
  const everything: Lane[] = [
    ...lanesOf(chart, nowMs, timeZone),
    { kind: 'event', name: 'Interventions', marks: interventions },
  ];
  const [firstMs = nowMs, lastMs = nowMs] = extent(
    everything.flatMap(({ marks }) => marks.flatMap(({ atMs, untilMs = atMs }) => (atMs ? [atMs, untilMs] : []))),
  );
  // A time whose doses and results are not loaded would look like one with none.
  const loadedFromMs = chart.from && !stay?.discharged ? Date.parse(chart.from) : -Infinity;
  const fromMs = Math.max(loadedFromMs, (stay ? Date.parse(startOf(stay)) : firstMs) - DAY_MS / 4);
  const toMs =
    Math.max(fromMs + DAY_MS, stay ? (stay.discharged ? Date.parse(stay.discharged.at) : nowMs) : lastMs) + DAY_MS / 4;
  const inPeriod = everything
    .map((lane) => ({
      ...lane,
      marks: lane.marks.filter(({ atMs, untilMs = atMs }) => untilMs >= fromMs && atMs <= toMs),
    }))
    .filter(({ marks }) => marks.length > 0);
  // Antimicrobials lead. Fluids and the like would push them, and the results, off the screen.
  const classOf = (lane: Lane) => chart.stewarded.find(({ drugText }) => drugText === lane.name)?.drugClass;
  const others = inPeriod.filter((lane) => lane.kind === 'therapy' && !classOf(lane));
  const showsOthers = address.get('drugs') === 'all';
  const lanes = inPeriod
    .filter((lane) => showsOthers || !others.includes(lane))
    .sort((a, b) => Number(classOf(b) === 'antimicrobial') - Number(classOf(a) === 'antimicrobial'));

  const when = (ms: number | undefined) => (ms && ms !== nowMs ? time.at(instantAt(ms)) : '');
  const rows = lanes.flatMap(({ name, marks }) =>
    marks.map(({ atMs, untilMs, text }) => [name, text, when(atMs), when(untilMs)]),
  );
  return (
    <section className="card stack">
      <div className="cluster">
        {chart.stays.length > 0 && (
          <HTMLSelect
            aria-label="Period"
            value={stay ? chosen : 'all'}
            onChange={({ target }) => address.set({ stay: target.value })}
            options={[
              ...chart.stays
                .map((each, value) => ({ value, label: `Stay from ${time.at(startOf(each))}` }))
                .toReversed(),
              { value: 'all', label: 'All time' },
            ]}
          />
        )}
        {others.length > 0 && (
          <Checkbox
            className="timeline-choice"
            label={`Show ${plural(others.length, 'other drug')}`}
            checked={showsOthers}
            onChange={({ target }) => address.set({ drugs: target.checked ? 'all' : null })}
          />
        )}
      </div>
      {lanes.length === 0 ? (
        <p className="muted">This period has no antimicrobial, antithrombotic, opioid, result or culture to draw.</p>
      ) : (
        <ChartFrame title="Timeline" table={{ headers: ['What', 'Detail', 'From', 'Until'], rows }}>
          {(widthPx) => (
            <Drawing lanes={lanes} fromMs={fromMs} toMs={toMs} widthPx={widthPx} timeZone={timeZone} when={when} />
          )}
        </ChartFrame>
      )}
    </section>
  );
}
