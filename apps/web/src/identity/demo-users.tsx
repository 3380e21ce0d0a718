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

export function DemoUsers() {
  const cast = useCall(listDemoUsers, {});
  const signIn = useMutation({
    mutationFn: (email: string) => send(demoSignIn, { email }),
    onSuccess: ({ output }) => beginSession(output),
  });

  return (
    <Loaded call={cast}>
      {({ users }) => (
        <>
          <Failure error={signIn.error} />
          {[...groupBy(users, (user) => user.healthService)].map(([service, staff]) => (
            <section key={service} className="stack">
              <div>
                <h2>Sign in to {service}</h2>
                <p className="muted">{ABOUT[service]}</p>
              </div>
              <div className="card-grid">
                {staff.map(({ email, name, purpose }) => (
                  <button
                    key={email}
                    type="button"
                    className="user-button card stack tight"
                    onClick={() => signIn.mutate(email)}
                  >
                    <strong>{email}</strong> <span>{name}</span> <span className="muted">{purpose}</span>
                  </button>
                ))}
              </div>
            </section>
          ))}
        </>
      )}
    </Loaded>
  );
}
