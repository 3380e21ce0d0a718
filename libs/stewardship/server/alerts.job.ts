import { z } from 'zod';
import { onCallAt } from '#health-services/domain';
import { settingsOf } from '#health-services/server';
import {
  Refusal,
  batchesOf,
  instant,
  instantAt,
  keysOf,
  patientOf,
  reaction,
  type Envelope,
  type Instant,
} from '#kernel';
import { Notifier } from '#notifications/server';
import type { ReportEvent } from '#patients/contract';
import { chartStream } from '#patients/domain';
import { bannersOf } from '#patients/server';
import { isolatingFaults } from '#platform/database';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Progress, anyOf } from '#platform/projector';
import { Streams } from '#platform/streams';
import { alertRecords } from '#projections/stewardship';
import { ESCALATES_AFTER_MINUTES, PROGRAMMES, type Alert } from '#stewardship/contract';
import { alertsIdOf, alertsStream, checkFlags, endsAt, escalate, isAfterHours } from '#stewardship/domain';
import { isNews, isUrgent, isWaiting, onAlerts } from '#stewardship/domain';
import { rowsOf } from './ward-lists.js';
import { stewardshipSettingsOf } from './settings-of.js';

/** An order that is replaced comes as two messages, and the gap between them is no news. */
const SETTLES_MS = 2000;
const PATIENTS_IN_A_CHECK = 100;

const arrival = z.object({ patientId: z.uuid(), arrivedAt: instant, importId: z.uuid().nullable() });
const check = { name: 'check-urgent-flags', data: z.object({ arrivals: z.array(arrival) }) };

const after = (at: Instant, ms: number) => instantAt(Date.parse(at) + ms);

function onReport(event: ReportEvent & Envelope) {
  const { streamId: patientId, recordedAt } = event;
  const jobRequest = (arrivedAt: Instant, importId: string | null) => ({
    data: { arrivals: [{ patientId, arrivedAt, importId }] },
    dueAt: after(arrivedAt, SETTLES_MS),
  });
  if (!isNews(event, recordedAt)) return [];
  const end = endsAt(event, recordedAt);
  const now = { ...jobRequest(recordedAt, event.data.source.importId), mayJoin: true };
  return end ? [now, { ...jobRequest(end, null), recipient: 'at its end' }] : [now];
}

export const chartNews = reaction({
  name: 'chart-news',
  job: check,
  of: chartStream,
  on: {
    AdmissionReported: onReport,
    MoveReported: onReport,
    DischargeReported: onReport,
    MergeReported: onReport,
    AllergiesReported: onReport,
    ConditionsReported: onReport,
    OrderReported: onReport,
    OrderEndReported: onReport,
    AdministrationReported: onReport,
    ResultReported: onReport,
    CultureReported: onReport,
  },
  gather(all) {
    const firsts = new Map(
      all.flatMap(({ arrivals }) => arrivals.map((each) => [each.patientId, each] as const)).toReversed(),
    );
    return [...batchesOf([...firsts.values()], PATIENTS_IN_A_CHECK)].map((arrivals) => ({ arrivals }));
  },
});

/** A read model that has stopped would hide the very flag that is looked for. */
async function currentRows(patientIds: string[], context: JobContext, progress: Progress) {
  const found = await rowsOf({ ...context, patientIds, drugClasses: keysOf(PROGRAMMES) });
  if (progress.isStale(context.reads.used))
    throw new Refusal('BEHIND', 'The read models are behind, so flags cannot be checked.', 503);
  return found;
}

@JobHandler(check)
export class CheckFlagsHandler implements HandlesJob<typeof check> {
  constructor(
    private readonly streams: Streams,
    private readonly progress: Progress,
  ) {}

  /** A chart that cannot be read fails the job, so that it is tried again, but only after the others' alerts are raised. */
  async run({ arrivals }: z.output<typeof check.data>, context: JobContext): Promise<void> {
    const faults = await isolatingFaults(arrivals, (some) => this.check(some, context));
    if (faults.size > 0) throw [...faults.values()][0];
  }

