import { Checkbox } from '@blueprintjs/core';
import { useController } from 'react-hook-form';
import { keysOf, type Recorded } from '#kernel';
import {
  APPROPRIATENESS,
  APPROPRIATENESS_REASONS,
  COMPLIANCE,
  INDICATORS,
  assessAppropriateness,
  perIndicator,
  score,
  type Indicator,
} from '#stewardship/contract';
import { CheckField, SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import { ChoiceField } from './choice-field';
import './stewardship.css';

export interface Prescription {
  readonly patientId: string;
  /** The formulary's name, so that reports can group by it. */
  readonly drug: string;
  readonly route: string | null;
  readonly indication: string | null;
  readonly orderKey: string | null;
}

interface Props {
  prescription: Prescription;
  /** The point-prevalence audit that collects the assessment. */
  auditId?: string;
  /** What the chart already answers. */
  known?: Partial<Record<Indicator, boolean | null>>;
  onSaved?: (saved: Recorded) => void;
  onCancel?: () => void;
}

const SCORES = [...score.values].map((value) => [value, `${value} ${APPROPRIATENESS[value]}`] as const);
const ANSWERS = [
  [true, 'Yes'],
  [false, 'No'],
  [null, 'Does not apply'],
] as const;

/** Assesses one prescription. Give it a `key`, so that another prescription starts afresh. */
export function AssessmentForm({ prescription, auditId, known, onSaved, onCancel }: Props) {
  const { patientId, drug, indication } = prescription;
  const form = useCallForm(assessAppropriateness, {
    draftName: `${auditId ?? ''} ${patientId} ${prescription.orderKey ?? drug}`,
    defaults: {
      ...prescription,
      auditId,
      reasons: [],
      note: '',
      isSurgicalProphylaxis: /surg.*prophyl/i.test(indication ?? ''),
      ...perIndicator((name) => known?.[name] ?? null),
    },
    onSaved(saved) {
      toast('The assessment is recorded.');
      onSaved?.(saved);
    },
    onCancel,
  });
  const { field: reasons } = useController({ control: form.fields.control, name: 'reasons' });
  const { field: isProphylaxis } = useController({ control: form.fields.control, name: 'isSurgicalProphylaxis' });
  const chosen = reasons.value ?? [];
  const asked = keysOf(INDICATORS).filter((name) => isProphylaxis.value === true || !name.startsWith('prophylaxis'));

  return (
    <Form form={form} label={`Assess ${drug}`}>
      <ChoiceField form={form} name="score" label="Appropriateness" choices={SCORES} />
      <SelectField form={form} name="compliance" label="Guideline compliance" options={COMPLIANCE} blank="Choose" />
      <fieldset className="choices columns">
        <legend>Reasons that it falls short</legend>
        {keysOf(APPROPRIATENESS_REASONS).map((reason) => (
          <Checkbox
            key={reason}
            label={APPROPRIATENESS_REASONS[reason]}
            checked={chosen.includes(reason)}
            onChange={({ target }) =>
              reasons.onChange(target.checked ? [...chosen, reason] : chosen.filter((each) => each !== reason))
            }
          />
        ))}
      </fieldset>
      <CheckField form={form} name="isSurgicalProphylaxis" label="It is surgical prophylaxis" />
      {asked.map((name) => (
        <ChoiceField key={name} form={form} name={name} label={INDICATORS[name].question} choices={ANSWERS} />
      ))}
      <TextField form={form} name="note" label="Note on the assessment" lines={2} />
      <FormButtons form={form} text="Record the assessment" />
    </Form>
  );
}
