import { Button } from '@blueprintjs/core';
import { useState, type ComponentType } from 'react';
import { Link } from 'react-router';
import { ipuPresence, type IpuRow, type Remark } from '#ipu/contract';
import { awaitsExtension, obstacleTo, obstacleToReopening, statusOf } from '#ipu/domain';
import { IPU_APPROVERS } from '#kernel';
import { HistoryLink } from '../audit/history-link';
import { useMay, useMe } from '../shared/me';
import { PatientBanner } from '../shared/patient/patient-banner';
import { AlsoLooking } from '../shared/presence';
import { useTime } from '../shared/time';
import type { ActionProps } from './action-form';
import * as forms from './action-forms';
import { AttachForm, Attachments } from './attachments';
import { ApprovalWithdrawalForm, DecisionForm } from './decision-form';
import { ExtensionForm, ExtensionRefusalForm, ExtensionRequestForm } from './extension-forms';
import { IpuChecks } from './ipu-checks';
import { IpuDetails } from './ipu-details';
import './ipu.css';

const REMARKS: Record<Remark['kind'], string> = {
  note: 'Note',
  question: 'Question',
  answer: 'Answer',
  escalation: 'Sent to the full approvers',
  extension: 'Extension asked for',
  extensionDeclined: 'Extension declined',
  review: 'Review',
  change: 'Change',
};

function Remarks({ remarks }: { remarks: Remark[] }) {
  const time = useTime();
  if (remarks.length === 0) return null;
  return (
    <ol className="plain-list stack tight" aria-label="Notes">
      {remarks.map(({ kind, text, length, by, at }, index) => (
        <li key={index} className="ipu-remark">
          <strong>
            {REMARKS[kind]}
            {length && `: ${length}`}
          </strong>{' '}
          <span className="muted">{time.signed(by, at)}</span>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}

function Actions({ ipu }: { ipu: IpuRow }) {
  const me = useMe();
  const { today } = useTime();
  const status = statusOf(ipu, today);
  const acting = { actor: me, limits: me.healthService.midApproverLimits, today };
  const barToReopening = status === 'completed' ? obstacleToReopening(ipu, acting) : undefined;
  const isMine = ipu.requestedBy.id === me.id;
  const isApprover = useMay(IPU_APPROVERS) && !isMine;
  const [waits, hasRun] = [status === 'waiting', status === 'approved' || status === 'expired'];
  const [open, setOpen] = useState<string>();

  const actions: [title: string, isOffered: boolean, Form: ComponentType<ActionProps>][] = [
    ['Answer', ipu.awaitsAnswer, forms.AnswerForm],
    ['Ask for more information', isApprover && waits, forms.QuestionForm],
    [
      'Escalate',
      !ipu.escalated && !me.privileges.includes('fullIPUApprover') && (waits || (hasRun && !isMine)),
      forms.EscalationForm,
    ],
    ['Ask for an extension', isMine && hasRun, ExtensionRequestForm],
    ['Extend', isApprover && hasRun, ExtensionForm],
    ['Decline the extension', isApprover && awaitsExtension(ipu), ExtensionRefusalForm],
    ['Review', hasRun, forms.ReviewForm],
    ['Complete', hasRun, forms.CompletionForm],
    ['Reopen', status === 'completed' && !barToReopening, forms.ReopeningForm],
    ['Edit', isMine && (waits || status === 'approved'), forms.AmendmentForm],
    ['Withdraw', isMine && waits, forms.WithdrawalForm],
    ['Add a note', true, forms.NoteForm],
    ['Attach a file', true, AttachForm],
    ['Withdraw the approval', isApprover && status === 'approved' && !obstacleTo(ipu, acting), ApprovalWithdrawalForm],
  ];
  // An open form stays, whatever happens to the IPU, so that what is being typed is not lost.
  const Form = actions.find(([title]) => title === open)?.[2];
  if (Form) return <Form ipu={ipu} onClose={() => setOpen(undefined)} />;
  return (
    <div className="cluster">
      {actions.map(
        ([title, isOffered]) => isOffered && <Button key={title} text={`${title}…`} onClick={() => setOpen(title)} />,
      )}
      {barToReopening && <p className="muted">{barToReopening.message}</p>}
      {status === 'approved' && (
        <Link className="bp6-button" to={`/IPUManagementDash/approval/${ipu.id}`}>
          Printable approval
        </Link>
      )}
    </div>
  );
}

export function IpuPanel({ ipu }: { ipu: IpuRow }) {
  const isApprover = useMay(IPU_APPROVERS);
  const { today } = useTime();
  return (
    <>
      <PatientBanner patient={ipu.patient} />
      <p>
        <Link to={`/Patients/${ipu.patient.id}`}>The whole chart</Link>
      </p>
      <AlsoLooking call={ipuPresence} id={ipu.id} />
      <IpuDetails ipu={ipu} on={today} />
      <Attachments ipu={ipu} />
      <Remarks remarks={ipu.remarks} />
      {isApprover && <IpuChecks ipu={ipu} />}
      <DecisionForm ipu={ipu} />
      <section>
        <Actions ipu={ipu} />
      </section>
      <HistoryLink kind="ipu" id={ipu.id} />
    </>
  );
}
