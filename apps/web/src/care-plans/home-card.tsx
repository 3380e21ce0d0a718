import { careAlerts, type AlertRow } from '#care-plans/contract';
import { isUrgent } from '#care-plans/domain';
import { plural } from '#kernel';
import { WaitingCard } from '../shared/live/waiting-card';

function summarise(alerts: AlertRow[]) {
  const [waiting, urgent] = [alerts.length, alerts.filter(isUrgent).length];
  if (waiting === 0) return { text: 'None is waiting.' };
  return { text: `${plural(waiting, 'alert')} to acknowledge, ${urgent} urgent.`, waiting, urgent };
}

export const AlertsCard = () => (
  <WaitingCard title="Care alerts" to="/CareAlerts" list={careAlerts} summarise={summarise} />
);
