import { v5 as uuidFrom } from 'uuid';
import { stream, unique } from '#kernel';
import { URGENT_WEIGHT, alertEvents } from '#stewardship/contract';
import type { Alert, AlertEvent, Concern, Flag, ListRow, ProgrammeClass, Signature } from '#stewardship/contract';
import { isSameFlag, needsDecision } from './rules/catalogue.js';

/** One patient's alerts, oldest first, and the urgent flags that someone has been told of or has seen. */
export interface Alerts {
  readonly alerts: readonly Alert[];
  readonly known: readonly string[];
}

/** A patient's row on each programme's list. */
export type Rows = readonly { readonly drugClass: ProgrammeClass; readonly row: ListRow }[];

/** The words of these change with each creatinine or dose, while the matter stays the same. */
const REWORDED: Concern[] = ['dose', 'omission', 'other'];
/** A second organism is news, even while the first waits for a look. */
const NEVER_THE_SAME: Concern[] = ['infection', 'cover'];

const NONE: Alerts = { alerts: [], known: [] };

export const alertsIdOf = (patientId: string) => uuidFrom('urgent alerts', patientId);
export const isWaiting = ({ seen, lapsedAt }: Alert) => !seen && !lapsedAt;
export const minutesToLook = ({ seen, arrivedAt }: Alert) =>
  seen && Math.max(0, Date.parse(seen.at) - Date.parse(arrivedAt)) / 60_000;

export const alertsStream = stream({
  kind: 'urgent-alerts',
  noun: 'patient',
  events: alertEvents,
  beginsWith: 'AlertsBegun',
  begin: () => NONE,
  evolve({ alerts, known }, { type, data, recordedAt }): Alerts {
    const changing = (test: (alert: Alert) => boolean, change: (alert: Alert) => Partial<Alert>) =>
      alerts.map((alert) => (test(alert) ? { ...alert, ...change(alert) } : alert));
    switch (type) {
      case 'UrgentFlagRaised': {
        const alert = { ...data, raisedAt: recordedAt, escalations: 0, seen: null, lapsedAt: null };
        return { alerts: [...alerts, alert], known: unique([...known, ...data.marks]) };
      }
      case 'UrgentFlagEscalated':
        return {
          known,
          alerts: changing(
            ({ alertId }) => alertId === data.alertId,
            (each) => ({ escalations: each.escalations + 1 }),
          ),
        };
      case 'UrgentFlagLapsed':
        return {
          known,
          alerts: changing(
            ({ alertId }) => alertId === data.alertId,
            () => ({ lapsedAt: recordedAt }),
          ),
        };
      case 'UrgentFlagsSeen':
        return {
          alerts: changing(
            (alert) => data.alertIds.includes(alert.alertId),
            () => ({ seen: { by: data.by, at: data.at } }),
          ),
          known: unique([...known, ...data.marks]),
        };
      case 'UrgentFlagsGone':
        return { alerts, known: known.filter((mark) => !data.marks.includes(mark)) };
    }
  },
  describe({ type, data }) {
    if (type === 'UrgentFlagRaised') return `alerted the team to an urgent flag, "${data.title}"`;
    if (type === 'UrgentFlagsSeen') return `noted that ${data.by.name} looked at the patient's urgent flags`;
    return {
      AlertsBegun: "began the record of the patient's urgent flags",
      UrgentFlagEscalated: 'escalated an urgent flag that nobody had looked at',
      UrgentFlagLapsed: 'noted that an urgent flag went before anyone looked',
      UrgentFlagsGone: 'noted that an urgent flag has gone',
    }[type];
  },
});

/** A decision about a patient who may have had no alert before. */
export function onAlerts(state: Alerts | undefined, decide: (state: Alerts) => AlertEvent[]): AlertEvent[] {
  const events = decide(state ?? NONE);
  return state ? events : [{ type: 'AlertsBegun', data: {} }, ...events];
}

/** A request for a code has notices of its own. */
export const isUrgent = (flag: Flag) => flag.weight >= URGENT_WEIGHT && !needsDecision(flag);

const urgentIn = (rows: Rows) =>
  rows.flatMap(({ drugClass, row }) =>
    (row.patient.placement ? [...row.flags, ...row.dismissed] : []).filter(isUrgent).map((flag) => ({
      ...flag,
      drugClass,
      patientId: row.id,
      mark: REWORDED.includes(flag.concern) ? `${flag.rule} ${flag.title} ${flag.drug ?? ''}` : flag.key,
      isDealtWith: row.standing !== 'toSee' || 'why' in flag,
    })),
  );
