import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { REPLAYABLE, exportCase, replayRecord, type Followed, type PastState, type PrintedPage } from '#audit/contract';
import { formatChange, formatToSecond } from '#audit/domain';
import { settingsOf } from '#health-services/server';
import { formatDay, formatInstant, plural } from '#kernel';
import type { PatientBanner } from '#patients/contract';
import { queryFor } from '#platform/http';
import { writePdf, type PdfBlock } from '#platform/pdf';
import { eventIndex } from '#projections/audit';
import { Entries } from './entries.js';
import { PastStates, linesOf } from './past-states.js';
import type { ToldEvent } from './told-event.js';

const pageBlocks = ({ heading, parts }: PrintedPage): PdfBlock[] => [
  { heading },
  ...parts.map((part) => (typeof part === 'string' ? { text: part } : { table: part })),
];

const routeBlocks = ({ title, number, pages }: Followed): PdfBlock[] => [
  { chapter: `The route through version ${number} of "${title}"` },
  ...pages.flatMap((page) => [...pageBlocks(page), ...(page.answer ? [{ text: `Answered: ${page.answer}` }] : [])]),
];

/** What the events alone would not show a reader on paper. */
function appendixOf(state: PastState | null): PdfBlock[] {
  if (state?.kind === 'approval') return state.earnedBy ? routeBlocks(state.earnedBy) : [];
  if (state?.kind === 'consultation') return routeBlocks(state.followed);
  if (state?.kind !== 'pathway') return [];
  const { title, pages } = state.live ?? state.draft;
  const chapter = `${title}: ${state.live ? `version ${state.live.number}` : 'the draft'}`;
  return [{ chapter }, ...pages.flatMap(pageBlocks)];
}

function patientLine({ familyName, givenName, number, birthDate }: PatientBanner): string {
  const name = [familyName, givenName].filter(Boolean).join(', ');
  return [name, `No. ${number}`, birthDate && `born ${formatDay(birthDate)}`].filter(Boolean).join(' · ');
}

/** Paragraphs, not a table, since one event's text may be taller than a page. */
const eventBlock = ({ ordinal, at, sentence, cause, changes, changesAreCut }: ToldEvent, timeZone: string) => ({
  text: [
    `${formatToSecond(at, timeZone)} · event ${ordinal} · ${sentence}`,
    ...(cause ? [`    Cause: ${cause.text}`] : []),
    ...changes.map((change) => `    ${formatChange(change)}`),
    ...(changesAreCut ? ['    There is more, which the JSON export holds.'] : []),
  ].join('\n'),
});

export class ExportCase extends queryFor(exportCase) {}

@QueryHandler(ExportCase)
export class ExportCaseHandler implements IQueryHandler<ExportCase> {
  constructor(
    private readonly entries: Entries,
    private readonly states: PastStates,
  ) {}

  async execute({ input: { format, ...record }, context: { reads, now, actor } }: ExportCase) {
    // The end of the log, since the patient may have been corrected or merged after this record's last event.
    const { ordinal = 0 } =
      (await reads.from(eventIndex).select('ordinal').orderBy('ordinal', 'desc').limit(1).executeTakeFirst()) ?? {};
    const lines = await (await linesOf(reads, record)).where('ordinal', '<=', ordinal).orderBy('ordinal').execute();
    const [entries, past, { name: healthService, timeZone }] = await Promise.all([
      this.entries.of(reads, lines),
      this.states.of(reads, record, ordinal),
      settingsOf(reads),
    ]);
    const { state, patient } = replayRecord.output.parse({ ...past, at: now, ordinal });
    const file = {
      name: `case-${record.kind}-${record.id.slice(0, 8)}.${format}`,
      patientIds: lines.flatMap(({ patientId }) => patientId ?? []),
    };

    if (format === 'json') {
      const events = entries.map(
        ({ event: { id, streamKind, streamId, version, correlationId, causationId, data }, ...entry }) => ({
          ...entry,
          id,
          streamKind,
          streamId,
          version,
          correlationId,
          causationId,
          data,
        }),
      );
      const exported = { at: now, by: { id: actor.id, name: actor.name }, healthService, timeZone };
      const json = JSON.stringify({ record, exported, patient, state, events }, null, 2);
      return { ...file, type: 'application/json', content: Buffer.from(json) };
    }
    const content = await writePdf({
      title: `Case history: ${REPLAYABLE[record.kind]}`,
      footer: `${REPLAYABLE[record.kind]} ${record.id} · Confidential`,
      blocks: [
        ...(patient ? [{ heading: patientLine(patient) }] : []),
        {
          text: `${healthService}. Exported by ${actor.name} on ${formatInstant(now, timeZone)}. Times are ${timeZone}.`,
        },
        { heading: plural(entries.length, 'event') },
        ...entries.map((entry) => eventBlock(entry, timeZone)),
        ...appendixOf(state),
      ],
    });
    return { ...file, type: 'application/pdf', content };
  }
}
