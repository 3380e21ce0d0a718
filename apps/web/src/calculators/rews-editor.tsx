import { get, useFormState } from 'react-hook-form';
import { CONSCIOUSNESS, REWS_SIGNS, setRewsChart, type RewsChart } from '#calculators/contract';
import type { CallContract } from '#kernel';
import { NumberField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import type { Worksheet } from './use-worksheet';
import { Rows } from './worksheet-parts';

const BLANK = {
  name: '',
  signs: Object.fromEntries(Object.keys(REWS_SIGNS).map((sign) => [sign, [{ from: 0, points: null }]])),
  consciousness: {},
  actions: [{ from: 0, action: '' }],
};

export function RewsEditor({ chart, version }: { chart: RewsChart | null; version: number }) {
  const form: Worksheet = useCallForm<CallContract>(setRewsChart, {
    draftName: 'rews',
    defaults: chart ?? BLANK,
    edits: { version },
    onSaved: () => toast('The REWS chart is saved.'),
  });
  return (
    <section className="card stack">
      <h2>Your REWS chart</h2>
      <p>
        Wardlight supplies no thresholds: copy your own chart's. Each band runs from its value up to the next band's,
        and the first starts from 0.
      </p>
      <Form form={form} label="REWS chart">
        <TextField form={form} name="name" label="The chart's name and edition" />
        {Object.entries(REWS_SIGNS).map(([sign, label]) => (
          <Bands key={sign} form={form} name={`signs.${sign}`} label={label} gives="points" />
        ))}
        <h3>Points for consciousness</h3>
        <div className="worksheet-fields">
          {Object.entries(CONSCIOUSNESS).map(([level, label]) => (
            <NumberField key={level} form={form} name={`consciousness.${level}`} label={label} />
          ))}
        </div>
        <Bands form={form} name="actions" label="What to do at each total" gives="action" />
        <FormButtons form={form} text="Save the chart" />
      </Form>
    </section>
  );
}

function Bands({
  form,
  name,
  label,
  gives,
}: {
  form: Worksheet;
  name: string;
  label: string;
  gives: 'points' | 'action';
}) {
  const { errors, isSubmitted } = useFormState({ control: form.fields.control });
  const fault: unknown = get(errors, `${name}.root.message`) ?? get(errors, `${name}.message`);
  return (
    <section className="stack tight" aria-label={label}>
      <h3>{label}</h3>
      {isSubmitted && typeof fault === 'string' && <p className="field-error">{fault}</p>}
      <Rows form={form} name={name} noun="Band" maxRows={12} next={() => ({ from: null })}>
        {(prefix) => (
          <>
            <NumberField form={form} name={`${prefix}from`} label="From" />
            {gives === 'points' && <NumberField form={form} name={`${prefix}points`} label="Points" />}
            {gives === 'action' && <TextField form={form} name={`${prefix}action`} label="Action" />}
          </>
        )}
      </Rows>
    </section>
  );
}
