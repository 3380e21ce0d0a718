import { Button, InputGroup } from '@blueprintjs/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router';
import { checkCode } from '#stewardship/contract';
import { useCall } from '../../shared/api/use-call';
import { PatientBanner } from '../../shared/patient/patient-banner';
import { Loaded } from '../../shared/states';
import { useAddress } from '../../shared/use-address';
import { ApprovalCard } from './approval-card';
import { SepsisNotice } from './code-form';

const RECHECK_MS = 10_000;

function Found({ code }: { code: string }) {
  const call = useCall(checkCode, { code });
  const recheck = useEffectEvent(call.refetch);
  useEffect(() => {
    const timer = setInterval(() => recheck(), RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Loaded call={call}>
      {({ approvals }) =>
        approvals.map((approval) => (
          <section key={approval.id} className="card stack" aria-label="Approval code">
            <PatientBanner patient={approval.patient} />
            <ApprovalCard approval={approval} />
          </section>
        ))
      }
    </Loaded>
  );
}

/** Each link starts afresh, or the code that was looked up last would stand in for the one asked for. */
export function CodeCheckPage() {
  return <CodeCheck key={useLocation().key} linked={useAddress().get('code') ?? ''} />;
}

function CodeCheck({ linked }: { linked: string }) {
  // What is typed stays out of the address, in case it is a patient's number.
  const [typed, setTyped] = useState(linked);
  const [code, setCode] = useState(linked);
  return (
    <div className="narrow stack">
      <form
        className="card stack tight"
        aria-label="Look up"
        onSubmit={(event) => {
          event.preventDefault();
          setCode(typed.trim());
        }}
      >
        <label htmlFor="code">Code</label>
        <div className="answer">
          <InputGroup
            id="code"
            size="large"
            fill
            required
            autoComplete="off"
            maxLength={40}
            value={typed}
            onValueChange={setTyped}
          />
          <Button type="submit" size="large" intent="primary" text="Check" />
        </div>
      </form>
      {code && <Found key={code} code={code} />}
      <SepsisNotice />
    </div>
  );
}
