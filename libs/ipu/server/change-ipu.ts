import { settingsOf } from '#health-services/server';
import type { Ipu, IpuEvent } from '#ipu/contract';
import { ipuStream, withTrueFigures, type Acting } from '#ipu/domain';
import { IPU_APPROVERS, dayOf, invalidInput, notFound, permits, readDate, type Day } from '#kernel';
import type { CallContext } from '#platform/http';
import type { Streams } from '#platform/streams';

/** Reads a field that holds a date or an instant as the day that it falls on in the health service. */
type DayReader = (field: string, text: string | null) => Day | null;

export type IpuDecision = (ipu: Ipu, acting: Acting, dayIn: DayReader) => IpuEvent[];

/** Makes any decision about an IPU that exists, for its requester or an approver. */
export async function changeIpu(streams: Streams, id: string, context: CallContext, decide: IpuDecision) {
  const { actor } = context;
  // Before the version is compared, since a conflict tells who did what.
  if (!permits(IPU_APPROVERS, actor.privileges)) {
    const { state } = await streams.read(ipuStream, id, context);
    if (state.requestedBy.id !== actor.id) throw notFound('IPU');
  }
  const { timeZone, midApproverLimits } = await settingsOf(context.reads);
  const acting = { actor, limits: midApproverLimits, today: dayOf(context.now, timeZone) };
  const dayIn: DayReader = (field, text) => {
    if (text === null) return null;
    const date = readDate(text, { timeZone });
    if (!date) throw invalidInput([{ field, message: 'Write the date as 31/12/2027 or 2027-12-31' }]);
    return dayOf(date.at, timeZone);
  };
  return streams.execute(ipuStream, id, context, (ipu) => decide(withTrueFigures(ipu, timeZone), acting, dayIn));
}
