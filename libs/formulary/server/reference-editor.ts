import { Injectable } from '@nestjs/common';
import { dequal } from 'dequal';
import { v5 as uuidFrom } from 'uuid';
import type { TableName } from '#formulary/contract';
import { Knowledge, RowChecker, checkRevision, keyOf, referenceStream, rowsSaved } from '#formulary/domain';
import type { CheckedRow, ReferenceEvent } from '#formulary/domain';
import { healthServiceStream } from '#health-services/domain';
import { Refusal, fold, invalidInput, notFound, type Context, type Recorded } from '#kernel';
import { Streams } from '#platform/streams';

export const referenceStreamIdOf = ({ healthServiceId }: Context) => uuidFrom(referenceStream.kind, healthServiceId);

export const isChanged = ({ row, before }: CheckedRow) => !dequal(row, before?.row);

/** Changes a health service's reference data, deciding on the log as it is now and not on a read model. */
@Injectable()
export class ReferenceEditor {
  constructor(private readonly streams: Streams) {}

  async current(context: Context): Promise<Knowledge> {
    return new Knowledge(
      fold(referenceStream, await this.streams.history(referenceStream, referenceStreamIdOf(context), context)),
    );
  }

  async sitesOf(context: Context): Promise<string[]> {
    const { state } = await this.streams.read(healthServiceStream, context.healthServiceId, context);
    return state.sites.map(({ name }) => name);
  }

  /** Saves all of the rows or none. `seen` is the revision that the editor saw: null for rows that must be new. */
  async save(table: TableName, rows: readonly Record<string, unknown>[], context: Context, seen?: number | null) {
    const sites = await this.sitesOf(context);
    return this.change(context, (knowledge, authorOf) => {
      const checker = new RowChecker(table, knowledge, sites);
      const checked = rows.map((row) => checker.check(row));
      for (const { key, before, problems } of checked) {
        if (problems.length > 0) throw invalidInput(problems);
        checkRevision(key, before, seen, authorOf(before?.revision));
      }
      return rowsSaved(
        table,
        checked.filter(isChanged).map(({ row }) => row),
      );
    });
  }

  remove(table: TableName, written: string, context: Context, seen?: number | null) {
    return this.change(context, (knowledge, authorOf) => {
      const key = keyOf(written);
      const entry = knowledge.entries(table).get(key);
      if (!entry) throw notFound('row');
      checkRevision(key, entry, seen, authorOf(entry.revision));
      const isNamed = (name: string) => keyOf(knowledge.nameOf(name) ?? '') === key;
      // Otherwise the text would quietly become one that is not of interest.
      const user = table === 'drugs' && knowledge.data.matches.find(({ drugs }) => drugs.some(isNamed));
      if (user) throw new Refusal('DRUG_IN_USE', `"${user.text}" is matched to this drug. Change that first.`, 409);
      return [{ type: 'ReferenceRowRemoved', data: { table, key } }];
    });
  }

  private change(
    context: Context,
    decide: (knowledge: Knowledge, authorOf: (revision?: number) => string | undefined) => ReferenceEvent[],
  ): Promise<Recorded> {
    return this.streams.upsert(
      referenceStream,
      { id: referenceStreamIdOf(context), patientId: null },
      context,
      (changes, history) => {
        const events = decide(new Knowledge(changes), (revision = 0) => history[revision - 1]?.actor.name);
        return changes ? events : [{ type: 'ReferenceDataAdopted' as const, data: {} }, ...events];
      },
    );
  }
}
