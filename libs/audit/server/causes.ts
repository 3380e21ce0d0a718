import type { Cause } from '#audit/contract';
import { fieldsOf, textIn } from '#audit/domain';
import { settingsOf } from '#health-services/server';
import { IMPORT_KINDS } from '#intake/contract';
import { formatInstant, id, unique, type Happened } from '#kernel';
import { anyOf, type Reads } from '#platform/projector';
import { importRecords } from '#projections/intake';
import { pathwaySource } from '#stewardship/contract';
import { RULES } from '#stewardship/domain';
import { stewardshipSettingsOf } from '#stewardship/server';
import type { ToldEvent } from './told-event.js';

const SOURCES: Partial<Record<string, string>> = {
  hl7: 'An HL7 message',
  fhir: 'A FHIR message',
  upload: 'An upload',
  manual: 'Entry by hand',
};

const uploadIn = ({ data }: Happened) => textIn(fieldsOf(fieldsOf(data).source).importId ?? fieldsOf(data).importId);
const plainly = (text: string): Cause => ({ text, record: null, uploadId: null });

/** What led to each of these events: an upload, a feed, a pathway, a rule, or one of the `triggers`. */
export async function causesOf(reads: Reads, events: Happened[], triggers: ToldEvent[]) {
  const uploadIds = anyOf(unique(events.flatMap((event) => uploadIn(event) ?? [])));
  const [uploads, { ownRules }, { timeZone }] = await Promise.all([
    reads.from(importRecords).select(['id', 'state']).where('id', '=', uploadIds).execute(),
    stewardshipSettingsOf(reads),
    settingsOf(reads),
  ]);
  const rules = [...Object.values(RULES).flat(), ...ownRules];

  return (event: Happened): Cause | null => {
    const { source, rule } = fieldsOf(event.data);
    const upload = uploads.find((each) => each.id === uploadIn(event));
    if (upload) {
      const { kind, uploadedBy, uploadedAt } = upload.state;
      const text = `The upload (${IMPORT_KINDS[kind].toLowerCase()}) by ${uploadedBy.name}, ${formatInstant(uploadedAt, timeZone)}`;
      return { text, record: null, uploadId: upload.id };
    }
    const pathway = fieldsOf(source).kind === 'pathway' && pathwaySource.parse(source);
    if (pathway) {
      const cause = plainly(`Version ${pathway.version} of the pathway "${pathway.title}"`);
      const consultationId = id.safeParse(pathway.consultationId).data;
      return consultationId ? { ...cause, record: { kind: 'consultation', id: consultationId } } : cause;
    }
    if (typeof rule === 'string' && event.patientId) {
      const title = rules.find((each) => each.id === rule)?.title;
      return plainly(title ? `The rule "${title}"` : 'A rule that has since been removed');
    }
    const trigger = triggers.find((each) => each.event.id === event.causationId);
    if (trigger) {
      const text = `An earlier event, of ${formatInstant(trigger.at, timeZone)}: ${trigger.sentence}`;
      return { ...plainly(text), record: trigger.record };
    }
    const feed = SOURCES[textIn(fieldsOf(source).kind) ?? ''];
    return feed ? plainly(feed) : null;
  };
}
