import { randomUUID } from 'node:crypto';
import { newCarePoint } from '#care-plans/contract';
import * as care from '#care-plans/domain';
import { SYSTEM } from '#kernel';

export const ZONE = 'Australia/Sydney';
export const at = (day, time) => care.localInstant(`2031-${day}`, time, ZONE);
export const MESSAGE = { kind: 'message' };
export const ALERT = { kind: 'alert' };
export const daily = (time, startsOn = '2031-03-01') => ({
  when: { kind: 'repeating', startsOn, everyDays: 1, times: [time] },
  action: MESSAGE,
});
export const ESA = {
  type: 'esaDose',
  drug: 'Darbepoetin',
  dose: 40,
  unit: 'microgram',
  route: 'SC',
  startsOn: '2031-03-03',
  time: '09:00',
  everyDays: 7,
  haemoglobinLowGL: 100,
  haemoglobinHighGL: 115,
};

/** A plan that is opened on 1 March 2031, and that folds each decision in as the stream would. */
export function newPlan() {
  const self = {
    plan: care.emptyPlan(care.usualSettings(ZONE)),
    now: at('03-01', '06:00'),
    do(decide) {
      const events = decide(self.plan, { now: self.now, newId: randomUUID });
      self.plan = events.reduce(
        (plan, event) => care.evolvePlan(plan, { ...event, actor: SYSTEM, recordedAt: self.now }),
        self.plan,
      );
      return events;
    },
    add(point) {
      const parsed = newCarePoint.parse({ type: 'customReminder', title: 'Point', ...point });
      return self.do((plan, editing) => care.addPoints(plan, [parsed], editing))[0].data.point.id;
    },
    runAt(day, time, chart = {}) {
      self.now = at(day, time);
      return self
        .do((plan) => care.advance(plan, self.now, { hasDied: false, results: [], ...chart }))
        .map(({ type }) => type);
    },
    report: (id, value = null) => self.do((plan) => care.doPoint(plan, id, value, self.now)),
    alerts: () => self.plan.alerts.map(({ detail }) => detail),
  };
  return self;
}
