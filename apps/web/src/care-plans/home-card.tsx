import { ALERT_KINDS, careAlerts, type AlertRow } from '#care-plans/contract';
import { isUrgent } from '#care-plans/domain';
import { plural } from '#kernel';
import { gravest, sentenceOf } from '../shared/home-card';
import { WaitingCard } from '../shared/live/waiting-card';

function summarise(alerts: AlertRow[]) {
  const [waiting, urgent] = [alerts.length, alerts.filter(isUrgent).length];
  const text = sentenceOf([waiting, `${plural(waiting, 'alert')} to acknowledge`], [urgent, `${urgent} urgent`]);
  const next = alerts.map((alert) => ({
    to: `/CareAlerts?row=${alert.id}`,
    patient: alert.patient,
    title: ALERT_KINDS[alert.kind],
    detail: alert.detail,
    weight: isUrgent(alert) ? 85 : 45,
  }));
  return { text, waiting, urgent, next: gravest(next) };
}

export const AlertsCard = () => (
  <WaitingCard title="Care alerts" to="/CareAlerts" list={careAlerts} summarise={summarise} />
);
