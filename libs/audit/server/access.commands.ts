import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { noteExport, noteOpening } from '#audit/contract';
import { demographicsOfRecords } from '#patients/server';
import { AccessRecord } from '#platform/access-record';
import { commandFor } from '#platform/http';

export class NoteOpening extends commandFor(noteOpening) {}

@CommandHandler(NoteOpening)
export class NoteOpeningHandler implements ICommandHandler<NoteOpening> {
  constructor(private readonly accessRecord: AccessRecord) {}

  async execute({ input, context: { reads, actor } }: NoteOpening) {
    const { list, panel, rowId, patientId } = input;
    const known = await demographicsOfRecords(reads, [patientId]);
    await this.accessRecord.note(reads.healthServiceId, [actor.id], {
      kind: 'view',
      viewed: noteOpening.path,
      description: `${panel}${rowId === patientId ? '' : ` ${rowId}`}, opened from the list "${list}"`,
      patientIds: [...known.keys()],
    });
    return {};
  }
}

export class NoteExport extends commandFor(noteExport) {}

@CommandHandler(NoteExport)
export class NoteExportHandler implements ICommandHandler<NoteExport> {
  constructor(private readonly accessRecord: AccessRecord) {}

  async execute({ input: { name, format, patientIds }, context: { reads, actor } }: NoteExport) {
    const known = await demographicsOfRecords(reads, patientIds);
    await this.accessRecord.note(reads.healthServiceId, [actor.id], {
      kind: 'export',
      viewed: noteExport.path,
      description: `"${name}", ${format === 'paper' ? 'printed' : `saved as ${format.toUpperCase()}`}`,
      patientIds: [...known.keys()],
    });
    return {};
  }
}
