import { useState } from 'react';
import { grantApproval, myApprovals, type IssuedCode } from '#stewardship/contract';
import { useMay } from '../../shared/me';
import { useAddress } from '../../shared/use-address';
import { Reveal } from '../actions';
import { ApprovalTable } from './approvals-page';
import { CodeForm, Issued, SepsisNotice } from './code-form';

export function MyCodesPage() {
  const [issued, setIssued] = useState<IssuedCode>();
  const isTeam = useMay(grantApproval.access);
  // A card in the medical record names the drug.
  const drug = useAddress().get('drug')?.slice(0, 100);
  const form = (kind: 'request' | 'emergency', button: string, close: () => void) => (
    <CodeForm
      {...{ kind, button, drug }}
      onIssued={(code) => {
        setIssued(code);
        close();
      }}
    />
  );
  return (
    <>
      <div className="narrow stack no-print">
        <SepsisNotice />
        {issued && <Issued issued={issued} />}
        <div className="cluster">
          <Reveal text="Request a code" startsOpen={Boolean(drug)}>
            {(close) => form('request', isTeam ? 'Grant the code' : 'Send the request', close)}
          </Reveal>
          <Reveal text="Emergency code, after hours">
            {(close) => (
              <>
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
