import { Injectable } from '@nestjs/common';
import { REPLAYABLE, type Followed, type PastState, type RecordName } from '#audit/contract';
import { STREAMS_OF } from '#audit/domain';
import { planStream } from '#care-plans/domain';
import { planIdOf } from '#care-plans/server';
import { settingsOf } from '#health-services/server';
import { ipuStream, withTrueFigures } from '#ipu/domain';
import { fold, id as uuid, notFound, type AnyEvent, type Stream } from '#kernel';
import type { Consultation, PathwayEdition } from '#pathways/contract';
import { consultationStream, draftStream, printPages, printedDetails, printedIn, titleOf } from '#pathways/domain';
import { liveNumberOf, pathwayVersionOf } from '#pathways/server';
import { bannersOf, chartOf } from '#patients/server';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { eventIndex } from '#projections/audit';
import type { Approval } from '#stewardship/contract';
import { approvalStream, interventionStream } from '#stewardship/domain';
import { aboutPatient, patientAsked } from './filters.js';

const streamIdOf = ({ kind, id }: RecordName) => (kind === 'carePlan' ? planIdOf(id) : id);

/** Starts a query on a record's lines in the event index. Refuses a record that has none. */
export async function linesOf(reads: Reads, { kind, id }: RecordName) {
  const all = reads.from(eventIndex).selectAll();
  if (kind === 'patient') return all.where(aboutPatient((await patientAsked(reads, id)).ids));
  const own = all.where('streamId', '=', streamIdOf({ kind, id })).where('streamKind', 'in', STREAMS_OF[kind]);
  if (!(await own.limit(1).executeTakeFirst())) throw notFound(REPLAYABLE[kind]);
  return own;
}

const printed = (edition: PathwayEdition) => ({
  title: edition.details.title,
  details: printedDetails(edition.details),
  pages: printPages(edition),
});

async function followedIn(reads: Reads, consultationId: string, consultation: Consultation): Promise<Followed> {
  const { pathwayId, number, title, visits } = consultation;
  const version = await pathwayVersionOf(reads, pathwayId, number);
  const pageOf = (id: string | null) => version.pages.find(({ _id }) => _id === id);
  function nameOf(id: string | null) {
    const page = pageOf(id);
    return page ? `"${titleOf(page)}"` : 'nowhere';
  }
  const pages = visits.map(({ pageId, title: heading, answer }) => ({
    heading,
    answer,
    parts: pageOf(pageId)?.widgets.flatMap((widget) => printedIn(version, widget, nameOf)) ?? [],
  }));
  return { consultationId, pathwayId, number, title, publishedAt: version.publishedAt, pages };
}

/** Records as they stood at a place in the log. */
@Injectable()
export class PastStates {
  constructor(private readonly streams: Streams) {}

  async of(reads: Reads, record: RecordName, ordinal: number) {
    const lines = await linesOf(reads, record);
    const last = await lines.where('ordinal', '<=', ordinal).orderBy('ordinal', 'desc').limit(1).executeTakeFirst();
    if (!last) return { state: null, patient: null };

    const then = reads.asOf(ordinal, last.recordedAt);
    const bannerOf = async (id: string | null) => (id && (await bannersOf(then, [id])).get(id)) || null;
    if (record.kind !== 'patient') {
      return { state: await this.stateOf(then, record), patient: await bannerOf(last.patientId) };
    }
    // Before a merge, the one that was asked for may not have been known yet.
    const patient = (await bannerOf(record.id)) ?? (await bannerOf(last.patientId));
    return { patient, state: patient && { kind: record.kind, chart: await chartOf(then, patient.id) } };
  }

  private async stateOf(then: Reads, record: RecordName): Promise<PastState> {
    const [{ kind }, id] = [record, streamIdOf(record)];
    const past = async <State, Event extends AnyEvent>(stream: Stream<State, Event>) => {
      const lines = then.from(eventIndex).where('streamId', '=', id).where('streamKind', '=', stream.kind);
      const { version = 0 } = (await lines.select('version').orderBy('version', 'desc').executeTakeFirst()) ?? {};
      const state = fold(stream, (await this.streams.history(stream, id, then)).slice(0, version));
      if (!state) throw notFound(stream.noun);
      return { ...state, id, version };
    };
    switch (kind) {
      case 'intervention':
        return { kind, intervention: await past(interventionStream) };
      case 'ipu':
        return { kind, ipu: withTrueFigures(await past(ipuStream), (await settingsOf(then)).timeZone) };
      case 'carePlan':
        return { kind, plan: await past(planStream) };
      case 'consultation':
        return { kind, followed: await followedIn(then, id, await past(consultationStream)) };
      case 'approval': {
        const approval = await past(approvalStream);
        return { kind, approval, earnedBy: await this.earnerOf(then, approval) };
      }
      default: {
        const draft = printed({ ...(await past(draftStream)), media: [] });
        const number = await liveNumberOf(then, id);
        const live = number ? { ...printed(await pathwayVersionOf(then, id, number)), number } : null;
        return { kind: 'pathway', draft, live };
      }
    }
  }

  /** The consultation as it stood when the code was issued: its user may have stepped back and answered anew since. */
  private async earnerOf(reads: Reads, { source, code, requested }: Approval): Promise<Followed | null> {
    const id = source.kind === 'pathway' && uuid.safeParse(source.consultationId).data;
    if (!id) return null;
    const history = await this.streams.history(consultationStream, id, reads);
    const issue = history.find((event) => event.type === 'ConsultationCodeIssued' && event.data.code === code);
    const before = history.filter((event) =>
      issue ? event.version < issue.version : event.recordedAt <= requested.at,
    );
    const consultation = fold(consultationStream, before);
    return consultation ? followedIn(reads, id, consultation) : null;
  }
}
