import { assignSiteAddress, listServices } from '#health-services/contract';
import { foundService } from '#identity/contract';
import type { OutputOf } from '#kernel';
import { NoInvitations, useHasNoMail } from '../identity/no-mail';
import { useCall } from '../shared/api/use-call';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { Loaded } from '../shared/states';
import { toast } from '../shared/toast';
import { TIME_ZONES } from './settings';

function Service({ id, version, name, timeZone, siteAddress }: OutputOf<typeof listServices>['services'][number]) {
  const form = useCallForm(assignSiteAddress, {
    draftName: id,
    defaults: { id, siteAddress },
    edits: { version },
    onSaved: () => toast('The site address is saved.'),
  });
  return (
    <section className="card stack">
      <div>
        <h2>{name}</h2>
        <p className="muted">{timeZone}</p>
      </div>
      <Form form={form} label={name}>
        <TextField form={form} name="siteAddress" label="Site address (optional)" />
        <FormButtons form={form} intent="none" text="Save the address" />
      </Form>
    </section>
  );
}

function NewService() {
  const invited = useHasNoMail()
    ? 'but its administrator is not yet invited'
    : 'and an invitation is queued for its administrator';
  const form = useCallForm(foundService, {
    draftName: 'new',
    defaults: { name: '', timeZone: useMe().healthService.timeZone, adminName: '', adminEmail: '' },
    onSaved: () => toast(`The health service is created, ${invited}.`),
  });
  return (
    <Form form={form} label="New health service">
      <div className="field-pair">
        <TextField form={form} name="name" label="Name" />
        <SelectField form={form} name="timeZone" label="Time zone" options={TIME_ZONES} />
        <TextField form={form} name="adminName" label="Administrator's name" />
        <TextField form={form} name="adminEmail" label="Administrator's e-mail address" />
      </div>
      <FormButtons form={form} text="Create the health service" />
    </Form>
  );
}

export function AllServices() {
  return (
    <>
      <p>
        A site address shows its health service&apos;s landing page and single sign-on. Any other address shows the
        first&apos;s.
      </p>
      <Loaded call={useCall(listServices, {})}>
        {({ services }) => (
          <div className="card-grid">
            {services.map((service) => (
              <Service key={service.id} {...service} />
            ))}
          </div>
        )}
      </Loaded>
      <section className="card stack narrow">
        <h2>Add a health service</h2>
        <NoInvitations />
        <NewService />
      </section>
    </>
  );
}
