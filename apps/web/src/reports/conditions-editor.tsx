import { Button } from '@blueprintjs/core';
import { listGroups, type Conditions, type DataSetInfo } from '#reports/contract';
import { useCall } from '../shared/api/use-call';
import { Loaded } from '../shared/states';
import { CheckList } from './check-list';
import { Picker } from './picker';

interface GroupsProps {
  legend: string;
  dataSet: string;
  grouping: string;
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** A choice among the groups that the data hold. */
export function GroupChooser({ dataSet, grouping, ...list }: GroupsProps) {
  return (
    <Loaded call={useCall(listGroups, { dataSet, grouping })}>
      {({ groups }) => <CheckList {...list} options={groups.map((group) => [group, group])} />}
    </Loaded>
  );
}

interface Props {
  /** Labels the choice that adds a condition. */
  label: string;
  dataSet: Pick<DataSetInfo, 'id' | 'groupings'>;
  conditions: Conditions;
  onChange: (conditions: Conditions) => void;
}

export function ConditionsEditor({ label, dataSet, conditions, onChange }: Props) {
  const unused = dataSet.groupings.filter(({ id }) => !conditions.some(({ grouping }) => grouping === id));
  return (
    <div className="stack tight">
      <Picker
        label={label}
        value=""
        blank="Add a condition"
        options={unused.map(({ id, label: name }) => [id, name])}
        onChange={(grouping) => onChange([...conditions, { grouping, anyOf: [] }])}
      />
      {conditions.map((condition) => {
        const name = dataSet.groupings.find(({ id }) => id === condition.grouping)?.label ?? condition.grouping;
        return (
          <div key={condition.grouping} className="condition">
            <GroupChooser
              legend={`${name} is any of`}
              dataSet={dataSet.id}
              grouping={condition.grouping}
              chosen={condition.anyOf}
              onChange={(anyOf) => onChange(conditions.map((each) => (each === condition ? { ...each, anyOf } : each)))}
            />
            <Button
              size="small"
              text="Remove"
              aria-label={`Remove the condition on ${name}`}
              onClick={() => onChange(conditions.filter((each) => each !== condition))}
            />
          </div>
        );
      })}
    </div>
  );
}
