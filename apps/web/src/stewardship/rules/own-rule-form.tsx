import { Button, Callout, HTMLSelect } from '@blueprintjs/core';
import { keysOf, plural } from '#kernel';
import { TESTS } from '#patients/contract';
import {
  MEASURES,
  PROGRAMMES,
  REASONS,
  ROUTE_CHOICES,
  previewRule,
  removeOwnRule,
  saveOwnRule,
} from '#stewardship/contract';
import type { Condition, OwnRule, ProgrammeClass } from '#stewardship/contract';
import { TryOnThePast } from '../../reports/backtest/try-on-the-past';
import type { Sendable } from '../../shared/api/send';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { CheckField, NumberField, SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm, type CallForm } from '../../shared/form/use-call-form';
import { useRows } from '../../shared/form/use-rows';
import { PatientLine } from '../../shared/patient/patient-banner';
import { useHasPaused } from '../../shared/patient/use-patient-search';
import { Loaded } from '../../shared/states';
import { toast } from '../../shared/toast';
import { Act } from '../actions';

const DRUG = 'Drug, class or category';
const KINDS: Record<Condition['kind'], { title: string; words?: string; blank: Condition }> = {
  drug: { title: 'Is on a drug', words: DRUG, blank: { kind: 'drug', words: '', route: 'any', fromDay: 1 } },
  noDrug: { title: 'Is not on a drug', words: DRUG, blank: { kind: 'noDrug', words: '' } },
  result: {
    title: 'Has a result, in the last 48 hours',
    blank: { kind: 'result', test: 'crp', is: 'above', value: 100 },
  },
  measure: {
    title: 'Age, weight or kidney function',
    blank: { kind: 'measure', measure: 'age', is: 'above', value: 65 },
  },
  organism: { title: 'Has grown an organism', words: 'Organism', blank: { kind: 'organism', words: '' } },
  indication: { title: 'Is treated for', words: 'Words in the indication', blank: { kind: 'indication', words: '' } },
  allergy: {
    title: 'Is allergic to',
    words: 'Allergen: a drug, a class or other words',
    blank: { kind: 'allergy', words: '' },
  },
  ward: { title: 'Is on a ward', words: 'Ward', blank: { kind: 'ward', words: '' } },
};
const TEST_NAMES = Object.fromEntries(keysOf(TESTS).map((test) => [test, `${TESTS[test].name} ${TESTS[test].unit}`]));

function ConditionFields({
  form,
  index,
  kind,
}: {
  form: CallForm<Sendable<typeof saveOwnRule>>;
  index: number;
  kind: Condition['kind'];
}) {
  const [at, { words }] = [`conditions.${index}` as const, KINDS[kind]];
  return (
    <>
      {words && <TextField form={form} name={`${at}.words`} label={words} />}
      {kind === 'drug' && <SelectField form={form} name={`${at}.route`} label="Route" options={ROUTE_CHOICES} />}
      {kind === 'drug' && <NumberField form={form} name={`${at}.fromDay`} label="From day of therapy" />}
      {kind === 'result' && (
        <SelectField form={form} name={`${at}.test`} label="Test" options={{ ...TEST_NAMES, other: 'Another test' }} />
      )}
      {kind === 'result' && form.fields.watch(`${at}.test`) === 'other' && (
        <TextField
          form={form}
          name={`${at}.name`}
          label="Its name"
          hint="As your laboratory writes it. The value is in its unit."
        />
      )}
      {kind === 'measure' && <SelectField form={form} name={`${at}.measure`} label="Measure" options={MEASURES} />}
      {!words && <SelectField form={form} name={`${at}.is`} label="Is" options={{ above: 'Above', below: 'Below' }} />}
      {!words && <NumberField form={form} name={`${at}.value`} label="Value" />}
    </>
  );
}

