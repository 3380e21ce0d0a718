import { dequal } from 'dequal';
import { Refusal, addToDay, daysBetween, groupBy, unique, type Actor, type Day } from '#kernel';
import {
  filters,
  type AskedScope,
  type Conditions,
  type Report,
  type Scope,
  type Section,
  type View,
} from '#reports/contract';
import type { Sources } from '../sources.js';
import { START_OF, daysIn, periodBefore } from './calendar.js';
import { HOW_CONTROL_CHARTS_WORK, controlChart } from './control-chart.js';
import { lookUp, type DataSet } from './data-set.js';
import { NOT_RECORDED } from './grouping.js';
import { NO_DATA, figuresOf, measured, type Measure } from './measure.js';
import type { Row } from './row.js';
import { select } from './select.js';
import type { Selection } from './selection.js';
import { tabulate } from './tabulate.js';

/** What a report shows. */
export interface Layout {
  readonly headlines: readonly { dataSet: string; measures: readonly string[]; where?: Conditions }[];
  readonly views: readonly View[];
  readonly notes?: readonly string[];
  /** For a report whose `rows` have a fixed shape. */
  readonly rowsOf?: (first: Section, all: Section[]) => Report['rows'];
  /** Adds to a section what its figures do not say. */
  readonly finish?: (section: Section) => Section;
  readonly graph?: Report['graph'];
  readonly peers?: Report['peers'];
  /** Sections that are not views of this health service's rows. They come first. */
  readonly sections?: readonly Section[];
  readonly offersNoFilters?: true;
  /** In place of the scope that was asked for. */
  readonly scope?: Scope;
  /** In place of the reader's data sets of these names. */
  readonly dataSets?: Record<string, DataSet>;
  /** For a report that exists to be exported. */
  readonly mostGroups?: number;
}

/** With no dates, the period is about `usualDays` up to today, from a Sunday. */
export function scopeOf({ from, to, ...rest }: AskedScope, today: Day, usualDays: number): Scope {
  const end = to ?? (from && from > today ? from : today);
  const start = from ?? START_OF.week(addToDay(end, { days: 7 - usualDays }));
  if (start > end) throw new Refusal('INVALID_PERIOD', 'The period ends before it starts. Swap its dates.', 400);
  return { ...filters.parse(rest), from: start, to: end };
}

export const infoOf = (id: string, { label, unit, decimals, how, outOf }: Measure<Row>) => ({
  id,
  label,
  unit,
  decimals,
  how,
  outOf,
});

export interface Work {
  readonly dataSets: Record<string, DataSet>;
  readonly sources: Sources;
  readonly scope: Scope;
  readonly reader: Pick<Actor, 'privileges'>;
  /** Awaited between steps, so that a long report lets other requests in. */
  readonly yieldIfDue: () => Promise<unknown>;
}

type Part = Layout['headlines'][number] & Partial<Pick<View, 'groupings'>>;

/** The layout and the scope, cut to what the reader's data sets can count. */
function fitted(asked: Layout, work: Work) {
  const dataSets = { ...work.dataSets, ...asked.dataSets };
  function allowedOf<Own extends Part>(part: Own): Own[] {
    const ways = [...(part.groupings ?? []), ...(part.where ?? []).map(({ grouping }) => grouping)];
    const measures = part.measures.filter((id) => dataSets[part.dataSet]?.allows?.(ways, id) ?? true);
    return measures.length > 0 ? [{ ...part, measures }] : [];
  }
  const used = [...asked.headlines, ...asked.views].flatMap(({ dataSet }) => dataSets[dataSet] ?? []);
  const layout: Layout = {
    ...asked,
    ...(used.some((dataSet) => 'allows' in dataSet) && { offersNoFilters: true }),
    headlines: asked.headlines.flatMap(allowedOf),
    views: asked.views.flatMap(allowedOf),
  };
  const scope = used.reduce((wanted, dataSet) => dataSet.scopeFor?.(wanted) ?? wanted, asked.scope ?? work.scope);
  return { dataSets, layout, scope };
}

