import { Details } from '../shared/details';
import { useEnvironment } from '../shared/environment';
import { useMe } from '../shared/me';
import { Mailbox } from './mailbox';

export function About() {
  const { name, timeZone, supportEmail } = useMe().healthService;
  const { environment, demo } = useEnvironment().data ?? {};
  return (
    <div className="stack narrow">
      <section className="card stack">
        <p>
          Wardlight supports clinical decisions and antimicrobial stewardship. It is not an approved medical device, and
          does not replace your own judgement.
        </p>
        <Details
          items={{
            'Health service': name,
            'Times are in': timeZone,
            Environment: environment,
            Support: supportEmail ? <a href={`mailto:${supportEmail}`}>{supportEmail}</a> : 'Ask your administrator',
            'For scripts': <a href="/api/openapi.json">OpenAPI description</a>,
          }}
        />
      </section>
      {demo && <Mailbox />}
    </div>
  );
}
