import { daysBefore, type Instant } from '#kernel';
import type { ReportEvent } from '#patients/contract';

const NEWS_FOR_DAYS = 3;
/** A culture is reported days after it was taken. */
const CULTURES_ARE_NEWS_FOR_DAYS = 7;

/** When what a report tells of happened, if it says. */
function happenedAt({ type, data }: ReportEvent): Instant | undefined {
  switch (type) {
    case 'AdmissionReported':
      return data.value?.admitted.at;
    case 'DischargeReported':
      return data.value?.discharged.at;
    case 'MoveReported':
    case 'OrderEndReported':
      return data.value?.at;
    case 'OrderReported':
      return data.value?.start?.at;
    case 'AdministrationReported':
      return data.value?.given.at;
    case 'ResultReported':
      return data.value?.taken?.at;
    case 'CultureReported':
      return data.value?.collected.at;
    default:
      return undefined;
  }
}

/** Whether a report tells of the present, and is not history that is being loaded. */
export function isNews(report: ReportEvent, arrivedAt: Instant): boolean {
  const { kind, time, listSince } = report.data.source;
  if (kind === 'manual' || listSince) return true;
  const isCulture = report.type === 'CultureReported';
  const since = daysBefore(arrivedAt, isCulture ? CULTURES_ARE_NEWS_FOR_DAYS : NEWS_FOR_DAYS);
  // A feed sends a change to an old order, or a slow culture's result, as it happens.
  const isLive = kind !== 'upload' && (isCulture || report.type === 'OrderReported');
  return time >= since && (isLive || (happenedAt(report) ?? time) >= since);
}

/** When an order that is still running will have ended, which can leave an infection untreated. */
export function endsAt({ type, data }: ReportEvent, arrivedAt: Instant): Instant | undefined {
  const stop = type === 'OrderReported' ? data.value?.stop : undefined;
  const at = stop
    ? daysBefore(stop.at, stop.hasTime ? 0 : -1)
    : type === 'OrderEndReported'
      ? data.value?.at
      : undefined;
  return at && at > arrivedAt ? at : undefined;
}
