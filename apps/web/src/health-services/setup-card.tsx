import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { grantPrivileges } from '#identity/contract';
import { FORMULARY_EDITORS, PUBLISHERS, type OutputOf, type Privilege } from '#kernel';
import { getSetup } from '#upkeep/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { useEnvironment } from '../shared/environment';
import { Failure } from '../shared/failure';
import { useMe } from '../shared/me';
import { PermittedLink } from '../shared/permitted-link';
import './setup-card.css';

interface Step {
  readonly title: string;
  readonly isDone: boolean;
  readonly about: ReactNode;
  readonly to?: string;
  /** What its screen needs, besides `admin`. */
  readonly needs?: Privilege;
}

function useSteps(setup: OutputOf<typeof getSetup>): Step[] {
  const { sites, supportEmail } = useMe().healthService;
  return [
    {
      title: 'Describe your wards',
      to: '/ManageMyHealthService?tab=sites',
      isDone: sites.some(({ wards }) => wards.length > 0),
      about: 'Add each site, with its wards, its beds and who is on call.',
    },
    {
      title: 'Check the settings',
      to: '/ManageMyHealthService',
      isDone: Boolean(supportEmail),
      about: 'Give a support address. Check the time zone and the patient number format before any patient arrives.',
    },
    {
      title: 'Set up e-mail',
      isDone: useEnvironment().data?.canSend.email !== false,
      about: (
        <>
          Set <code>SMTP_URL</code> and <code>MAIL_FROM</code> on the server, and restart it. Until then no invitation,
          reset or e-mailed code leaves.
        </>
      ),
    },
    {
      title: 'Invite your staff',
      to: '/LoggedAddAccount',
      isDone: setup.hasColleagues,
      about: 'One at a time or from a file, each with the privileges of their team.',
    },
    {
      title: 'Add the starter pathways',
      to: '/Dashboard',
      needs: 'pathwayBuilder',
      isDone: setup.hasPathways,
      about: 'They arrive as model-written drafts, for your own clinicians to correct and submit.',
    },
    {
      title: 'Sign off the content',
      to: '/PathwaysForReview',
      needs: 'pathwayPublisher',
      isDone: setup.hasPublished,
      about: (
        <>
          Once a builder has submitted a pathway, a second person publishes it. A publisher also signs off the{' '}
          <PermittedLink to="/CalculatorSignOff" access={PUBLISHERS}>
            calculators
          </PermittedLink>
          , and a pharmacist checks the starter{' '}
          <PermittedLink to="/ReferenceData" access={FORMULARY_EDITORS}>
            traffic lights
          </PermittedLink>
          , which decide who is on the lists.
        </>
      ),
    },
    {
      title: 'Upload a ward list',
      to: '/AddWardListData',
      needs: 'wardListManager',
      isDone: setup.hasPatientData,
      about: 'A CSV or xlsx file of who is in, and on what. You see how it was read before anything is recorded.',
    },
    {
      title: 'Open the antimicrobial list',
      to: '/StewardshipListAMS',
      needs: 'amsTeam',
      isDone: setup.hasOpenedList,
      about: 'It shows who needs the stewardship team, gravest first.',
    },
  ];
}

function StepLine({ step: { title, isDone, about, to, needs } }: { step: Step }) {
  const [{ id, privileges }, granting] = [useMe(), useCommand(grantPrivileges)];
  const lacked = needs && !privileges.includes(needs) ? needs : undefined;
  return (
    <li>
      <div className="stack tight">
        <div className="cluster">
          <strong>{to && !lacked ? <Link to={to}>{title}</Link> : title}</strong>
          {isDone && <Badge tone="good">Done</Badge>}
        </div>
        {!isDone && <p className="muted">{about}</p>}
        {!isDone && lacked && (
          <div className="cluster">
            <Button
              size="small"
              text={`Give yourself ${lacked}`}
              loading={granting.isPending}
              onClick={() => void granting.run({ id, privileges: [...privileges, lacked] })}
            />
            <span className="muted">or leave it to a colleague who has it.</span>
          </div>
        )}
        <Failure error={granting.error} />
      </div>
    </li>
  );
}

function Checklist({ setup }: { setup: OutputOf<typeof getSetup> }) {
  const steps = useSteps(setup);
  const done = steps.filter(({ isDone }) => isDone).length;
  if (done === steps.length) return null;
  return (
    <section className="card stack setup-card" aria-label="Still to set up">
      <div className="cluster spread">
        <h2>Still to set up</h2>
        <span role="status">
          {done} of {steps.length} done
        </span>
      </div>
      <ol>
        {steps.map((step) => (
          <StepLine key={step.title} step={step} />
        ))}
      </ol>
    </section>
  );
}

/** Leads the administrator of an empty health service to its first list. It goes once every step is done. */
export function SetupCard() {
  const { data } = useCall(getSetup, {});
  return data && <Checklist setup={data} />;
}
