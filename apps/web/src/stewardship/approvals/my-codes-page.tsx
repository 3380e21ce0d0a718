import { useState } from 'react';
import { grantApproval, myApprovals, type IssuedCode } from '#stewardship/contract';
import { useMay } from '../../shared/me';
import { LinkedPatient } from '../../shared/patient/linked-patient';
import { useAddress } from '../../shared/use-address';
import { Reveal } from '../actions';
import { ApprovalTable } from './approvals-page';
import { CodeForm, Issued, SepsisNotice } from './code-form';

export function MyCodesPage() {
  const [issued, setIssued] = useState<IssuedCode>();
  const isTeam = useMay(grantApproval.access);
  // A card in the medical record and the formulary name the drug. A chart names the patient.
  const address = useAddress();
  const drug = address.get('drug')?.slice(0, 100);
  const form = (kind: 'request' | 'emergency', button: string, close: () => void) => (
    <LinkedPatient>
      {(patientNumber) => (
        <CodeForm
          {...{ kind, button, patientNumber, drug }}
          onIssued={(code) => {
            setIssued(code);
            close();
          }}
        />
      )}
    </LinkedPatient>
  );
  return (
    <>
      <div className="narrow stack no-print">
        <SepsisNotice />
        {issued && <Issued issued={issued} />}
        <div className="cluster">
          <Reveal text="Request a code" startsOpen={Boolean(drug ?? address.get('patient'))}>
            {(close) => (
              <>
                <h2>{isTeam ? 'A code from your team' : 'A request to the antimicrobial team'}</h2>
                {!isTeam && <p>The code comes when they decide. After hours, take an emergency code instead.</p>}
                {form('request', isTeam ? 'Grant the code' : 'Send the request', close)}
              </>
            )}
          </Reveal>
          <Reveal text="Emergency code, after hours">
            {(close) => (
              <>
                <h2>An emergency code</h2>
                <p>It lasts 24 hours, and heads the antimicrobial team's next list.</p>
                {form('emergency', 'Take the code', close)}
              </>
            )}
          </Reveal>
        </div>
      </div>
      <ApprovalTable
        list={myApprovals}
        empty="The codes that you ask for appear here, and change as the team decides."
      />
    </>
  );
}
