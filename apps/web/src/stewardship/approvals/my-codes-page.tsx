import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { grantApproval, myApprovals } from '#stewardship/contract';
import { useMay } from '../../shared/me';
import { LinkedPatient } from '../../shared/patient/linked-patient';
import { useAddress } from '../../shared/use-address';
import '../stewardship.css';
import { ApprovalTable } from './approvals-page';
import { CodeForm, SepsisNotice } from './code-form';
import { Issued, type JustIssued } from './issued';

const KINDS = ['request', 'emergency'] as const;
type Kind = (typeof KINDS)[number];

export function MyCodesPage() {
  const [issued, setIssued] = useState<JustIssued>();
  const isTeam = useMay(grantApproval.access);
  // A card in the medical record and the formulary name the drug. A chart names the patient.
  const address = useAddress();
  const drug = address.get('drug')?.slice(0, 100);
  // One form at a time: on a phone, a second would open out of sight, under the first.
  const kind =
    KINDS.find((each) => each === address.get('ask')) ?? ((drug ?? address.get('patient')) ? 'request' : undefined);
  const close = () => address.set({ ask: null, drug: null, patient: null }, { replace: true });
  function open(own: Kind) {
    // The last patient's code must not stand above the next one's form.
    setIssued(undefined);
    address.set({ ask: own }, { replace: true });
  }
  const choice = (own: Kind, text: string) => (
    <Button
      size="small"
      text={text}
      active={kind === own}
      aria-expanded={kind === own}
      onClick={() => (kind === own ? close() : open(own))}
    />
  );
  const form = (own: Kind, button: string) => (
    <LinkedPatient>
      {(patientNumber) => (
        <CodeForm
          kind={own}
          button={button}
          patientNumber={patientNumber}
          drug={drug}
          onIssued={(code) => {
            setIssued(code);
            close();
          }}
          onCancel={close}
        />
      )}
    </LinkedPatient>
  );
  return (
    <>
      <div className="narrow stack no-print">
        <SepsisNotice />
        {issued && !kind && <Issued issued={issued} />}
        <div className="cluster">
          {choice('request', 'Request a code')}
          {choice('emergency', 'Emergency code, after hours')}
        </div>
        {kind === 'request' && (
          <div className="revealed stack">
            <h2>{isTeam ? 'A code from your team' : 'A request to the antimicrobial team'}</h2>
            {!isTeam && <p>The code comes when they decide. After hours, take an emergency code instead.</p>}
            {form(kind, isTeam ? 'Grant the code' : 'Send the request')}
          </div>
        )}
        {kind === 'emergency' && (
          <div className="revealed stack">
            <h2>An emergency code</h2>
            <p>It lasts 24 hours, and heads the antimicrobial team's next list.</p>
            {form(kind, 'Take the code')}
          </div>
        )}
      </div>
      <ApprovalTable
        list={myApprovals}
        empty="The codes that you ask for appear here, and change as the team decides."
      />
    </>
  );
}
