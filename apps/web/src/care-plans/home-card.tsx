import { careAlerts, type AlertRow } from '#care-plans/contract';
import { isUrgent } from '#care-plans/domain';
import { plural } from '#kernel';
import { WaitingCard } from '../shared/live/waiting-card';

const summarise = (alerts: AlertRow[]) =>
  alerts.length === 0
    ? 'None is waiting.'
    : `${plural(alerts.length, 'alert')} to acknowledge, ${alerts.filter(isUrgent).length} urgent.`;

export const AlertsCard = () => (
  <WaitingCard title="Care alerts" to="/CareAlerts" list={careAlerts} summarise={summarise} />
);
