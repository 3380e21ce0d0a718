import { Link } from 'react-router';
import { useEnvironment } from '../shared/environment';
import { useMe } from '../shared/me';

/** What a new health service still lacks. */
export function SetupCard() {
  const { sites, supportEmail } = useMe().healthService;
  const hasNoMail = useEnvironment().data?.canSend.email === false;
  if (!hasNoMail && sites.length > 0 && supportEmail) return null;
  return (
    <section className="card stack">
      <h2>Still to set up</h2>
      {hasNoMail && (
        <p>
          Set <code>SMTP_URL</code> and <code>MAIL_FROM</code> on the server. Until then no invitation, reset or
          e-mailed code leaves.
        </p>
      )}
      {sites.length === 0 && (
        <p>
          <Link to="/ManageMyHealthService?tab=sites">Describe your first site</Link>, so that someone is on call.
        </p>
      )}
      {!supportEmail && (
        <p>
          <Link to="/ManageMyHealthService">Give a support address</Link> for the landing page.
        </p>
      )}
    </section>
  );
}
