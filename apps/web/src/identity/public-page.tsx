import type { ReactNode } from 'react';
import type { Environment } from '#health-services/contract';
import { DemoStrip } from '../shared/demo-strip';
import { publicFileUrl, useEnvironment, useProductTitle } from '../shared/environment';
import logo from '../shared/logo.svg';
import { Loaded } from '../shared/states';
import { Mailbox } from './mailbox';
import './public-page.css';

/** The frame of the pages that need no session. */
export function PublicPage({ children }: { children: ReactNode }) {
  const { colour, healthService, demo } = useEnvironment().data ?? {};
  const title = useProductTitle();
  const ownLogo = publicFileUrl(healthService, 'logo');
  return (
    <>
      <title>{title}</title>
      <header>
        <DemoStrip />
        <div className="public-hero" style={{ background: colour, borderColor: healthService?.colour ?? undefined }}>
          <img className={ownLogo && 'own-logo'} src={ownLogo ?? logo} alt="" height={56} />
          <h1>{title}</h1>
          {healthService && !demo && (
            <p>
              <strong>{healthService.name}</strong>
            </p>
          )}
          <p>Clinical decision support and antimicrobial stewardship</p>
        </div>
      </header>
      <main className="public-content stack">{children}</main>
    </>
  );
}

interface StepProps {
  title: string;
  children: ReactNode | ((environment: Environment) => ReactNode);
  /** Shown under the card in the demo. */
  demo?: ReactNode;
}

/** One step of signing in. In the demo, the mailbox stands beside it. */
export function PublicStep({ title, children, demo }: StepProps) {
  return (
    <PublicPage>
      <Loaded call={useEnvironment()}>
        {(environment) => (
          <>
            <div className="public-step">
              <section className="card stack">
                <h2>{title}</h2>
                {typeof children === 'function' ? children(environment) : children}
              </section>
              {environment.demo && <Mailbox />}
            </div>
            {environment.demo && demo}
          </>
        )}
      </Loaded>
    </PublicPage>
  );
}
