import { useController } from 'react-hook-form';
import { Link } from 'react-router';
import { formatDay, type Person } from '#kernel';
import { listPrevalenceAudits, takeCensus } from '#reports/contract';
import { useCall } from '../../shared/api/use-call';
import { SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMay, useMe } from '../../shared/me';
import { Empty, Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import { CheckList } from '../check-list';
import { DayInput } from '../../shared/day-input';
import { AuditView } from './audit-view';
import '../reports.css';

export function AuditsPage() {
  const auditId = useAddress().get('audit');
  const mayLead = useMay(takeCensus.access);
  return (
    <>
      <Loaded call={useCall(listPrevalenceAudits, {})}>
        {({ audits, assessors }) =>
          auditId ? (
            <AuditView id={auditId} candidates={assessors} />
          ) : (
            <div className="stack narrow">
              {audits.length === 0 ? (
                <Empty title="No audits yet">
                  The antimicrobial team takes a census of one day, and shares its prescriptions among assessors.
                </Empty>
              ) : (
                <div className="card">
                  <SimpleTable
                    label="Audits"
                    headers={['Audit', 'Census day', 'Site', 'Assessed']}
                    rows={audits.map(({ id, title, day, site, assessed, prescriptions }) => [
                      <Link to={`?audit=${id}`}>{title}</Link>,
                      formatDay(day),
                      site ?? 'All',
                      `${assessed} of ${prescriptions}`,
                    ])}
                  />
                </div>
              )}
              {mayLead && <CensusForm candidates={assessors} />}
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function CensusForm({ candidates }: { candidates: Person[] }) {
  const [address, { today }, me] = [useAddress(), useTime(), useMe()];
  const form = useCallForm(takeCensus, {
    draftName: '',
    defaults: { title: '', day: today, site: '', assessorIds: [me.id] },
    onSaved: ({ id }) => address.set({ audit: id }),
  });
  const { field } = useController({ control: form.fields.control, name: 'assessorIds' });
  const { field: day } = useController({ control: form.fields.control, name: 'day' });
  const sites = Object.fromEntries(me.healthService.sites.map(({ name }) => [name, name]));
  return (
    <section className="card stack">
      <h2>Take a census</h2>
      <Form form={form} label="Take a census">
        <TextField form={form} name="title" label="Title" />
        <DayInput label="Census day" value={day.value} onChange={day.onChange} />
        <p className="muted">
          It holds every inpatient's antimicrobial orders at 08:00 that day, or for today as they are now.
        </p>
        <SelectField form={form} name="site" label="Site" options={sites} blank="All" />
        <CheckList
          legend="Assessors"
          options={candidates.map(({ id, name }) => [id, name])}
          chosen={field.value}
          onChange={field.onChange}
        />
        <FormButtons form={form} text="Take the census" />
      </Form>
    </section>
  );
}
