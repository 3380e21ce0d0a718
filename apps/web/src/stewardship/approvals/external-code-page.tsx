import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { CodeForm, SepsisNotice } from './code-form';
import { Issued, type JustIssued } from './issued';

export function ExternalCodePage() {
  const [issued, setIssued] = useState<JustIssued>();
  return (
    <div className="card narrow stack">
      <p>
        Record an approval given by phone or elsewhere. It counts at once, and the antimicrobial team will verify it.
      </p>
      <SepsisNotice />
      {issued ? (
        <>
          <Issued issued={issued} />
          <div>
            <Button text="Record another" onClick={() => setIssued(undefined)} />
          </div>
        </>
      ) : (
        <CodeForm kind="external" button="Record the approval" onIssued={setIssued} />
      )}
    </div>
  );
}
