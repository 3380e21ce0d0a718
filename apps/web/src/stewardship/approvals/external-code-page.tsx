import { useState } from 'react';
import type { IssuedCode } from '#stewardship/contract';
import { CodeForm, Issued, SepsisNotice } from './code-form';

export function ExternalCodePage() {
  const [issued, setIssued] = useState<IssuedCode>();
  return (
    <div className="card narrow stack">
      <p>
        Record an approval given by phone or elsewhere. It counts at once, and the antimicrobial team will verify it.
      </p>
      <SepsisNotice />
      {issued && <Issued issued={issued} />}
      <CodeForm kind="external" button="Record the approval" onIssued={setIssued} />
    </div>
  );
}
