import { ipuQueue, myIpus, type IpuRow } from '#ipu/contract';
import { plural } from '#kernel';
import { WaitingCard } from '../shared/live/waiting-card';

function summarise(ipus: IpuRow[]): string {
  const waiting = ipus.filter(({ decision }) => !decision);
  const urgent = waiting.filter((ipu) => ipu.urgent).length;
  if (waiting.length === 0) return 'None is waiting for a decision.';
  return `${plural(waiting.length, 'request')} waiting for a decision${urgent > 0 ? `, ${urgent} urgent` : ''}.`;
}

export const QueueCard = () => (
  <WaitingCard title="IPUs to decide" to="/IPUManagementDash" list={ipuQueue} summarise={summarise} />
);

export const MyIpusCard = () => (
  <WaitingCard title="My IPU requests" to="/IPUManagementDash?tab=mine" list={myIpus} summarise={summarise} />
);
