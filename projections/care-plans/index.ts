import { planEvents, type Alert } from '#care-plans/contract';
import { planStream, summarise, templateStream } from '#care-plans/domain';
import { facts, patientOf, records, type Envelope } from '#kernel';

export const planRecords = records({
  name: 'care_plans',
  version: 1,
  of: { events: planEvents, apply: summarise },
  keepsVersions: true,
});

export const templateRecords = records({ name: 'care_templates', version: 1, of: templateStream });

type Raised = Pick<Alert, 'kind' | 'detail' | 'team'>;

const step = (
  name: 'raised' | 'escalated' | 'acknowledged',
  event: Envelope & { data: { alertId: string } },
  raised: Raised | null = null,
) => [{ step: name, alertId: event.data.alertId, patientId: patientOf(event), at: event.recordedAt, raised }];

export const alertFacts = facts({
  name: 'care_alert_steps',
  version: 1,
  of: planStream,
  on: {
    CareAlertRaised: (event) => step('raised', event, event.data),
    CareAlertEscalated: (event) => step('escalated', event),
    CareAlertAcknowledged: (event) => step('acknowledged', event),
  },
});

/** A template keeps the ids of its points, so this finds the plan that it was made from. */
export const pointFacts = facts({
  name: 'care_points',
  version: 1,
  of: planStream,
  on: { CarePointAdded: (event) => [{ pointId: event.data.point.id, patientId: patientOf(event) }] },
});
