import { Button } from '@blueprintjs/core';
import { useController } from 'react-hook-form';
import { Link, useLocation } from 'react-router';
import {
  SCORE_NAMES,
  defineScore,
  getReportSettings,
  listDataSets,
  undefineScore,
  type ScoreDefinition,
} from '#reports/contract';
import { SCORE_FIELDS } from '#reports/domain';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { Loaded } from '../../shared/states';
import { offerUndo } from '../../shared/toast';
import { useAddress } from '../../shared/use-address';
import { ConditionsEditor } from '../conditions-editor';

/** RAPA, ROPA and RATA, each of which means only what the health service says. */
export function Scores() {
  const address = useAddress();
  const { search } = useLocation();
  const editing = SCORE_NAMES.find((name) => name === address.get('score'));
  const editorOf = (name: string) =>
    `?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(search)), score: name })}`;
  return (
    <section className="card stack tight no-print">
      <h2>Named scores</h2>
      <Loaded call={useCall(getReportSettings, {})}>
        {({ scores, version }) =>
          SCORE_NAMES.map((name) => {
            const score = scores.find((each) => each.name === name);
            if (name === editing)
              return (
                <ScoreEditor
                  key={name}
                  name={name}
                  score={score}
                  version={version}
                  onDone={() => address.set({ score: null })}
                />
              );
            return (
              <p key={name}>
                <strong>{name}</strong>:{' '}
                {score?.meaning ?? 'not defined. It has no standard meaning, so your health service gives its own'}.{' '}
                <Link to={editorOf(name)}>{`${score ? 'Change' : 'Define'} ${name}`}</Link>
              </p>
            );
          })
        }
      </Loaded>
    </section>
  );
}

function ScoreEditor({
  name,
  score,
  version,
  onDone,
}: {
  name: ScoreDefinition['name'];
  score?: ScoreDefinition;
  version: number;
  onDone: () => void;
}) {
  const form = useCallForm(defineScore, {
    draftName: name,
    defaults: score ?? { name, meaning: '', numerator: [], denominator: [] },
    edits: { version },
    onSaved: onDone,
    onCancel: onDone,
  });
  const [removal, restoring] = [useCommand(undefineScore), useCommand(defineScore)];
  async function remove(removed: ScoreDefinition) {
    const done = await removal.run({ name }, { version });
    if (!done) return;
    form.cancel?.();
    offerUndo(`${name} is no longer defined.`, () => restoring.attempt(removed, { version: done.version }));
  }
  const { field: numerator } = useController({ control: form.fields.control, name: 'numerator' });
  const { field: denominator } = useController({ control: form.fields.control, name: 'denominator' });
  const groupings = useCall(listDataSets, {}).data?.dataSets.find(({ id }) => id === 'assessments')?.groupings ?? [];
  const dataSet = { id: 'assessments', groupings: groupings.filter(({ id }) => SCORE_FIELDS.includes(id)) };
  return (
    <Form form={form} label={`Define ${name}`}>
      <TextField form={form} name="meaning" label={`What ${name} means`} />
      <ConditionsEditor
        label="Denominator: the assessments where (all, with no condition)"
        dataSet={dataSet}
        conditions={denominator.value}
        onChange={denominator.onChange}
      />
      <ConditionsEditor
        label="Numerator: those of them where"
        dataSet={dataSet}
        conditions={numerator.value}
        onChange={numerator.onChange}
      />
      <FormButtons form={form} text={`Save ${name}`}>
        {score && <Button text="Remove the definition" onClick={() => void remove(score)} />}
      </FormButtons>
      <Failure error={removal.error} />
    </Form>
  );
}
