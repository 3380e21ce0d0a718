import { ipuQueue, myIpus, type IpuRow } from '#ipu/contract';
import { awaitsExtension } from '#ipu/domain';
import { plural } from '#kernel';
import { gravest, sentenceOf } from '../shared/home-card';
import { WaitingCard } from '../shared/live/waiting-card';

const isUndecided = (ipu: IpuRow) => !ipu.decision || awaitsExtension(ipu);
const isUrgent = ({ urgent, decision }: IpuRow) => urgent && !decision;

const thing = ({ id, patient, drug, dose, indication }: IpuRow, title: string, weight: number, tab = '') => ({
  patient,
  title,
  weight,
  to: `/IPUManagementDash?${tab}row=${id}`,
  detail: `${drug} ${dose}, for: ${indication}`,
});

function toDecide(ipus: IpuRow[]) {
  const undecided = ipus.filter(isUndecided).sort((a, b) => a.waitingSince.localeCompare(b.waitingSince));
  const [waiting, urgent] = [undecided.length, undecided.filter(isUrgent).length];
  const next = undecided.map((ipu) =>
    isUrgent(ipu)
      ? thing(ipu, 'Urgent IPU', 90)
      : thing(ipu, ipu.decision ? 'Extension to decide' : 'IPU to decide', 70),
  );
  return {
    text: sentenceOf([waiting, `${plural(waiting, 'request')} waiting for a decision`], [urgent, `${urgent} urgent`]),
    waiting,
    urgent,
    next: gravest(next),
    week: { title: 'IPU requests', times: ipus.map(({ requestedAt }) => requestedAt) },
  };
}

function toAnswer(ipus: IpuRow[]) {
  const [asked, undecided] = [ipus.filter(({ awaitsAnswer }) => awaitsAnswer), ipus.filter(isUndecided).length];
  return {
    text: sentenceOf(
      [asked.length, `${plural(asked.length, 'question')} for you to answer`],
      [undecided, `${plural(undecided, 'request')} waiting for a decision`],
    ),
    waiting: asked.length + undecided,
    next: gravest(asked.map((ipu) => thing(ipu, 'Question to answer', 65, 'tab=mine&'))),
    week: { title: 'My IPU requests', times: ipus.map(({ requestedAt }) => requestedAt) },
  };
}

export const QueueCard = () => (
  <WaitingCard title="IPUs to decide" to="/IPUManagementDash" list={ipuQueue} summarise={toDecide} />
);

export const MyIpusCard = () => (
  <WaitingCard title="My IPU requests" to="/IPUManagementDash?tab=mine" list={myIpus} summarise={toAnswer} />
);