  private async check(arrivals: z.output<typeof arrival>[], context: JobContext): Promise<void> {
    const rowsFor = await currentRows(
      arrivals.map(({ patientId }) => patientId),
      context,
      this.progress,
    );
    const patients = arrivals.flatMap(({ patientId, ...arrived }) => {
      const rows = rowsFor(patientId);
      return rows[0] ? [{ id: rows[0].row.id, rows, arrived }] : [];
    });
    const open = await context.reads
      .from(alertRecords)
      .select('patientId')
      .where('id', '=', anyOf(patients.map(({ id }) => alertsIdOf(id))))
      .where('isOpen', '=', true)
      .execute();
    for (const { id, rows, arrived } of patients) {
      const isFlagged = rows.some(({ row }) => row.patient.placement && row.flags.some(isUrgent));
      if (!isFlagged && !open.some(({ patientId }) => patientId === id)) continue;
      await this.streams.upsert(alertsStream, { id: alertsIdOf(id), patientId: id }, context, (state) =>
        // A check that began after this one read a later chart.
        state?.alerts.some(({ raisedAt }) => raisedAt > context.now)
          ? []
          : onAlerts(state, (alerts) => checkFlags(alerts, rows, arrived)),
      );
    }
  }
}

/** Step 0 tells of a new alert. Each later one escalates it. */
const tell = { name: 'tell-of-urgent-flag', data: z.object({ patientId: z.uuid(), alertId: z.uuid(), step: z.int() }) };

export const alertNews = reaction({
  name: 'urgent-flag-news',
  job: tell,
  of: alertsStream,
  on: {
    UrgentFlagRaised: (event) =>
      [0, ...ESCALATES_AFTER_MINUTES].map((minutes, step) => ({
        data: { patientId: patientOf(event), alertId: event.data.alertId, step },
        recipient: String(step),
        dueAt: after(event.recordedAt, minutes * 60_000),
      })),
  },
});

/** Neither the patient nor the drug is named: these leave by e-mail and text. */
function wordsFor(step: number, where: string): string {
  const minutes = ESCALATES_AFTER_MINUTES[step - 1];
  return minutes
    ? `Nobody has looked at an urgent flag on ${where} for ${minutes} minutes.`
    : `A new urgent flag is on ${where}.`;
}

@JobHandler(tell)
export class TellOfAlertHandler implements HandlesJob<typeof tell> {
  constructor(
    private readonly streams: Streams,
    private readonly progress: Progress,
    private readonly notifier: Notifier,
  ) {}

  async run({ patientId, alertId, step }: z.output<typeof tell.data>, context: JobContext): Promise<void> {
    const id = alertsIdOf(patientId);
    const isDue = (alert: Alert) => alert.alertId === alertId && isWaiting(alert);
    if (!(await this.streams.read(alertsStream, id, context)).state.alerts.some(isDue)) return;
    const rows: ReturnType<Awaited<ReturnType<typeof rowsOf>>> = [];
    const faults = await isolatingFaults([patientId], async (ids) => {
      const rowsFor = await currentRows(ids, context, this.progress);
      // After a merge, the record that survives has an alert of its own.
      rows.push(...rowsFor(patientId).filter(({ row }) => row.id === patientId));
    });
    const { state } = await this.streams.execute(alertsStream, id, context, (alerts) =>
      escalate(alerts, faults.size > 0 ? null : rows, alertId, step),
    );
    const alert = state.alerts.find(isDue);
    if (!alert) return;

    // All that one file or one message raised is told once.
    const { importId, arrivedAt, drugClasses } = alert;
    const cause = { ...context, causationId: importId ?? `${patientId} ${arrivedAt}` };
    for (const drugClass of drugClasses) {
      const { team, page } = PROGRAMMES[drugClass];
      const title = wordsFor(step, `the ${drugClass === 'general' ? 'pharmacy' : drugClass} list`);
      const link = importId ? page : `${page}?row=${rows[0]?.row.id ?? patientId}`;
      await this.notifier.notify({ anyOf: [team] }, { topic: 'urgentFlags', title, link }, cause);
    }
    const notice = { title: wordsFor(step, 'a ward list'), link: '/UrgentAlerts' };
    if (step === ESCALATES_AFTER_MINUTES.length) {
      const title = `${notice.title} Find someone who can.`;
      await this.notifier.notify({ anyOf: ['admin'] }, { topic: 'urgentFlags', title, link: '/' }, cause);
    }
    const [service, { hours }] = await Promise.all([settingsOf(context.reads), stewardshipSettingsOf(context.reads)]);
    const patient = rows[0]?.row.patient ?? (await bannersOf(context.reads, [patientId])).get(patientId);
    const onCall = onCallAt(service, patient?.placement?.site, context.now);
    if (onCall && (step > 0 || isAfterHours(hours, context.now, service.timeZone)))
      await this.notifier.text(onCall.phone, notice, cause);
  }
}