function Preview({ drugClass, conditions }: Sendable<typeof previewRule>) {
  const isWhole = previewRule.input.safeParse({ drugClass, conditions }).success;
  const hasPaused = useHasPaused(JSON.stringify(conditions));
  const call = useCall(previewRule, structuredClone({ drugClass, conditions }), { enabled: isWhole && hasPaused });
  if (!isWhole) return <p className="muted">Fill in the conditions to see who they would flag.</p>;
  return (
    <Loaded call={call}>
      {({ total, lackingData, flagged, unknownTerms }) => (
        <>
          {unknownTerms.map((sentence) => (
            <Callout key={sentence} intent="warning" role="alert">
              {sentence}
            </Callout>
          ))}
          <p role="status">
            It would flag {plural(total, 'patient')} now.{lackingData > 0 && ` It lacks data for ${lackingData} more.`}
          </p>
          {flagged.length > 0 && (
            <div className="rule-preview stack tight" role="group" aria-label="Who it would flag" tabIndex={0}>
              {flagged.map(({ patient, evidence }) => (
                <div key={patient.id}>
                  <PatientLine patient={patient} />
                  {evidence}
                </div>
              ))}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

export function OwnRuleForm({
  drugClass,
  rule,
  isRemoved,
  version,
  onClose,
}: {
  drugClass: ProgrammeClass;
  rule?: OwnRule;
  isRemoved: boolean;
  version: number;
  onClose: () => void;
}) {
  const form = useCallForm(saveOwnRule, {
    draftName: rule?.id ?? drugClass,
    defaults: rule ?? { drugClass, title: '', conditions: [KINDS.drug.blank], reason: 'other', weight: 40, isOn: true },
    edits: rule && { version },
    onSaved() {
      toast('The rule is saved, and the lists have changed with it.');
      onClose();
    },
    onCancel: onClose,
  });
  const restore = useCommand(saveOwnRule);
  const { fields, append, remove } = useRows(form.fields.control, 'conditions');
  const reasons = Object.fromEntries(PROGRAMMES[drugClass].reasons.map((reason) => [reason, REASONS[reason]]));
  return (
    <Form form={form} label="Own rule">
      {isRemoved && (
        <Callout intent="warning" role="alert">
          Someone has removed this rule. Saving brings it back.
        </Callout>
      )}
      <TextField form={form} name="title" label="Name of the flag" />
      <p>It flags an inpatient of whom all of these are true.</p>
      {fields.map(({ id, kind }, index) => (
        <div key={id} className="revealed stack" role="group" aria-label={KINDS[kind].title}>
          <div className="cluster spread">
            <strong>{KINDS[kind].title}</strong>
            <Button size="small" text="Remove" onClick={() => remove(index)} />
          </div>
          <ConditionFields form={form} index={index} kind={kind} />
        </div>
      ))}
      <HTMLSelect
        aria-label="Add a condition"
        value=""
        options={[
          { value: '', label: 'Add a condition' },
          ...keysOf(KINDS).map((value) => ({ value, label: KINDS[value].title })),
        ]}
        onChange={({ target }) =>
          append(keysOf(KINDS).flatMap((kind) => (kind === target.value ? KINDS[kind].blank : [])))
        }
      />
      <section className="stack">
        <h3>Preview</h3>
        <Preview drugClass={drugClass} conditions={form.fields.watch('conditions')} />
      </section>
      <SelectField form={form} name="reason" label="Recommendation to start with" options={reasons} />
      <NumberField form={form} name="weight" label="Weight" hint="From 1 to 100" />
      <CheckField form={form} name="isOn" label="Switched on" />

      <FormButtons form={form} text={isRemoved ? 'Bring the rule back' : 'Save the rule'}>
        {rule && !isRemoved && (
          <Act
            call={removeOwnRule}
            input={{ id: rule.id }}
            version={version}
            text="Remove the rule"
            done={`The rule "${rule.title}" is removed.`}
            undo={() => restore.attempt(rule)}
            onDone={form.cancel}
          />
        )}
      </FormButtons>
      <TryOnThePast drugClass={drugClass} change={{ kind: 'ownRule', rule: form.fields.watch() }} />
    </Form>
  );
}
