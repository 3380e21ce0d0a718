import { Link } from 'react-router';
import { keysOf } from '#kernel';
import { BLEEDING_RISKS, THROMBOPROPHYLAXIS, VTE_RISKS, assessVte, retractVteAssessment } from '#stewardship/contract';
import type { ListRow, VteFindings } from '#stewardship/contract';
import { Details } from '../shared/details';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { Retract } from './actions';
import { ChoiceField } from './choice-field';
import { ChosenPatient } from './chosen-patient';
import { Reveal } from './reveal';

const OPTIONS = Object.fromEntries(keysOf(THROMBOPROPHYLAXIS).map((key) => [key, THROMBOPROPHYLAXIS[key].label]));

export const formatVte = ({ risk, bleedingRisk }: Pick<VteFindings, 'risk' | 'bleedingRisk'>) =>
  `VTE risk ${risk}, bleeding risk ${bleedingRisk}`;

function VteForm({ patientId, onClose }: { patientId: string; onClose: () => void }) {
  const form = useCallForm(assessVte, {
    draftName: patientId,
    defaults: { patientId, note: '' },
    onSaved() {
      toast('The VTE assessment is recorded.');
      onClose();
    },
    onCancel: onClose,
  });
  return (
    <Form form={form} label="VTE assessment">
      <ChoiceField form={form} name="risk" label="Risk of VTE" choices={Object.entries(VTE_RISKS)} />
      <p className="muted">
        Score it with <Link to={`/Calculators/padua?patient=${patientId}`}>Padua</Link> or{' '}
        <Link to={`/Calculators/caprini-2005?patient=${patientId}`}>Caprini</Link>.
      </p>
      <ChoiceField form={form} name="bleedingRisk" label="Risk of bleeding" choices={Object.entries(BLEEDING_RISKS)} />
      <SelectField form={form} name="prophylaxis" label="Prophylaxis" options={OPTIONS} blank="Choose" />
      <TextField form={form} name="note" label="Note on the assessment" />
      <FormButtons form={form} text="Record the assessment" />
    </Form>
  );
}

export function VteSection({ row: { id, vte } }: { row: ListRow }) {
  const time = useTime();
  return (
    <section className="stack">
      <h3>VTE risk</h3>
      {vte ? (
        <Details
          items={{
            Assessed: formatVte(vte),
            Plan: OPTIONS[vte.prophylaxis],
            Note: vte.note,
            By: time.signed(vte.recordedBy, vte.recordedAt),
          }}
        />
      ) : (
        <p className="muted">Not assessed in this stay.</p>
      )}
      <div className="cluster">
        <Reveal text="Assess VTE risk" about={id}>
          {(close) => <VteForm patientId={id} onClose={close} />}
        </Reveal>
        {vte && <Retract key={vte.id} call={retractVteAssessment} id={vte.id} />}
      </div>
    </section>
  );
}

export function VtePage() {
  return (
    <div className="card narrow stack">
      <ChosenPatient>{({ id }, clear) => <VteForm patientId={id} onClose={clear} />}</ChosenPatient>
    </div>
  );
}
