import { useMutation } from '@tanstack/react-query';
import { demoSignIn, listDemoUsers } from '#demo/contract';
import { groupBy } from '#kernel';
import { beginSession } from '../shared/api/credentials';
import { send } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { Failure } from '../shared/failure';
import { Loaded } from '../shared/states';

const ABOUT: Partial<Record<string, string>> = {
  Demo: 'A synthetic hospital with a history. Sign in as someone else in a private window to see changes arrive live.',
  Sandbox: 'An empty health service, for trying your own files.',
};

const WAYS_IN: Partial<Record<string, [role: string, invitation: string]>> = {
  'ams@demo.example': ['Steward', "Do this morning's round: the gravest patients first, each at a glance."],
  'doctor@demo.example': ['Prescriber', 'Follow a pathway, work out a dose, get a code and answer advice.'],
  'approver@demo.example': ['Approver', 'Decide IPU requests as they arrive, with the checks beside each.'],
};

export function DemoUsers() {
  const cast = useCall(listDemoUsers, {});
  const signIn = useMutation({
    mutationFn: (email: string) => send(demoSignIn, { email }),
    onSuccess: ({ output }) => beginSession(output),
  });
  const button = ({ email, name, purpose }: { email: string; name: string; purpose: string }) => {
    const [role, about] = WAYS_IN[email] ?? [name, purpose];
    return (
      <button key={email} type="button" className="user-button card stack tight" onClick={() => signIn.mutate(email)}>
        <span className="user-address">{email}</span> <strong>{role}</strong> <span>{about}</span>
      </button>
    );
  };

  return (
    <Loaded call={cast}>
      {({ users }) => (
        <section className="stack" aria-label="Try the demo">
          <h2>Try the demo as</h2>
          <Failure error={signIn.error} />
          <div className="card-grid first-users">{users.filter(({ email }) => WAYS_IN[email]).map(button)}</div>
          <details className="other-users">
            <summary>Other demo users, and a sandbox for your own files</summary>
            {[
              ...groupBy(
                users.filter(({ email }) => !WAYS_IN[email]),
                (user) => user.healthService,
              ),
            ].map(([service, staff]) => (
              <section key={service} className="stack">
                <div>
                  <h3>Sign in to {service}</h3>
                  <p className="muted">{ABOUT[service]}</p>
                </div>
                <div className="card-grid">{staff.map(button)}</div>
              </section>
            ))}
          </details>
        </section>
      )}
    </Loaded>
  );
}
