import { HTMLSelect } from '@blueprintjs/core';
import { listServices } from '#health-services/contract';
import { listDisposals, placeHold, requestErasure, setRetention, type Retention } from '#upkeep/contract';
import { useCall } from '../shared/api/use-call';
import { NumberField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMay, useMe } from '../shared/me';
import { Loaded } from '../shared/states';
import { toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import { DisposalCard } from './disposal-card';

export function Disposals() {
  const [address, me, isSuperAdmin] = [useAddress(), useMe(), useMay(requestErasure.access)];
  const healthServiceId = address.get('service') ?? me.healthService.id;
  const services = useCall(listServices, {}, { enabled: isSuperAdmin }).data?.services ?? [];
  // Each reading goes into the access record for good, so it is repeated only while an erasure is running.
  const call = useCall(
    listDisposals,
    { healthServiceId },
    { everyMs: (last) => (last?.disposals.some(({ confirmation, erasedAt }) => confirmation && !erasedAt) ? 2000 : 0) },
  );
  return (
    <div className="stack narrow" key={healthServiceId}>
      {services.length > 1 && (
        <HTMLSelect
          aria-label="Health service"
          value={healthServiceId}
          options={services.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={({ target }) => address.set({ service: target.value })}
        />
      )}
      <Loaded call={call}>
        {({ retention, retentionVersion: version, disposals }) => (
          <>
            {disposals.map((disposal) => (
              <DisposalCard key={disposal.id} disposal={disposal} healthServiceId={healthServiceId} />
            ))}
            <RetentionForm retention={retention} version={version} healthServiceId={healthServiceId} />
            <PatientForm call={placeHold} action="Place a legal hold" healthServiceId={healthServiceId}>
              A record that is held cannot be erased.
            </PatientForm>
            {isSuperAdmin && (
              <PatientForm call={requestErasure} action="Ask for an erasure" healthServiceId={healthServiceId}>
                Once a second administrator confirms it, the patient's name, number, birth date, notes and files are
                gone for good, from every record that was merged into theirs too. Totals stay.
              </PatientForm>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

function RetentionForm({
  retention,
  version,
  healthServiceId,
}: {
  retention: Retention | null;
  version: number;
  healthServiceId: string;
}) {
  const form = useCallForm(setRetention, {
    draftName: healthServiceId,
    defaults: { ...retention, healthServiceId },
    edits: { version },
    onSaved: () => toast('The retention period is saved.'),
  });
  return (
    <section className="card stack">
      <h2>Retention period</h2>
      <p>
        A record is kept until both have passed. Take them from the law that binds your health service.{' '}
        {!retention && 'Until they are set, nothing can be erased.'}
      </p>
      <Form form={form} label="Retention period">
        <div className="field-pair">
          <NumberField form={form} name="years" label="Years since its last entry" />
          <NumberField form={form} name="untilAge" label="Until the patient's age is" hint="0 if age plays no part" />
        </div>
        <FormButtons form={form} text="Save the period" />
      </Form>
    </section>
  );
}

function PatientForm({
  call,
  action,
  healthServiceId,
  children,
}: {
  call: typeof placeHold;
  action: string;
  healthServiceId: string;
  children: string;
}) {
  const form = useCallForm(call, {
    draftName: healthServiceId,
    defaults: { healthServiceId, patientNumber: '', reason: '' },
    onSaved: () => toast('It is recorded, at the top of this page.'),
  });
  return (
    <section className="card stack">
      <h2>{action}</h2>
      <p>{children}</p>
      <Form form={form} label={action}>
        <TextField form={form} name="patientNumber" label="Patient number" />
        <TextField
          form={form}
          name="reason"
          label="Reason"
          hint="It is kept for good, so leave out anything that identifies the patient."
        />
        <FormButtons form={form} text={action} />
      </Form>
    </section>
  );
}
