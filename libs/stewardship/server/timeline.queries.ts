import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import type { Knowledge } from '#formulary/domain';
import { notFound } from '#kernel';
import { queryFor } from '#platform/http';
import { anyId, anyOf, type Reads } from '#platform/projector';
import { ChartReads } from '#patients/server';
import { ipuRecords } from '#projections/ipu';
import { getIpuChecks, getStayTimeline } from '#stewardship/contract';
import { ifRequested, requireTeam } from '#stewardship/domain';
import { readStay } from './stay-timelines.js';

const DECISIONS_SHOWN = 4;

const drugText = sql<string>`state ->> 'drug'`;

/** The decisions on other requests for a drug, under whatever name it was asked for. */
async function earlierDecisions(
  reads: Reads,
  asked: { id: string; drug: string; patientId: string },
  knowledge: Knowledge,
) {
  const keyOf = (text: string) =>
    knowledge.matcher
      .drugsNamedIn(text)
      .map(({ name }) => name)
      .join() || text.toLowerCase();
  const texts = await reads.from(ipuRecords).select(drugText.as('drug')).distinct().execute();
  const same = texts.flatMap(({ drug }) => (keyOf(drug) === keyOf(asked.drug) ? drug : []));
  const [others, charts] = await Promise.all([
    reads
      .from(ipuRecords)
      .select(['id', 'state'])
      .where(drugText, '=', anyOf(same))
      .where('id', '!=', asked.id)
      .execute(),
    ChartReads.of(reads, [asked.patientId]),
  ]);
  const own = charts.idsOf(asked.patientId);
  const decided = others.flatMap(({ id, state: { decision, indication, patientId, requestedBy } }) => {
    // A requester who takes a request back has decided nothing about the drug.
    const isTakenBack = decision?.status === 'withdrawn' && decision.by.id === requestedBy.id;
    return decision && !isTakenBack ? { ...decision, id, indication, isThisPatient: own.includes(patientId) } : [];
  });
  decided.sort((a, b) => Number(b.isThisPatient) - Number(a.isThisPatient) || b.at.localeCompare(a.at));
  const count = (wanted: string) => decided.filter(({ status }) => status === wanted).length;
  const latest = await reads.open(decided.slice(0, DECISIONS_SHOWN));
  return { approved: count('approved'), declined: count('declined'), latest };
}

export class GetStayTimeline extends queryFor(getStayTimeline) {}

@QueryHandler(GetStayTimeline)
export class GetStayTimelineHandler implements IQueryHandler<GetStayTimeline> {
  async execute({ input: { drugClass, patientId }, context }: GetStayTimeline) {
    const { reads, now, actor } = context;
    requireTeam(drugClass, actor);
    return (await readStay({ reads, now, patientId })).timelineFor(drugClass);
  }
}

export class GetIpuChecks extends queryFor(getIpuChecks) {}

@QueryHandler(GetIpuChecks)
export class GetIpuChecksHandler implements IQueryHandler<GetIpuChecks> {
  async execute({ input: { id }, context: { reads, now } }: GetIpuChecks) {
    const { state } = await reads
      .from(ipuRecords)
      .select('state')
      .where('id', '=', anyId([id]))
      .executeTakeFirstOrThrow(() => notFound('IPU'));
    const { drug, dose, patientId } = state;
    const [indication] = await reads.open([state.indication]);
    const { programmeOf, timelineFor } = await readStay({ reads, now, patientId });
    const { knowledge } = programmeOf('general').listContext;
    const proposed = knowledge.matcher.drugsNamedIn(drug).map(({ name }) => name);
    return {
      ...ifRequested({ drug, dose, indication }, programmeOf),
      picture: await timelineFor('general', proposed),
      earlier: await earlierDecisions(reads, { id, drug, patientId }, knowledge),
    };
  }
}
