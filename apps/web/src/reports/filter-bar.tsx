import { keysOf } from '#kernel';
import {
  FILTER_LABELS,
  GRAINS,
  PRESETS,
  SPLITS,
  preset,
  USE_SOURCES,
  type AskedScope,
  type Report,
} from '#reports/contract';
import { presetsOn } from '#reports/domain';
import { useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { DayInput } from '../shared/day-input';
import { Picker } from './picker';
import { useScope } from './use-scope';

interface Props {
  report: Report | undefined;
  /** Offers the ways to split an antibiogram. */
  splits?: boolean;
  /** Offers the health service's sites, where there is no report to say which it holds. */
  places?: boolean;
  /** In place of the address's scope, until something is changed. */
  inherited?: AskedScope;
}

/** The period and filters of the address. It offers only the filters that `report` can use. */
export function FilterBar({ report, splits, places, inherited }: Props) {
  const address = useScope();
  const scope = inherited ?? address.scope;
  const { sites } = useMe().healthService;
  const presets = presetsOn(useTime().today);
  const [from, to] = [scope.from ?? report?.from, scope.to ?? report?.to];
  const setScope = (changes: Parameters<typeof address.setScope>[0]) =>
    address.setScope(changes, { ...inherited, ...('from' in changes || 'to' in changes ? { from, to } : {}) });
  const offered = {
    ...Object.fromEntries(
      Object.entries(report?.choices ?? {}).map(([name, values]) => [
        name,
        values.map((value) => [value, value] as const),
      ]),
    ),
    ...(report?.sections.some(({ groupings }) => groupings[0]?.isTime) && { grain: Object.entries(GRAINS) }),
    ...(report?.source && { source: Object.entries(USE_SOURCES) }),
    ...(places && { site: sites.map(({ name }) => [name, name] as const) }),
    ...(splits && { by: Object.entries(SPLITS) }),
  } as Partial<Record<string, (readonly [string, string])[]>>;
  const blanks: Partial<Record<string, string>> = {
    grain: 'Automatic',
    source: 'Best available',
    by: 'Nothing: pooled',
  };

  return (
    <section className="card filter-bar no-print" aria-label="Filters">
      <Picker
        label="Period"
        blank="These dates"
        value={keysOf(presets).find((name) => presets[name].from === from && presets[name].to === to)}
        options={Object.entries(PRESETS)}
        onChange={(name) => name && setScope({ ...presets[preset.parse(name)], shows: name })}
      />
      <DayInput label="From" value={from} onChange={(first) => setScope({ from: first, shows: '' })} />
      <DayInput label="To" value={to} onChange={(last) => setScope({ to: last, shows: '' })} />
      {keysOf(FILTER_LABELS)
        .filter((name) => (name === 'regimen' && report ? false : (scope[name] ?? offered[name]?.length)))
        .map((name) => (
          <Picker
            key={name}
            label={FILTER_LABELS[name]}
            blank={blanks[name] ?? 'All'}
            value={scope[name]}
            options={offered[name] ?? []}
            onChange={(value) => setScope({ [name]: value })}
          />
        ))}
    </section>
  );
}
