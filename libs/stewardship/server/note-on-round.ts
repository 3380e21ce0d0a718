import { withoutRequestKey, notFound } from '#kernel';
import { ChartReads } from '#patients/server';
import type { CallContext } from '#platform/http';
import { anyOf } from '#platform/projector';
import type { Streams } from '#platform/streams';
import { roundRecords } from '#projections/stewardship';
import type { ListRow, ProgrammeClass, Round, RoundEvent } from '#stewardship/contract';
import {
  lastDischargeIn,
  listRowOf,
  onRound,
  requireTeam,
  roundIdOf,
  roundSince,
  roundStream,
  type ListContext,
} from '#stewardship/domain';
import { readCases } from './cases.js';

export interface OnList {
  readonly row: ListRow;
  /** The stream's own notes, narrowed to this stay. */
  readonly current: Round;
  readonly listContext: ListContext;
}

/** Any note that a team makes of a patient. One that `undoes` something also reaches the records merged into theirs. */
export async function noteOnRound(
  streams: Streams,
  { input, context }: { input: { drugClass: ProgrammeClass; patientId: string }; context: CallContext },
  decide: (round: Round, onList: OnList) => RoundEvent[],
  { undoes = false } = {},
) {
  const [{ drugClass }, { reads, now }] = [input, context];
  requireTeam(drugClass, context.actor);
  const { cases, listContext } = await readCases({ reads, now, drugClass, patientIds: [input.patientId] });
  const [patientCase] = cases;
  if (!patientCase) throw notFound('patient');
  const { row } = listRowOf(patientCase, listContext);
  const since = lastDischargeIn(patientCase.chart.stays);
  const note = (patientId: string, within: CallContext) =>
    streams.upsert(roundStream, { id: roundIdOf(drugClass, patientId), patientId }, within, (state) =>
      onRound(state, drugClass, (round) =>
        decide(round, { row, listContext, current: roundSince([round], since, drugClass) }),
      ),
    );

  const merged = undoes ? (await ChartReads.of(reads, [row.id])).idsOf(row.id).filter((id) => id !== row.id) : [];
  if (merged.length > 0) {
    const others = reads.from(roundRecords).select('patientId').where('drugClass', '=', drugClass);
    for (const { patientId } of await others.where('patientId', '=', anyOf(merged)).execute())
      await note(patientId ?? '', withoutRequestKey(context));
  }
  return note(row.id, context);
}