export async function compose(asked: Layout, work: Work): Promise<Omit<Report, 'title' | 'question' | 'findings'>> {
  const { sources, reader, yieldIfDue } = work;
  const { dataSets, layout, scope } = fitted(asked, work);
  const before = periodBefore(scope);
  const opened = new Map<string, { now: Selection; earlier: Selection }>();
  async function open(dataSet: string, where: Conditions = []) {
    await yieldIfDue();
    const now =
      opened.get(dataSet)?.now ??
      (await select(lookUp(dataSets, dataSet, 'data set'), sources, scope, askedOf(dataSet, layout), {
        from: before.from,
        to: scope.to,
      }));
    if (!opened.has(dataSet)) await yieldIfDue();
    const pair = opened.get(dataSet) ?? { now, earlier: now.in(before) };
    opened.set(dataSet, pair);
    const mayDrill = now.dataSet.seenBy.some((flag) => reader.privileges.includes(flag));
    return { ...pair, origin: { dataSet, where, mayDrill } };
  }

  const headlines: Report['headlines'] = [];
  for (const { dataSet, measures, where } of layout.headlines) {
    const { now, earlier, origin } = await open(dataSet, where);
    await yieldIfDue();
    const chosen = measures.map((id) => now.measure(id));
    const [figures, earlierFigures] = [now, earlier].map((each) =>
      each.hasData ? figuresOf(chosen, measured(chosen, each.where(origin.where))) : [],
    );
    for (const [index, id] of measures.entries()) {
      const measure = now.measure(id);
      const then = isComparable(earlier, measure) ? earlierFigures?.[index] : undefined;
      headlines.push({
        ...origin,
        measure: infoOf(id, measure),
        now: figures?.[index] ?? NO_DATA,
        before: then ?? NO_DATA,
      });
    }
  }
  const sections = [...(layout.sections ?? [])];
  for (const view of layout.views) {
    const { now, earlier, origin } = await open(view.dataSet, view.where);
    const section = { ...origin, ...sectionOf(view, now, earlier, layout.mostGroups) };
    sections.push(layout.finish?.(section) ?? section);
  }

  await yieldIfDue();
  const selections = [...opened.values()].map(({ now }) => now);
  const choices = groupBy(
    layout.offersNoFilters ? [] : selections.flatMap((each) => each.choices()),
    ([filter]) => filter,
  );
  const leftOut = [...opened].flatMap(([dataSet, { now }]) => now.leftOut(conditionsOn(dataSet, layout)));
  const caveats = unique([...sources.caveats, ...selections.flatMap((each) => each.caveats)]);
  const [first] = sections;
  return {
    from: scope.from,
    to: scope.to,
    before,
    filters: filters.parse(scope),
    headlines,
    sections,
    graph: layout.graph,
    peers: layout.peers,
    source: (!layout.offersNoFilters && selections.find(({ source }) => source)?.source) || null,
    totals: Object.fromEntries(headlines.map(({ measure, now }) => [measure.id, now.value])),
    rows: first ? (layout.rowsOf ?? flatRows)(first, sections) : [],
    caveats,
    notes: unique([
      ...caveats,
      ...selections.flatMap((each) => each.notes()),
      ...(layout.notes ?? []),
      ...(sections.some(({ chart }) => chart === 'control') ? [HOW_CONTROL_CHARTS_WORK] : []),
    ]),
    leftOut: [...new Map(leftOut)].map(([reason, count]) => ({ reason, count })),
    choices: Object.fromEntries(
      [...choices].map(([filter, found]) => [
        filter,
        unique(found.flatMap(([, values]) => values))
          .filter((value) => value !== NOT_RECORDED)
          .sort((a, b) => a.localeCompare(b)),
      ]),
    ),
  };
}

/** A count is not set against a period in which the data had hardly begun. */
function isComparable({ hasData, known, scope }: Selection, { outOf }: Measure<Row>): boolean {
  if (!hasData || !known) return false;
  return outOf !== null || daysBetween(scope.from, known.from) <= daysIn(scope) / 10;
}

function sectionOf(view: View, now: Selection, earlier: Selection, most?: number) {
  const measures = view.measures.map((id) => infoOf(id, now.measure(id)));
  const groupings = view.groupings.map((id) => {
    const { label, grain } = now.grouping(id);
    return { id: grain ?? id, label, isTime: grain !== undefined };
  });
  const groups = tabulate(now, view, most);
  const section = { title: view.title, chart: view.chart, groupings, measures, groups };

  if (view.chart === 'control') {
    const values = groups.map(({ figures, isWhole }) => (isWhole ? (figures[0]?.value ?? null) : null));
    const { limits, signals } = controlChart(values, measures[0]?.unit === '%');
    return { ...section, limits, groups: groups.map((group, index) => ({ ...group, signal: signals.get(index) })) };
  }
  if (groupings.length !== 1 || groupings[0]?.isTime || !earlier.hasData) return section;
  const comparable = view.measures.map((id) => isComparable(earlier, now.measure(id)));
  const past = new Map(
    tabulate(earlier, view, Infinity).map(({ keys, figures }) => [
      keys[0],
      figures.map((figure, index) => (comparable[index] ? figure : NO_DATA)),
    ]),
  );
  return { ...section, groups: groups.map((group) => ({ ...group, before: past.get(group.keys[0]) })) };
}

const flatRows = ({ groupings, measures, groups }: Section): Report['rows'] =>
  groups.map(({ keys, figures }) =>
    Object.fromEntries<string | number | null>([
      ...groupings.map(({ id }, index) => [id, keys[index] ?? null] as const),
      ...measures.map(({ id }, index) => [id, figures[index]?.value ?? null] as const),
    ]),
  );

/** All that a report asks of one data set. */
function askedOf(dataSet: string, { headlines, views }: Layout) {
  const parts = [...headlines.map((part) => ({ ...part, groupings: [] })), ...views].filter(
    (part) => part.dataSet === dataSet,
  );
  return {
    groupings: parts.flatMap(({ groupings, where = [] }) => [...groupings, ...where.map(({ grouping }) => grouping)]),
    measures: parts.flatMap(({ measures }) => measures),
  };
}

/** The conditions that every part of a report puts on a data set. Rows outside them are none of its business. */
function conditionsOn(dataSet: string, { headlines, views }: Layout): Conditions {
  const [first = [], ...others] = [...headlines, ...views]
    .filter((part) => part.dataSet === dataSet)
    .map(({ where = [] }) => where);
  return first.filter((condition) => others.every((where) => where.some((each) => dequal(each, condition))));
}
