import type { Entry, RecordName, ReplayableKind } from '#audit/contract';
import type { CarePlan, PlanEvent } from '#care-plans/contract';
import { pointTitleOf } from '#care-plans/domain';
import { formatDose } from '#formulary/domain';
import type { Happened, Stream } from '#kernel';
import { formatUnit, type ChartEvent } from '#patients/contract';
import { changesBetween } from './changes.js';
import { fieldsOf, textIn } from './named.js';

/** The kinds of stream that make up each kind of record. */
export const STREAMS_OF: Record<ReplayableKind, string[]> = {
  intervention: ['intervention'],
  ipu: ['ipu'],
  approval: ['approval'],
  carePlan: ['carePlan'],
  pathway: ['pathwayDraft', 'publication'],
  consultation: ['consultation'],
  patient: ['chart'],
};

/** Legal holds and erasures outlive the patient's key, so their events name no patient. Their stream has the patient's id. */
export const DISPOSALS = 'disposal';

export const patientOf = ({
  streamKind,
  streamId,
  patientId,
}: Pick<Happened, 'streamKind' | 'streamId' | 'patientId'>) => (streamKind === DISPOSALS ? streamId : patientId);

/** A care plan goes by its patient's id. Whatever else is about a patient is replayed with them. */
function recordOf(event: Happened, state: unknown): RecordName | null {
  const [{ streamKind, streamId }, patientId] = [event, patientOf(event)];
  const kind = (Object.keys(STREAMS_OF) as ReplayableKind[]).find((each) => STREAMS_OF[each].includes(streamKind));
  if (kind && fieldsOf(state).subject !== 'toolkit')
    return { kind, id: (kind === 'carePlan' && patientId) || streamId };
  return patientId ? { kind: 'patient', id: patientId } : null;
}

function gistOf({ type, data }: ChartEvent): (string | null | undefined)[] {
  switch (type) {
    case 'OrderReported':
    case 'AdministrationReported':
      return data.value ? [data.value.drugText, formatDose(data.value.dose, data.value.unit), data.value.route] : [];
    case 'ResultReported':
      return [data.value?.testText, data.value?.amount, formatUnit(data.value?.unitText ?? '')];
    case 'CultureReported':
      return [data.value?.specimen, data.value?.isolates.map(({ organismText }) => organismText).join(', ')];
    case 'DischargeReported':
      return [data.value?.died ? 'the patient died' : null, data.value?.neverAdmitted ? 'admission cancelled' : null];
    case 'MoveReported':
      return [data.value?.ward];
    default:
      return [];
  }
}

/** A stream words an event for someone who has the record open. Among all others it must also say which it is about. */
function sentenceOf(stream: Stream, event: Happened, state: unknown, about: Happened): string {
  const said = `${event.actor.name} ${stream.describe(event)}`;
  if (stream.kind === 'chart') {
    const gist = gistOf(about as Happened<ChartEvent>).filter(Boolean);
    return gist.length > 0 ? `${said}: ${gist.join(' ')}.` : `${said}.`;
  }
  const point = stream.kind === 'carePlan' && pointTitleOf(event as Happened<PlanEvent>, state as CarePlan);
  if (point) return `${said}: ${point}.`;
  const { name, title, details, drug } = fieldsOf(state);
  const subject = textIn(name) ?? textIn(title) ?? textIn(fieldsOf(details).title) ?? textIn(drug);
  return subject && !stream.describe(event).includes(subject) ? `${said} (${subject}).` : `${said}.`;
}

export type Told = Pick<Entry, 'sentence' | 'changes' | 'changesAreCut' | 'record'>;

/** Tells the events of one stream that have these versions. */
export function tell(stream: Stream, history: Happened[], versions: Set<number>, timeZone: string): Map<number, Told> {
  const told = new Map<number, Told>();
  const reports = new Map<string, unknown>();
  const lastWithValue = new Map<string, Happened>();
  let state: unknown;
  for (const event of history) {
    if (told.size === versions.size) break;
    let about = event;
    let [before, after]: unknown[] = [state, (state = stream.apply(state, event))];
    if (stream.kind === 'chart') {
      // A chart is folded in place, so a report is compared with the last one of the same thing.
      const { key, value, details, source, ...rest } = fieldsOf(event.data);
      const subject = `${event.type} ${textIn(key)}`;
      [before, after] = [
        reports.get(subject),
        details ? { ...fieldsOf(reports.get(subject)), ...fieldsOf(details) } : source ? value : rest,
      ];
      reports.set(subject, after);
      // An order's end, and a report that is taken back, have only a key to say what they are about.
      if (value) lastWithValue.set(subject, event);
      about = lastWithValue.get(event.type === 'OrderEndReported' ? `OrderReported ${textIn(key)}` : subject) ?? event;
    } else if (before === after) {
      [before, after] = [undefined, event.data];
    }
    if (!versions.has(event.version)) continue;
    // That someone wrote a message is history. What colleagues say to each other is theirs.
    if (stream.kind === 'chatMessage') after = before;
    told.set(event.version, {
      ...changesBetween(before, after, timeZone, event),
      sentence: sentenceOf(stream, event, state, about),
      record: recordOf(event, state),
    });
  }
  return told;
}