type Urgent = ReturnType<typeof urgentIn>[number];

/** A later result keeps an alert standing. */
const isAbout = (alert: Alert, { mark, concern, title, drug }: Urgent) =>
  alert.marks.includes(mark) || (alert.concern === concern && alert.title === title && alert.drug === drug);

/** Alerts to each urgent flag that is new, and lets go of those that have gone. With no `arrival`, it only lets go. */
export function checkFlags({ alerts, known }: Alerts, rows: Rows, arrival?: Pick<Alert, 'arrivedAt' | 'importId'>) {
  const [flags, waiting] = [urgentIn(rows), alerts.filter(isWaiting)];
  const events: AlertEvent[] = waiting
    .filter((alert) => !flags.some((flag) => isAbout(alert, flag)))
    .map(({ alertId }) => ({ type: 'UrgentFlagLapsed', data: { alertId } }));
  const gone = known.filter((mark) => !flags.some((flag) => flag.mark === mark));
  if (gone.length > 0) events.push({ type: 'UrgentFlagsGone', data: { marks: gone } });

  const isOld = (flag: Urgent) =>
    flag.isDealtWith ||
    known.includes(flag.mark) ||
    (!NEVER_THE_SAME.includes(flag.concern) && waiting.some((alert) => isAbout(alert, flag)));
  for (const flag of flags) {
    const same = flags.filter((each) => isSameFlag(each, flag));
    if (!arrival || same[0] !== flag || same.some(isOld)) continue;
    const { title, concern, drug } = flag;
    const [marks, drugClasses] = [same.map(({ mark }) => mark), unique(same.map(({ drugClass }) => drugClass))];
    const alertId = uuidFrom(`${flag.key} ${alerts.length}`, flag.patientId);
    events.push({
      type: 'UrgentFlagRaised',
      data: { alertId, marks, drugClasses, title, concern, drug, ...arrival },
    });
  }
  return events;
}

/** `keys` are those of the flags that were on screen. */
export function see(
  { alerts, known }: Alerts,
  rows: Rows,
  keys: readonly string[],
  { by, at }: Signature,
): AlertEvent[] {
  const flags = urgentIn(rows).filter(({ key }) => keys.includes(key));
  const marks = unique(flags.map(({ mark }) => mark)).filter((mark) => !known.includes(mark));
  const alertIds = alerts.flatMap((alert) =>
    isWaiting(alert) && flags.some((flag) => isAbout(alert, flag)) ? alert.alertId : [],
  );
  return marks.length + alertIds.length > 0 ? [{ type: 'UrgentFlagsSeen', data: { by, at, marks, alertIds } }] : [];
}

/** What anyone has done on the patient's row since an alert shows that they looked, though they opened no panel. */
function firstActOn({ drugClasses, raisedAt }: Alert, rows: Rows): Signature | undefined {
  return rows
    .filter(({ drugClass }) => drugClasses.includes(drugClass))
    .flatMap(({ row }) => [
      ...[row.claim, row.review, row.snooze, ...row.dismissed].flatMap((signed) =>
        signed ? [{ by: signed.by, at: signed.at }] : [],
      ),
      ...row.interventions.map(({ recordedBy: by, recordedAt: at }) => ({ by, at })),
    ])
    .filter(({ at }) => at >= raisedAt)
    .sort((a, b) => a.at.localeCompare(b.at))[0];
}

/** `step` counts from 1. `rows` is null if the chart cannot be read, and the flag is then taken to stand. */
export function escalate(state: Alerts, rows: Rows | null, alertId: string, step: number): AlertEvent[] {
  const alert = state.alerts.find((each) => each.alertId === alertId);
  if (!alert || !isWaiting(alert) || alert.escalations >= step) return [];
  const act = rows && firstActOn(alert, rows);
  if (act) return [{ type: 'UrgentFlagsSeen', data: { ...act, marks: [], alertIds: [alertId] } }];
  const stands = !rows || urgentIn(rows).some((flag) => isAbout(alert, flag));
  return stands ? [{ type: 'UrgentFlagEscalated', data: { alertId } }] : checkFlags(state, rows);
}
