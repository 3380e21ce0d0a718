import { Button, ProgressBar, Switch } from '@blueprintjs/core';
import { useController } from 'react-hook-form';
import { Link } from 'react-router';
import { formatNumber, groupBy, plural, type OutputOf, type Person } from '#kernel';
import { getPrevalenceAudit, shareCensus, type AuditItem } from '#reports/contract';
import { useCall } from '../../shared/api/use-call';
import { Badge } from '../../shared/badge';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { toast } from '../../shared/toast';
import { useMe } from '../../shared/me';
import { PatientBanner, PatientLine } from '../../shared/patient/patient-banner';
import { SidePanel } from '../../shared/side-panel';
import { Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import { AssessmentForm } from '../../stewardship/assessment-form';
import { CheckList } from '../check-list';
import '../../shared/disclosure.css';
import './audit-view.css';

type Audit = OutputOf<typeof getPrevalenceAudit>;

export function AuditView({ id, candidates }: { id: string; candidates: Person[] }) {
  const [address, time, me] = [useAddress(), useTime(), useMe()];
  const call = useCall(getPrevalenceAudit, { id }, { everyMs: 30_000 });
  const isMine = address.get('mine') !== null;
  const openItem = (index: number | null) => address.set({ item: index === null ? null : String(index + 1) });
  return (
    <Loaded call={call}>
      {(audit) => {
        const { label, at, day, inpatients, patients, prescriptions, items } = audit;
        const chosen = items[Number(address.get('item')) - 1];
        const indicators = new URLSearchParams({ audit: label, from: day, to: time.today });
        const rows = items.flatMap((item, index) =>
          isMine && item.assessor?.id !== me.id ? [] : [rowOf(item, () => openItem(index))],
        );
        return (
          <>
            <section className="card stack">
              <h2>{label}</h2>
              <p>
                At {time.at(at)}, {patients} of {plural(inpatients, 'inpatient')} (
                {formatNumber((100 * patients) / inpatients, 1)}%) were on an antimicrobial, with{' '}
                {plural(prescriptions, 'prescription')}.{' '}
                <Link to={`/CareStandard?${indicators}`}>See its indicators</Link>, or{' '}
                <Link to="/PointPrevalenceAudit">all audits</Link>.
              </p>
              <Progress items={items} />
              <Sharing audit={audit} candidates={candidates} />
            </section>
            <section className="card stack tight audit-items">
              <Switch
                label="Only mine"
                checked={isMine}
                onChange={() => address.set({ mine: isMine ? null : 'yes' })}
              />
              <SimpleTable
                fullHeight
                label="Prescriptions"
                headers={['Ward', 'Patient', 'Prescription', 'Assessor', 'Assessment']}
                rows={rows}
              />
            </section>
            {chosen && !chosen.assessment && (
              <div className="report-panel">
                <SidePanel
                  key={address.get('item')}
                  title={`Assess ${chosen.drug} ${chosen.directions}`}
                  onClose={() => openItem(null)}
                >
                  <PatientBanner patient={chosen.patient} />
                  <p>
                    Indication: {chosen.indication ?? 'not recorded'}.{' '}
                    <Link to={`/Patients/${chosen.patient.id}`}>Open the chart</Link>
                  </p>
                  <AssessmentForm
                    prescription={{ ...chosen, patientId: chosen.patient.id }}
                    auditId={id}
                    known={{
                      ...(chosen.indication && { indicationRecorded: true }),
                      ...(chosen.hasStop && { planRecorded: true }),
                    }}
                    onSaved={() => openItem(null)}
                  />
                </SidePanel>
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

const rowOf = ({ ward, patient, drug, directions, assessor, assessment }: AuditItem, assess: () => void) => [
  ward,
  <PatientLine patient={patient} />,
  `${drug} ${directions}`,
  (assessment?.by ?? assessor)?.name,
  assessment ? <Badge>{assessment.score}</Badge> : <Button size="small" text="Assess" onClick={assess} />,
];

function Progress({ items }: { items: AuditItem[] }) {
  const shares = [['Everyone', items] as const, ...groupBy(items, ({ assessor }) => assessor?.name ?? '')];
  return (
    <div className="headlines">
      {shares.map(([name, own]) => {
        const done = own.filter(({ assessment }) => assessment).length;
        return (
          <div key={name} className="stack tight">
            <p>{`${name}: ${done} of ${own.length}`}</p>
            <ProgressBar aria-label={name} intent="primary" value={done / own.length} stripes={false} animate={false} />
          </div>
        );
      })}
    </div>
  );
}

function Sharing({ audit: { id, version, assessors }, candidates }: { audit: Audit; candidates: Person[] }) {
  const form = useCallForm(shareCensus, {
    draftName: id,
    defaults: { id, assessorIds: assessors.map((each) => each.id) },
    edits: { version },
    onSaved: () => toast('The patients are shared out again.'),
  });
  const { field } = useController({ control: form.fields.control, name: 'assessorIds' });
  if (!form.allowed) return null;
  return (
    <details>
      <summary>Change the assessors</summary>
      <Form form={form} label="Change the assessors">
        <CheckList
          legend="Assessors"
          options={candidates.map((each) => [each.id, each.name])}
          chosen={field.value}
          onChange={field.onChange}
        />
        <FormButtons form={form} intent="none" text="Share the patients again" />
      </Form>
    </details>
  );
}
