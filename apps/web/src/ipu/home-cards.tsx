import { ipuQueue, myIpus, type IpuRow } from '#ipu/contract';
import { awaitsExtension } from '#ipu/domain';
import { plural } from '#kernel';
import { WaitingCard } from '../shared/live/waiting-card';

function toDecide(ipus: IpuRow[]) {
  const undecided = ipus.filter((ipu) => !ipu.decision || awaitsExtension(ipu));
  const [waiting, urgent] = [undecided.length, undecided.filter((ipu) => ipu.urgent && !ipu.decision).length];
  if (waiting === 0) return { text: 'None is waiting for a decision.' };
  const text = `${plural(waiting, 'request')} waiting for a decision${urgent > 0 ? `, ${urgent} urgent` : ''}.`;
  return { text, waiting, urgent };
}

/** Only an approver's question waits for the requester. */
function toAnswer(ipus: IpuRow[]) {
  const waiting = ipus.filter(({ awaitsAnswer }) => awaitsAnswer).length;
  const questions = waiting > 0 ? ` ${plural(waiting, 'question')} for you to answer.` : '';
  return { text: toDecide(ipus).text + questions, waiting };
}

export const QueueCard = () => (
  <WaitingCard title="IPUs to decide" to="/IPUManagementDash" list={ipuQueue} summarise={toDecide} />
);

export const MyIpusCard = () => (
  <WaitingCard title="My IPU requests" to="/IPUManagementDash?tab=mine" list={myIpus} summarise={toAnswer} />
);
