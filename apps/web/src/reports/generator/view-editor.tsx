import { keysOf } from '#kernel';
import { CHARTS, GRAINS, chart, type DataSetInfo, type View } from '#reports/contract';
import { misfitOf } from '#reports/domain';
import { CheckList } from '../check-list';
import { ConditionsEditor } from '../conditions-editor';
import { Picker } from '../picker';

const pairs = (named: readonly { id: string; label: string }[]) => named.map(({ id, label }) => [id, label] as const);

export function ViewEditor({
  dataSets,
  view,
  onChange,
}: {
  dataSets: DataSetInfo[];
  view: View;
  onChange: (change: (latest: View) => View) => void;
}) {
  const dataSet = dataSets.find(({ id }) => id === view.dataSet);
  const groupings = dataSet?.groupings ?? [];

  const set = (parts: Partial<View>) => onChange((latest) => ({ ...latest, ...parts }));

  function chooseDataSet(id: string) {
    const measures = dataSets.find((each) => each.id === id)?.measures.slice(0, 1) ?? [];
    set({
      dataSet: id,
      measures: measures.map((each) => each.id),
      groupings: ['month'],
      where: [],
      chart: 'line',
    });
  }
  /** The chart follows the groupings, if it no longer fits them. */
  function group(position: number, chosen: string) {
    onChange((latest) => {
      const ids = [0, 1].map((index) => (index === position ? chosen : latest.groupings[index]));
      const changed = { ...latest, groupings: ids.flatMap((id) => (id ? [id] : [])) };
      return misfitOf(changed) ? { ...changed, chart: 'bars' } : changed;
    });
  }

  return (
    <section className="card stack" aria-label="Design">
      <Picker label="Data set" value={view.dataSet} options={pairs(dataSets)} onChange={chooseDataSet} />
      <CheckList
        legend="Measures"
        options={pairs(dataSet?.measures ?? [])}
        chosen={view.measures}
        onChange={(measures) => set({ measures })}
      />
      <Picker
        label="Group by"
        blank="Nothing"
        value={view.groupings[0]}
        options={pairs(groupings)}
        onChange={(id) => group(0, id)}
      />
      <Picker
        label="Then by"
        blank="Nothing"
        value={view.groupings[1]}
        options={pairs(groupings)}
        onChange={(id) => group(1, id)}
      />
      <Picker
        label="Chart"
        value={view.chart}
        options={Object.entries(CHARTS)}
        onChange={(value) => set({ chart: chart.parse(value) })}
      />
      <ConditionsEditor
        label="Only where"
        dataSet={{
          id: view.dataSet,
          groupings: groupings.filter(({ id }) => !keysOf(GRAINS).some((grain) => grain === id)),
        }}
        conditions={view.where}
        onChange={(where) => set({ where })}
      />
    </section>
  );
}
