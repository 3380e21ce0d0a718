import { Button } from '@blueprintjs/core';
import { deleteSite, saveSite, type Site } from '#health-services/contract';
import { onCallAt, siteNamed } from '#health-services/domain';
import { plural } from '#kernel';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { offerUndo } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import { SiteForm } from './site-form';

export function Sites() {
  const service = useMe().healthService;
  const { now } = useTime();
  const address = useAddress();
  const [removing, restoring] = [useCommand(deleteSite), useCommand(saveSite)];
  const editing = siteNamed(service, address.get('site') ?? '');
  const close = () => address.set({ site: null, add: null });

  async function remove(site: Site) {
    if (!(await removing.run({ name: site.name }, { version: service.version }))) return;
    close();
    offerUndo(`${site.name} is removed, with its wards and roster.`, () => restoring.attempt({ ...site, isNew: true }));
  }
  if (editing ?? address.get('add')) {
    return (
      <section className="card stack">
        <h2>{editing?.name ?? 'A new site'}</h2>
        <SiteForm site={editing} onDone={close} />
        <Failure error={removing.error} />
        {editing && (
          <div>
            <Button
              variant="minimal"
              intent="danger"
              text="Remove this site and its roster"
              onClick={() => void remove(editing)}
            />
          </div>
        )}
      </section>
    );
  }
  return (
    <>
      {service.sites.length === 0 && (
        <p>There are no sites yet, so nobody is on call. A site is a hospital or campus, with its wards and roster.</p>
      )}
      <div className="card-grid">
        {service.sites.map(({ name, wards }) => {
          const onCall = onCallAt(service, name, now);
          const beds = wards.reduce((sum, ward) => sum + (ward.beds ?? 0), 0);
          return (
            <section key={name} className="card stack">
              <h2>{name}</h2>
              <p>
                {plural(wards.length, 'ward')}, {plural(beds, 'bed')}
              </p>
              <p>On call now: {onCall ? `${onCall.name ?? "the site's number"}, ${onCall.phone}` : 'nobody'}</p>
              <Button text="Edit" aria-label={`Edit ${name}`} onClick={() => address.set({ site: name })} />
            </section>
          );
        })}
      </div>
      <div>
        <Button intent="primary" text="Add a site" onClick={() => address.set({ add: 'site' })} />
      </div>
    </>
  );
}
